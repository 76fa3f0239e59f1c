// How much of the sun reaches a point. ShadowPass.java fills the block and the maps.
#include "common/frame.glsl"

layout(std140) uniform ShadowBlock {
    mat4 toSun; // from the world to metres across, up and away from the sun
    vec4 cascades[4]; // the centre in those terms, and the width
    vec4 hand;
    float texels;
    float depth; // metres from 0 to 1 in a map
    float handTexels;
    float handDepth;
} shadows;

uniform sampler2DArray shadowMaps;
uniform sampler2D handShadowMap;

const int CASCADES = QUALITY >= 2 ? 4 : 3;

// Metres by which a shadow's edge spreads to each side for each metre from its caster. The haze widens the sun.
#if defined(CLOSED_SKY)
const float SUN_SPREAD = 0.14;
const float MAX_PENUMBRA = 0.4;
#elif defined(BLOWING_DUST)
const float SUN_SPREAD = 0.05;
const float MAX_PENUMBRA = 0.3;
#else
const float SUN_SPREAD = 0.0075;
const float MAX_PENUMBRA = 0.16;
#endif
const int SEARCH_TAPS = QUALITY >= 2 ? 7 : 5;
const int FILTER_TAPS = QUALITY >= 3 ? 12 : QUALITY == 2 ? 8 : 5;

// A point of a surface as one shadow map sees it.
struct Receiver {
    vec2 uv;
    float depth; // in the map's units
    vec2 slope; // of the surface's depth along u and v
    float layer;
    float width; // metres across the map
    float texels;
};

vec4 cascadeAt(int layer) {
    vec4 nearer = layer == 0 ? shadows.cascades[0] : shadows.cascades[1];
    return layer < 2 ? nearer : layer == 2 || CASCADES == 3 ? shadows.cascades[2] : shadows.cascades[3];
}

// The first cascade, from a given one, that holds a point. The margin is dithered to hide the seams.
int cascadeOf(vec2 place, int first, float margin) {
    int found = CASCADES - 1;
    for (int i = CASCADES - 2; i >= 0; i--) {
        vec2 offset = abs(place - cascadeAt(i).xy);
        found = i >= first && max(offset.x, offset.y) < cascadeAt(i).w * (0.48 - margin) ? i : found;
    }
    return found;
}

// The point is lifted off its surface, and the surface's slope is followed, so that it never shades itself.
Receiver receiverOf(vec3 place, vec3 worldNormal, vec4 cascade, float layer, float texels, float depth) {
    vec3 normal = mat3(shadows.toSun) * worldNormal;
    normal = normal.z > 0.0 ? -normal : normal;
    float texel = cascade.w / texels;
    vec3 lifted = place - cascade.xyz + normal * texel * 1.2;
    vec2 slope = normal.xy / max(-normal.z, 0.2) * cascade.w / depth;
    float bias = 1.6 / 65535.0 + 0.6 * texel / depth;
    return Receiver(lifted.xy / cascade.w + 0.5, lifted.z / depth + 0.5 - bias, slope, layer, cascade.w, texels);
}

// How far each of four texels round a point is in front of the surface, and their bilinear weights.
vec4 gapsAt(Receiver receiver, vec2 uv, bool inHand, out vec4 weights) {
    vec2 scaled = uv * receiver.texels - 0.5;
    vec2 part = fract(scaled);
    vec2 corner = (floor(scaled) + 1.0) / receiver.texels;
    vec4 stored = inHand ? textureGather(handShadowMap, corner) : textureGather(shadowMaps, vec3(corner, receiver.layer));
    vec2 halfTexel = 0.5 * receiver.slope / receiver.texels;
    vec4 surface = receiver.depth + dot(corner - receiver.uv, receiver.slope)
        + halfTexel.x * vec4(-1.0, 1.0, 1.0, -1.0) + halfTexel.y * vec4(1.0, 1.0, -1.0, -1.0);
    weights = vec4(1.0 - part.x, part.x, part.x, 1.0 - part.x) * vec4(part.y, part.y, 1.0 - part.y, 1.0 - part.y);
    return min(surface, 1.0) - stored;
}

float litAt(Receiver receiver, vec2 uv, bool inHand) {
    vec4 weights;
    vec4 gaps = gapsAt(receiver, uv, inHand, weights);
    return dot(weights, step(gaps, vec4(0.0)));
}

