// Dust that thins with height, and takes the colour of the sky behind it.
#include "light/probes.glsl"
#include "sky/panorama.glsl"
#include "weather/wind.glsl"

#ifdef BLOWING_DUST
#include "weather/storm.glsl"
#else
const float HAZE_HEIGHT = 70.0; // metres over which it thins by a factor of e

// Light is not scattered nearer than this, so that a dark room stays dark.
const float HAZE_START = 18.0;

// The share of a point's light that reaches the eye.
float throughHaze(vec3 position) {
    float rise = max((position.y - frame.eye.y) / HAZE_HEIGHT, 0.0) + 1e-3;
    float thinning = QUALITY > 0 ? (1.0 - exp(-rise)) / rise : 1.0 / (1.0 + rise * (0.5 + 0.08 * rise));
    return exp(-frame.hazeDensity * max(distance(position, frame.eye) - HAZE_START, 0.0) * thinning);
}

// The light that the haze adds in front of a point, and in alpha that share.
vec4 hazeBefore(vec3 position) {
    vec3 offset = position - frame.eye;
    float metres = length(offset) + 1e-4;
#if QUALITY > 0
    vec3 horizon = clearSky(vec3(offset.x / metres, max(offset.y / metres, 0.05), offset.z / metres));
#elif defined(CLOSED_SKY)
    vec3 horizon = frame.horizon;
#else
    float towardsSun = 0.5 + 0.5 * dot(offset, frame.sunDirection) / metres;
    vec3 horizon = frame.hazeColour + frame.sunColour * (0.05 + 0.15 * square(square(towardsSun)));
    horizon = mix(horizon, frame.horizon * (0.65 + 0.5 * towardsSun), frame.mist);
#endif

    // Near by, the haze is in the shade of houses; the light shafts add what is not.
    vec3 shaded = 0.6 * mix(frame.hazeColour, horizon / max(luminance(horizon) / luminance(frame.hazeColour) * 0.5, 1.0), 0.5);
#ifdef CLOSED_SKY
    shaded = 0.7 * horizon * (1.0 - 0.6 * probes.shelter);
#endif
    float through = throughHaze(position);
    return vec4(mix(shaded, horizon, smoothstep(10.0, 260.0, metres)) * (1.0 - through), through);
}
#endif
