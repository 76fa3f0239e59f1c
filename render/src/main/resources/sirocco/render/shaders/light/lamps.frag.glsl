// What the local lights add to a surface.
#include "common/targets.glsl"
#include "light/brdf.glsl"
#include "light/haze.glsl"
#include "light/lamps.glsl"
#include "water/waves.glsl"

uniform sampler2D occlusionTarget;

// A bulb is no point, so no highlight of one is sharper than this roughness gives.
const float LEAST_ROUGHNESS = 0.18;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surfaceAt(pixel);
    surface.roughness = max(surface.roughness, LEAST_ROUGHNESS);
    vec3 position = truePositionAt(pixel);
#ifdef WITH_WATER
    if (waterAt(pixel)) {
        surface.normal = wavesAt(position).normal;
    }
#endif
    Reflector reflector = reflectorOf(surface, normalize(frame.eye - position));
    vec3 lift = meshNormalAt(pixel) * 0.1;
#if QUALITY > 0
    // Blurring a lamp's shadows hides how coarse its map is.
    lift += (fract(dither(gl_FragCoord.xy) * vec3(1.0, 7.0, 29.0)) - 0.5) * 0.07;
#endif
    uvec4 set = lightsAt(gl_FragCoord.xy / frame.sceneSize);
    vec3 sum = vec3(0.0);
    while (set != uvec4(0u)) {
        vec3 towards;
        vec3 light = lightFrom(nextLight(set), position, lift, towards);
        sum += light * reflected(reflector, towards);
    }

    // Only walls shadow a lamp, so the ambient occlusion stands in for the shadows of smaller things.
#if HAS_AMBIENT_OCCLUSION
    surface.occlusion *= texelFetch(occlusionTarget, pixel, 0).r;
#endif
    result = withLuminance(sum * mix(1.0, surface.occlusion, 0.9) * throughHaze(position));
}
