// Fills in the sky wherever the prepass drew nothing.
#include "light/shafts.glsl"
#include "sky/clouds.glsl"
#include "sky/night.glsl"

const float SUN_RADIUS = 0.0085; // radians

// In multiples of what it casts. The real disc is far brighter, but would only flood the bloom.
const float SUN_RADIANCE = 220.0;

in vec2 uv;
out vec4 result;

void main() {
    vec3 way = normalize(viewRay(uv));
    float pixel = 2.0 * frame.halfView.y / frame.sceneSize.y;
    vec3 light = clearSky(way);
    if (sky.darkness > 0.0) {
        light += nightSky(way, pixel);
    } else {
        float offSun = distance(way, sky.light);
        float glare = 0.8 / (1.0 + square(offSun / (2.5 * SUN_RADIUS)));
        light += sky.onGround * (SUN_RADIANCE * saturate((SUN_RADIUS - offSun) / pixel + 0.5) + glare);
    }
#if QUALITY >= 2
    vec4 clouds = cloudsAlong(way, frame.seconds, QUALITY >= 3 ? 32 : 22, dither(gl_FragCoord.xy));
#else
    vec4 clouds = paintedClouds(way);
#endif
    result = withLuminance(light * clouds.a + clouds.rgb + shaftsAt(ivec2(gl_FragCoord.xy)));
}
