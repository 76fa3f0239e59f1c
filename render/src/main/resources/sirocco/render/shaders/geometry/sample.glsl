// A fragment whose material is yet to be shaded, in four words. Only the low preset has it; see shade.frag.glsl.
#include "material/material.glsl"

const float UV_STEPS = 4096.0; // to a metre; 24 bits of them repeat after 4 km
const float BRIGHTEST_ROOT = 2.83; // the fourth root of a vertex's brightest colour

// A footprint's width keeps the top bits of its float, four steps to an octave, from an eighth of a millimetre up.
const int WIDTH_SHIFT = 21;
const int NARROWEST = (127 - 13) << 2;

// The kind is one of those in common/targets.glsl.
uvec4 packSample(Fragment fragment, float width, float kind) {
    ivec2 uv = ivec2(fragment.uv * UV_STEPS) << 8;
    ivec2 traits = ivec2(clamp(vec2(fragment.wear, fragment.grime), 0.0, 1.0) * 255.0 + 0.5);
    ivec3 colour = ivec3(min(sqrt(sqrt(max(fragment.colour, 0.0))) * (1023.0 / BRIGHTEST_ROOT), 1023.0) + 0.5);
    ivec2 normal = ivec2(toOctahedron(fragment.normal) * 511.0 + 511.5);
    int level = clamp((floatBitsToInt(width * 1.09) >> WIDTH_SHIFT) - NARROWEST, 0, 63);
    return uvec4(
        uv | traits,
        colour.r | colour.g << 10 | colour.b << 20 | int(kind * 3.0 + 0.5) << 30,
        normal.x | normal.y << 10 | level << 20 | fragment.material << 26);
}

float kindOfSample(uvec4 words) { return float(words.z >> 30u) * (1.0 / 3.0); }

Fragment fragmentOfSample(uvec4 words, vec3 position) {
    ivec4 bits = ivec4(words);
    vec2 traits = vec2(bits.xy & 255) * (1.0 / 255.0);
    vec3 colour = vec3((ivec3(bits.z) >> ivec3(0, 10, 20)) & 1023) * (BRIGHTEST_ROOT / 1023.0);
    colour *= colour;
    vec3 normal = fromOctahedron(vec2(((ivec2(bits.w) >> ivec2(0, 10)) & 1023) - 511) * (1.0 / 511.0));
    vec2 uv = vec2(bits.xy >> 8) * (1.0 / UV_STEPS);
    return Fragment(int(words.w >> 26u), uv, position, normal, colour * colour, traits.x, traits.y, words.z >> 30u != 0u);
}

Footprint footprintOfSample(uvec4 words) {
    float width = intBitsToFloat((int(words.w >> 20u & 63u) + NARROWEST) << WIDTH_SHIFT);
    return Footprint(vec2(0.0), 1.0, width, 0.5, vec3(0.0), vec3(0.0));
}
