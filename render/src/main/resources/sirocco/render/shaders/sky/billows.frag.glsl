// Paints the noise that clouds are made of, a slice above a slice. It repeats along every axis.
#include "common/maths.glsl"

out float result;

// The distance to the nearest of some scattered points, turned over so that it is full at each.
float cells(vec3 place, float period) {
    vec3 scaled = place * period;
    float nearest = 1.0;
    for (int i = 0; i < 27; i++) {
        vec3 cell = floor(scaled) + vec3(i % 3, i / 3 % 3, i / 9) - 1.0;
        nearest = min(nearest, distance(scaled, cell + hash3(ivec3(mod(cell, period) + period))));
    }
    return 1.0 - nearest;
}

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    vec3 place = (vec3(texel.x, texel.y % SIZE, texel.y / SIZE) + 0.5) / float(SIZE);
    result = 0.56 * cells(place, 4.0) + 0.29 * cells(place, 9.0) + 0.15 * cells(place, 19.0);
}
