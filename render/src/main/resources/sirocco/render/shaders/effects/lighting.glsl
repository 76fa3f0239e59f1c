// The light on dust and smoke.
#include "light/air.glsl"

// A puff shows its lit side to most eyes, so it is brighter than a single mote, and brightest against the sun.
float scattered(vec3 toEye) {
    float ahead = saturate(-dot(toEye, frame.sunDirection));
    return 1.55 + 1.6 * ahead * ahead * ahead;
}

// Everything but the sun. Dust often holds the very flash that lights it, so local light levels off instead of soaring.
vec3 ambientOnDust(vec3 position, float localShare) {
    vec3 local = localLight(position) * localShare * (0.5 / PI);
    // Orange added to the sky's blue would be mauve, so the light is turned toward yellow.
    local.g = mix(local.g, local.r, 0.14);
    return ambientLight(position, vec3(0.0, 0.3, 0.0)) + local / (1.0 + 3.0 * luminance(local));
}

// The exposure opens at night, and a flame at its true brightness would be a white blot with no shape.
float glowScale() { return mix(1.0, 0.3, frame.darkness); }