// Measures how far away the casters are, and blurs the edge by as much as the sun's width would.
float softLight(Receiver receiver, float noise) {
    vec2 turn = vec2(cos(2.0 * PI * noise), sin(2.0 * PI * noise));
    float texel = receiver.width / receiver.texels;
    float search = max(MAX_PENUMBRA, texel);
    float casters = 0.0;
    float metres = 0.0;
    for (int i = 0; i < SEARCH_TAPS; i++) {
        float reach = search * square(float(i) / float(SEARCH_TAPS - 1));
        vec4 weights;
        vec4 gaps = shadows.depth * gapsAt(receiver, receiver.uv + turn * reach / receiver.width, false, weights);
        vec4 inTheWay = step(max(reach - 2.0 * texel, 1e-5), gaps * SUN_SPREAD * 2.0);
        casters += dot(inTheWay, vec4(1.0));
        metres += dot(inTheWay, gaps);
        turn = goldenTurn(turn);
    }
    if (casters == 0.0) {
        return 1.0;
    }
    float radius = clamp(metres / casters * SUN_SPREAD, 0.9 * texel, search) / receiver.width;
    float lit = 0.0;
    for (int i = 0; i < FILTER_TAPS; i++) {
        lit += litAt(receiver, receiver.uv + turn * radius * sqrt((float(i) + 0.5) / float(FILTER_TAPS)), false);
        turn = goldenTurn(turn);
    }
    return lit / float(FILTER_TAPS);
}

// For a point of a surface. The weapon in hand skips the first cascade, which holds its owner's body.
float sunOnSurface(vec3 position, vec3 normal, bool inHand, float noise) {
    vec3 place = (shadows.toSun * vec4(position, 1.0)).xyz;
#if QUALITY == 0 && defined(CLOSED_SKY)
    int layer = CASCADES - 1; // the coarsest has the softest edges
#else
    int layer = cascadeOf(place.xy, inHand ? 1 : 0, QUALITY > 0 ? 0.02 + 0.08 * noise : 0.0);
#endif
    vec3 facing = inHand ? frame.sunDirection : normal;
    Receiver receiver = receiverOf(place, facing, cascadeAt(layer), float(layer), shadows.texels, shadows.depth);
    vec2 offCentre = abs(receiver.uv - 0.5);
    if (max(offCentre.x, offCentre.y) > 0.5) {
        return 1.0;
    }
#if QUALITY > 0
    return softLight(receiver, fract(noise * 7.0));
#elif defined(CLOSED_SKY)
    float lit = 0.0;
    for (int i = 0; i < 4; i++) {
        lit += 0.25 * litAt(receiver, receiver.uv + (i < 2 ? vec2(1.5, 0.5) : vec2(-0.5, 1.5)) * float(i % 2 * 2 - 1) / shadows.texels, false);
    }
    return lit;
#else
    return litAt(receiver, receiver.uv, false);
#endif
}

// The shadows that the weapon and the hands cast on themselves.
float sunOnHand(vec3 position, vec3 normal, float noise) {
    vec3 place = (shadows.toSun * vec4(position, 1.0)).xyz;
    Receiver receiver = receiverOf(place, normal, shadows.hand, 0.0, shadows.handTexels, shadows.handDepth);
    vec2 apart = vec2(cos(2.0 * PI * noise), sin(2.0 * PI * noise)) / shadows.handTexels;
    return 0.5 * (litAt(receiver, receiver.uv + apart, true) + litAt(receiver, receiver.uv - apart, true));
}

// For a point in the air, with one texel read.
float sunVisibility(vec3 position) {
    vec3 place = (shadows.toSun * vec4(position, 1.0)).xyz;
    int layer = cascadeOf(place.xy, 1, 0.0);
    vec4 cascade = cascadeAt(layer);
    vec2 offset = (place.xy - cascade.xy) / cascade.w;
    float stored = textureLod(shadowMaps, vec3(offset + 0.5, float(layer)), 0.0).r;
    return max(abs(offset.x), abs(offset.y)) > 0.5 ? 1.0 : step(min(place.z / shadows.depth + 0.5, 1.0), stored);
}
