// The stars and the moon.
#include "common/maths.glsl"
#include "sky/block.glsl"

const float MOON_RADIUS = 0.021; // radians, some four times the real one's
const vec3 MOONLIGHT = vec3(0.95, 0.95, 0.9);
const float STAR_CELLS = 62.0; // to a radian
const vec3 GALACTIC_POLE = vec3(0.82, 0.35, 0.45);

// Each cell of space that the unit sphere cuts may hold one star. A star is never drawn smaller than a pixel.
vec3 stars(vec3 way, float pixel) {
    vec3 scaled = way * STAR_CELLS;
    ivec3 cell = ivec3(floor(scaled));
    vec3 luck = hash3(cell + 500);
    vec3 place = vec3(cell) + 0.3 + 0.4 * hash3(cell + 900);
    float size = max(0.6 * pixel, 0.0005);
    float spot = exp(-square(distance(way, normalize(place)) / size)) * square(0.0007 / size);
    float band = exp(-square(dot(way, GALACTIC_POLE) * 4.0));
    float brightness = (0.05 + 2.5 * pow(luck.x, 22.0)) * step(luck.y, 0.22 + 0.5 * band) * step(abs(length(place) - STAR_CELLS), 0.3);
    return mix(vec3(1.0, 0.8, 0.6), vec3(0.7, 0.85, 1.1), luck.z) * brightness * spot + vec3(0.002, 0.0022, 0.003) * band;
}

vec3 nightSky(vec3 way, float pixel) {
    vec3 offset = (way - sky.moon) / MOON_RADIUS;
    float disc = saturate((1.0 - length(offset)) * MOON_RADIUS / pixel + 0.5);
    float seas = smoothstep(-0.5, 0.9, sin(3.1 * offset.x + 2.0 * sin(3.7 * offset.y + 1.0)) * sin(2.9 * offset.y + 2.3 * sin(4.1 * offset.z)));
    vec3 halo = MOONLIGHT * vec3(0.6, 0.8, 1.0) * 0.12 / (1.0 + dot(offset, offset));
    return sky.darkness * smoothstep(0.0, 0.15, way.y) * mix(stars(way, pixel) + halo, MOONLIGHT * (1.5 - 0.8 * seas), disc);
}
