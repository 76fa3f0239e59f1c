// Shades water anew: the colour of its depths, the sky and the town mirrored in its waves, the sun's glitter, and foam.
#pragma relay
#include "common/ground.glsl"
#include "common/targets.glsl"
#include "light/brdf.glsl"
#include "light/haze.glsl"
#include "light/shafts.glsl"
#include "shadow/sun.glsl"
#include "water/waves.glsl"

uniform sampler2D historyTarget;

const float REFLECTANCE = 0.025; // seen square on
const vec3 SHALLOWS = vec3(1.7, 0.95, 0.8); // what the bed multiplies the colour of the depths by
const vec3 DEPTHS = vec3(0.65, 0.62, 0.9);
const float SHELF = 5.0; // metres from a bank over which the bed fades by a factor of e
const float REFRACTED = 3.5; // stops by which a slope of 1 brightens the depths, so that waves show from above too
const vec3 FOAM = vec3(0.5, 0.53, 0.5);
const float FOAM_WIDTH = 0.7;

// A mirrored ray is looked at so many times, each time further out, from the first distance to the last in metres.
const int STEPS = QUALITY == 0 ? 4 : QUALITY == 1 ? 8 : 14;
const float NEAREST = QUALITY == 0 ? 1.6 : 0.6;
const float FARTHEST = QUALITY == 0 ? 40.0 : 90.0;

out vec4 result;

vec3 lightOfScene(vec2 screen) {
#if QUALITY > 0
    if (frame.age > 0.0) {
        return min(textureLod(historyTarget, screen, 0.0).rgb, 12.0);
    }
#endif
    ivec2 pixel = scenePixel(screen);
    vec3 root = texelFetch(albedoTarget, pixel, 0).rgb;
    return root * root * (0.55 * frame.hazeColour + frame.sunColour * saturate(dot(normalAt(pixel), frame.sunDirection)) * (0.7 / PI));
}

// What stands on or behind the water along a ray, and in alpha whether there is any such thing on screen.
vec4 mirroredScene(vec3 position, vec3 way, float depth, float noise) {
    float outward = max(dot(way, frame.eyeForward), 0.05);
    float growth = pow(FARTHEST / NEAREST, 1.0 / float(STEPS - 1));
    float along = NEAREST * pow(growth, noise);
    float found = -1.0;
    for (int i = 0; i < STEPS; i++) {
        ivec2 pixel = scenePixel(onScreen(position + way * along));
        float beyond = (distanceAt(pixel) - depth) / outward;
        found = found < 0.0 && beyond < along && beyond > 0.0 ? beyond : found;
        along *= growth;
    }
    vec2 screen = onScreen(position + way * max(found, 0.0));
    ivec2 pixel = scenePixel(screen);
    bool solid = found > 0.0 && distanceAt(pixel) < SKY_DISTANCE && kindAt(pixel) < 0.5;
    return solid ? vec4(lightOfScene(screen), saturate(12.0 * (1.0 - screen.y))) : vec4(0.0);
}

vec3 mirroredSky(vec3 way) {
#ifdef BLOWING_DUST
    return dustLight(way, 0.0);
#else
    vec4 clouds = paintedClouds(way);
    return clearSky(way) * clouds.a + clouds.rgb;
#endif
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    if (!waterAt(pixel)) {
        discard;
    }
    vec3 position = positionAt(pixel);
    vec3 toEye = normalize(frame.eye - position);
    float noise = QUALITY > 0 ? dither(gl_FragCoord.xy) : 0.0;
    Waves waves = wavesAt(position);

    float toBank = groundMapAt(position).y;
    vec3 root = texelFetch(albedoTarget, pixel, 0).rgb;
    vec3 body = root * root * mix(DEPTHS, SHALLOWS, exp(-toBank / SHELF)) * exp2(0.17 * waves.height + REFRACTED * dot(waves.normal.xz, DOWNWIND.xz));
    float lapping = 1.0 - toBank / FOAM_WIDTH + 0.45 * waves.height + 3.0 * waves.normal.x;
    float foam = 0.6 * smoothstep(0.35, 1.0, lapping) * step(1e-3, toBank) * smoothFall(2.0 * FOAM_WIDTH, FOAM_WIDTH, toBank);

    // Of waves too small to see, the sides that face the eye show most. They mirror less, and a higher part of the sky.
    vec3 normal = normalize(waves.normal + vec3(toEye.x, 0.0, toEye.z) * 0.8 * waves.unseen);
    float roughness = QUALITY == 0 ? 0.16 + waves.unseen : 0.09 + 1.3 * waves.unseen;
#ifdef VEILED
    roughness += 0.35;
#endif
    Reflector reflector = reflectorOf(Surface(mix(body, FOAM, foam), waves.normal, roughness, 0.0, 1.0, 0.0, 0.0), toEye);
    float fresnel = mix(REFLECTANCE, 1.0, pow(1.0 - clamp(dot(normal, toEye), 0.03, 0.999), 4.5)) * (1.0 - foam);
    vec3 way = reflect(-toEye, normal);
    way.y = max(abs(way.y), 0.01);

    const vec3 UP = vec3(0.0, 1.0, 0.0);
    vec3 ambient = ambientOn(ambientAt(position, UP, UP, false), UP);
    float open = saturate(1.6 * luminance(ambient) / luminance(frame.hazeColour));
    vec4 scene = mirroredScene(position, normalize(mix(reflect(-toEye, UP), way, 0.55)), distanceAt(pixel), noise);
    vec3 mirror = mix(mirroredSky(way) * open, scene.rgb, scene.a);
    vec3 sun = frame.sunColour * sunOnSurface(position, UP, false, noise) * reflected(reflector, frame.sunDirection);
    vec3 light = reflector.diffuse * ambient * (1.0 - fresnel) + mirror * fresnel + min(sun, 40.0);
    vec4 haze = hazeBefore(position);
    result = withLuminance(light * haze.a + haze.rgb + shaftsAt(pixel));
}
