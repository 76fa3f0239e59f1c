// Fills in the sky wherever the prepass drew nothing.
#pragma relay
#include "light/haze.glsl"
#include "light/shafts.glsl"
#include "sky/clouds.glsl"
#include "sky/night.glsl"
#include "sky/veil.glsl"

const float SUN_RADIUS = 0.0085; // radians

// In multiples of what it casts. The real disc is far brighter, but would only flood the bloom.
const float SUN_RADIANCE = 220.0;

// By day the sky above the haze is shown darker than it is, which keeps its blue and the shapes of its clouds.
const float SKY_SHOWN = 0.78;

in vec2 uv;
out vec4 result;

#if defined(CLOSED_SKY)
// Above the horizon's haze a closed sky is shown darker than it is, and with deeper billows, or it would burn out.
const float VEIL_SHOWN = 0.52;

// The sun warms the cloud where it is thin, and leaves it slate blue where it is thick.
const vec3 THICK_CLOUD = vec3(0.93, 1.0, 1.07);
const vec3 THIN_CLOUD = vec3(1.12, 1.0, 0.87);

vec3 skyAlong(vec3 way, float pixel) {
    float billows = QUALITY >= 2 ? veilAlong(way, frame.seconds) : paintedClouds(way).a;
    vec3 shown = vec3(VEIL_SHOWN * billows);
#if QUALITY > 0
    shown *= mix(THICK_CLOUD, THIN_CLOUD, smoothstep(0.6, 1.4, billows) * (1.0 - 0.5 * frame.lampsOn));
#endif
    return clearSky(way) * billows * mix(vec3(1.0), shown, smoothstep(0.0, 0.2, way.y));
}
#elif defined(BLOWING_DUST)
// The sun is a pale disc that comes and goes with the gusts.
vec3 skyAlong(vec3 way, float pixel) {
    float gusts = gustsAlong(way, frame.visibility);
    float offSun = distance(way, frame.sunDirection);
    float disc = smoothFall(2.6 * SUN_RADIUS, 1.9 * SUN_RADIUS, offSun) + 0.12 / (1.0 + square(offSun / (9.0 * SUN_RADIUS)));
    return dustLight(way, gusts) + luminance(frame.sunColour) * vec3(1.2, 1.0, 0.75) * disc * exp(-2.0 * gusts);
}
#else
vec3 skyAlong(vec3 way, float pixel) {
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
    return (light * clouds.a + clouds.rgb) * mix(1.0, SKY_SHOWN, smoothstep(0.0, 0.25, way.y) * (1.0 - frame.lampsOn));
}
#endif

void main() {
    float pixel = 2.0 * frame.halfView.y / frame.sceneSize.y;
    result = withLuminance(skyAlong(normalize(viewRay(uv)), pixel) + shaftsAt(ivec2(gl_FragCoord.xy)));
}
