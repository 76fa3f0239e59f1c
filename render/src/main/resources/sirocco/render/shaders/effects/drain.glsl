// What the loss of health does to the finished picture. The middle keeps most, so that an enemy can still be told there.
#include "common/frame.glsl"

const vec2 COLOUR_LOST = vec2(0.68, 1.0); // in the middle and toward the edges
const float LIGHT_LOST = 0.5; // in the corners
const vec3 PALLOR = vec3(0.97, 1.0, 1.03);

// Off centre runs from 0 in the middle to 1 in a corner.
vec3 drained(vec3 shown, float offCentre) {
    float lost = frame.drain * min(COLOUR_LOST.x + 1.5 * offCentre, COLOUR_LOST.y);
    return mix(shown, luminance(shown) * PALLOR, lost) * (1.0 - LIGHT_LOST * frame.drain * offCentre);
}
