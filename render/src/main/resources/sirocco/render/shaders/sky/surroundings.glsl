// What a surface under the open sky mirrors, blurred for its roughness. SkyReflections.java makes it.
#include "common/maths.glsl"

uniform sampler3D surroundingsMap;

const float ROUGHNESS_LAYERS = 6.0;

vec3 surroundings(vec3 way, float roughness) {
    float layer = (roughness * (ROUGHNESS_LAYERS - 1.0) + 0.5) / ROUGHNESS_LAYERS;
    return textureLod(surroundingsMap, vec3(toOctahedron(way) * 0.5 + 0.5, layer), 0.0).rgb;
}
