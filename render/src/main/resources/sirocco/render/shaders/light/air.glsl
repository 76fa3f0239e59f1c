// The light on something that hangs in the air, such as smoke. It may be used in a vertex shader.
#include "light/haze.glsl"
#include "light/lamps.glsl"
#include "light/probes.glsl"
#include "shadow/sun.glsl"

// What a white surface gives off in the light of the sky and of other surfaces. The normal may be zero.
vec3 ambientLight(vec3 position, vec3 normal) {
    Ambient ambient = ambientAt(position, vec3(0.0), normal, true);
    return ambientOn(ambient, normal) + meanOf(ambient) * (1.0 - dot(normal, normal));
}

// What lamps, flashes and fires cast on a surface that faces each of them.
vec3 localLight(vec3 position) {
    uvec4 set = lightsAt(onScreen(position));
    vec3 sum = vec3(0.0);
    while (set != uvec4(0u)) {
        vec3 towards;
        sum += lightFrom(nextLight(set), position, vec3(0.0), towards);
    }
    return sum;
}

// What a white mote gives off: in the sun, in all other light, and in both.
vec3 sunInAir(vec3 position) { return frame.sunColour * sunVisibility(position) * (0.5 / PI); }
vec3 ambientInAir(vec3 position) { return ambientLight(position, vec3(0.0)) + localLight(position) * (0.5 / PI); }
vec3 lightInAir(vec3 position) { return sunInAir(position) + ambientInAir(position); }
