// The rings that raindrops make on water.
#include "common/frame.glsl"

const float RING_CELL = 0.3; // metres; each cell holds one ring at a time
const float RINGS_A_SECOND = 1.7;
const float RINGS_FADE_AT = 14.0; // metres from the eye

vec2 ringSlopeIn(vec2 place, int layer) {
    vec3 luck = hash3(ivec3(floor(place), layer));
    float age = fract(frame.seconds * RINGS_A_SECOND + luck.z);
    vec2 offset = fract(place) - 0.35 - 0.3 * luck.xy;
    float radius = length(offset) + 1e-4;
    float crest = (radius - 0.3 * age) / 0.07;
    return offset / radius * crest * square(saturate(1.0 - crest * crest)) * (1.0 - age);
}

// The slope along X and Z.
vec2 ringSlope(vec3 position) {
    vec2 place = position.xz / RING_CELL;
    vec2 slope = ringSlopeIn(place, 1);
#if QUALITY > 0
    slope += ringSlopeIn(place * 0.83 + 0.47, 2);
#endif
    return slope * 0.8 * saturate(1.0 - distance(position, frame.eye) / RINGS_FADE_AT);
}
