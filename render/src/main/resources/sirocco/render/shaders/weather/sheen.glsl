// What wet ground mirrors where reflections are not traced. One look along the ray finds the sky or a wall.
#include "common/targets.glsl"
#include "light/brdf.glsl"

// The ray is followed for this many metres, as far as the houses of a street usually are.
const float SHEEN_REACH = 9.0;

vec3 inWetGround(vec3 blurred, Reflector reflector, vec3 position, vec3 ambient, float up, float noise) {
    vec3 way = reflect(-reflector.toEye, reflector.normal);
#if QUALITY > 0
    way.y += (noise - 0.5) * 2.0 * square(reflector.roughness);
#endif
    vec2 screen = onScreen(position + way * SHEEN_REACH);
    ivec2 pixel = scenePixel(screen);
    vec3 root = texelFetch(albedoTarget, pixel, 0).rgb;
    vec3 seen = root.g > 0.0 ? root * root * ambient : 1.25 * frame.horizon * min(2.0 * luminance(ambient) / luminance(frame.hazeColour), 1.0);
    return mix(blurred, seen, step(0.9, up) * saturate(1.25 - 2.0 * reflector.roughness) * saturate(8.0 * (1.05 - screen.y)));
}
