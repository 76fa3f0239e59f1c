// The light on dust and smoke.
#include "light/air.glsl"

// Dust throws light forward, so it is brightest against the sun.
float scattered(vec3 toEye) {
    float ahead = saturate(-dot(toEye, frame.sunDirection));
    return 1.0 + 1.3 * ahead * ahead * ahead;
}
