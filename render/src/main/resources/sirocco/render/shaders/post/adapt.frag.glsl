// Moves the exposure towards what the meter asks for, as an eye adapts.
#include "common/frame.glsl"

uniform sampler2D meter;
uniform sampler2D exposureTarget;
uniform float usualLuminance;
uniform float key;

// What an average view's light is brought to, by day and by night.
const float MIDDLE_BY_DAY = 0.265;
const float MIDDLE_BY_NIGHT = 0.2;

// The share of a change in the light that is made up for. The rest shows, so that a room still feels darker.
const float ADAPTATION = 0.73;

// The darkest and the brightest view that it adapts to, in multiples of the usual.
const vec2 RANGE = vec2(0.02, 4.0);

// Per second. An eye closes faster than it opens.
const float OPENING = 1.6;
const float CLOSING = 3.5;

out float result;

void main() {
    vec2 sum = vec2(0.0);
    for (int cell = 0; cell < COLUMNS * ROWS; cell++) {
        sum += texelFetch(meter, ivec2(cell % COLUMNS, cell / COLUMNS), 0).rg;
    }
    float measured = clamp(pow(sum.x / sum.y, 1.0 / 0.5), RANGE.x, RANGE.y);
    result = mix(MIDDLE_BY_DAY, MIDDLE_BY_NIGHT, frame.lampsOn) * key / (usualLuminance * pow(measured, ADAPTATION));
    if (frame.age > 0.0) {
        float last = texelFetch(exposureTarget, ivec2(0), 0).r;
        result *= pow(last / result, exp(-frame.eyeDt * (result > last ? OPENING : CLOSING)));
    }
}
