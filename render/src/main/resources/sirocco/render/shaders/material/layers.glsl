// Reads a material's textures, shuffled so that they never visibly repeat.
#include "material/finish.glsl"
#include "material/footprint.glsl"

uniform sampler2DArray materialColours; // the colour as a multiple of the mean; height
uniform sampler2DArray materialShapes; // the normal's two leans; roughness; occlusion

#if QUALITY >= 2
const float LAYER_SIZE = 1024.0;
#else
const float LAYER_SIZE = 512.0;
#endif

const float COLOUR_RANGE = 2.55;
const float PARALLAX_FROM_RELIEF = 0.012; // metres; anything shallower is as good flat
const float PARALLAX_RANGE = 7.0;
const float PARALLAX_STEPS = 10.0;

// One point of a material, in the surface's own directions.
struct Texel {
    vec3 albedo;
    float height; // from 0 to 1
    vec2 lean;
    float roughness;
    float occlusion;
};

vec2 scatter(vec2 cell) {
    uvec2 bits = uvec2(ivec2(cell)) * uvec2(0x9e3779b9u, 0x85ebca6bu);
    uint mixed = (bits.x ^ (bits.y >> 15u) ^ bits.y) * 0x2c1b3c6du;
    mixed = (mixed ^ (mixed >> 15u)) * 0x297a2d39u;
    return vec2(mixed >> 16u, (mixed >> 4u) & 0xfffu) / vec2(65536.0, 4096.0);
}

// The place in the texture that a point shows. The patch is a whole number that changes every metre or so.
vec2 shuffled(Finish finish, vec2 metres, float patchNumber) {
    vec2 at = metres / finish.span * finish.blocks;
    at.x += floor(at.y) * finish.stagger;
    vec2 cell = floor(at);
    if (finish.shuffle == SHUFFLE_PATCHES) {
        cell = vec2(patchNumber, 0.0);
    } else if (finish.shuffle == SHUFFLE_BOARDS) {
        cell.y = 0.0;
    }
    vec2 jump = finish.shuffle == 0 ? vec2(0.0) : scatter(cell) * finish.blocks;
    jump = mix(floor(jump), jump, bvec2(finish.shuffle == SHUFFLE_PATCHES, finish.shuffle != SHUFFLE_BLOCKS));
    return (at + jump) / finish.blocks;
}

Texel readLayer(Finish finish, vec2 metres, float patchNumber, Footprint footprint) {
    vec3 at = vec3(shuffled(finish, metres, patchNumber), finish.layer);
    float level = levelOf(footprint, LAYER_SIZE / finish.span);
#if QUALITY == 0
    vec4 colour = textureLod(materialColours, at, level);
    vec4 shape = vec4(128.0 / 255.0, 128.0 / 255.0, finish.roughness, 1.0);
#else
    vec4 colour = vec4(0.0);
    vec4 shape = vec4(0.0);
    for (float tap = 0.0; tap < footprint.taps; tap++) {
        vec3 there = at + vec3(footprint.axis / finish.span * ((tap + footprint.phase) / footprint.taps - 0.5), 0.0);
        colour += textureLod(materialColours, there, level) / footprint.taps;
        shape += textureLod(materialShapes, there, level) / footprint.taps;
    }
#endif
    vec2 lean = (shape.xy * 255.0 - 128.0) / 127.0;
    return Texel(colour.rgb * COLOUR_RANGE * finish.albedo, colour.a, lean, shape.z, shape.w);
}

// Follows the eye's ray down into the relief, and gives the point that it meets.
vec2 parallax(Finish finish, vec2 metres, float patchNumber, Footprint footprint, vec3 toEye, vec3 normal) {
    float range = length(toEye);
    float depth = finish.relief * smoothFall(PARALLAX_RANGE, 0.6 * PARALLAX_RANGE, range);
    if (finish.relief < PARALLAX_FROM_RELIEF || depth == 0.0) {
        return metres;
    }
    vec2 slide = vec2(dot(toEye, footprint.tangent), dot(toEye, footprint.bitangent));
    slide *= depth / max(dot(toEye, normal), 0.3 * range);
    float level = levelOf(footprint, LAYER_SIZE / finish.span) + 1.0;
    float stride = 1.0 / clamp(length(slide) / (4.0 * footprint.width), 2.0, PARALLAX_STEPS);
    float height = 1.0 + stride;
    float gap = 1.0;
    float lastGap = 1.0;
    while (gap > 0.0) {
        height -= stride;
        vec2 at = shuffled(finish, metres + slide * (height - 0.6), patchNumber);
        lastGap = gap;
        gap = height - textureLod(materialColours, vec3(at, finish.layer), level).a;
    }
    return metres + slide * (min(height + stride * gap / (gap - lastGap), 1.0) - 0.6);
}
