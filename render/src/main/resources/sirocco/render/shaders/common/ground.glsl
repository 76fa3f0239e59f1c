// The level's ground from above. GroundMap.java fills the block and the map.
#include "common/frame.glsl"

layout(std140) uniform GroundBlock {
    vec2 corner;
    vec2 perMetre;
} groundArea;

uniform sampler2D groundMap;

// The height of the ground or of the water on it, and on water the metres to the bank.
vec2 groundMapAt(vec3 position) {
    return textureLod(groundMap, (position.xz - groundArea.corner) * groundArea.perMetre, 0.0).rg;
}

float groundUnder(vec3 position) {
#ifdef UNEVEN_GROUND
    return groundMapAt(position).x;
#else
    return frame.ground;
#endif
}
