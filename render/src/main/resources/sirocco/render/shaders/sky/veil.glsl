// The underside of a closed sky: rolls of stratocumulus, with darker scraps blowing along below them.
#include "sky/block.glsl"
#include "sky/panorama.glsl"
#include "weather/wind.glsl"

const float VEIL_DRIFT = 0.0022; // of the noise's period, in a second

// The factor on the sky's radiance along a way.
float veilAlong(vec3 way, float seconds) {
    float up = max(way.y, 0.0);
    vec2 place = way.xz / (up + 0.16) * 0.17;
    vec2 drift = DOWNWIND.xz * VEIL_DRIFT * seconds;
    float banks = billowAt(vec3((place - drift) * 0.45, 0.2));
    float rolls = billowAt(vec3((place - drift) * vec2(1.0, 1.6) + 0.12 * banks, 0.55));
    float scraps = billowAt(vec3((place - 2.0 * drift) * 2.9 + 0.2 * rolls, 0.8));
    float shreds = billowAt(vec3((place - 2.0 * drift) * 7.3 + 0.3 * scraps, 0.35));
    float ragged = rolls + 0.4 * scraps + 0.22 * shreds - 0.81;
    float thickness = 2.0 * (banks - 0.5) + 2.1 * ragged + 0.14 * (smoothstep(-0.04, 0.06, ragged) - 0.5);
    return exp2(-1.15 * thickness * sky.veilRelief * smoothstep(0.0, 0.22, up));
}
