// Paints a gun. Paintwork.java packs a camouflage: three colours, then its pattern and size, or zeros for none.
#include "common/maths.glsl"

const int PATTERN_BLOTCHES = 0;
const int PATTERN_DIGITAL = 1;
const int PATTERN_STRIPES = 2;
const int PATTERN_SPLINTERS = 3;
const int PATTERN_CONTOURS = 4;
const int PATTERN_PLATED = 5;

const int MATERIAL_GUNSTOCK = 40;
const int MATERIAL_GUNMETAL = 21;
const int MATERIAL_POLYMER = 22;

const float HOLLOW = 0.3; // gunmetal that is darker than this is the inside of a slot or a bore
const float SQUARES_TO_A_PATCH = 7.0;

bool isPlated(vec4 camouflage) { return (int(camouflage.w) & 7) == PATTERN_PLATED; }

// Paint covers the metal and the furniture, and plating only the metal.
bool takesCamouflage(vec4 camouflage, int material, vec3 colour) {
    bool metal = material == MATERIAL_GUNMETAL && colour.g > HOLLOW;
    bool furniture = material == MATERIAL_POLYMER || material == MATERIAL_GUNSTOCK;
    return camouflage.w > 0.0 && (metal || (furniture && !isPlated(camouflage)));
}

vec3 unpackPaint(float word) { return pow(unpackUnorm4x8(uint(word)).bgr, vec3(2.2)); }

// Three unrelated fields from 0 to 1, which change over about a unit.
vec3 paintNoise(vec3 at, int corners) {
    ivec3 cell = ivec3(floor(at));
    vec3 t = smoothstep(0.0, 1.0, fract(at));
    vec3 sum = vec3(0.0);
    for (int corner = 0; corner < corners; corner++) {
        ivec3 side = (ivec3(corner) >> ivec3(0, 1, 2)) & 1;
        vec3 share = mix(1.0 - t, t, vec3(side));
        sum += hash3(cell + side) * (share.x * share.y * share.z);
    }
    return sum;
}

// The second and the third colour lie where these two are above zero.
vec2 paintFields(int pattern, vec3 at, int corners) {
    if (pattern == PATTERN_SPLINTERS) {
        vec2 side = vec2(0.55 * at.z, at.y + at.x);
        vec3 cuts = vec3(dot(side, vec2(0.9, 0.7)), dot(side, vec2(-1.1, 0.9)), dot(side, vec2(0.2, 1.3)));
        return hash3(ivec3(floor(cuts + 0.37))).xy - vec2(0.55, 0.75);
    }
    vec3 place = pattern == PATTERN_DIGITAL ? (floor(at * SQUARES_TO_A_PATCH + 0.31) + 0.5) / SQUARES_TO_A_PATCH : at;
    vec3 stretch = pattern == PATTERN_STRIPES ? vec3(0.6, 0.6, 2.2) : vec3(1.6, 1.6, 1.1);
    vec3 broad = paintNoise(stretch * (place + vec3(0.0, 0.0, 0.4 * place.y)), corners);
    vec3 fine = paintNoise(4.3 * place + 7.0, corners);
    if (pattern == PATTERN_CONTOURS || pattern == PATTERN_PLATED) {
        float height = 7.0 * (broad.x + 0.12 * fine.x);
        return vec2(abs(fract(0.5 * height) - 0.5) - 0.25, 0.07 - abs(fract(height) - 0.5)) / 7.0;
    }
    return mix(broad.xy, fine.xy, pattern == PATTERN_DIGITAL ? 0.42 : 0.27) - vec2(0.52, 0.58);
}

// The colour at a point of the gun, given the metres that a pixel covers there.
vec3 camouflageAt(vec4 camouflage, vec3 metres, float pixel) {
    float size = float(int(camouflage.w) >> 3) / 1000.0;
    float edge = 0.002 + 0.4 * pixel / size;
    int corners = int(min(camouflage.w, 8.0)); // none without paint: a software renderer skips no branch, but leaves a loop
    vec2 covered = smoothstep(-edge, edge, paintFields(int(camouflage.w) & 7, metres / size, corners));
    return mix(mix(unpackPaint(camouflage.x), unpackPaint(camouflage.y), covered.x), unpackPaint(camouflage.z), covered.y);
}
