// Takes a vertex to the world: through its bones if MOVING, and otherwise through the wind. MeshBuffer.java packs it.
#include "common/frame.glsl"
#include "common/table.glsl"
#include "weather/wind.glsl"

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec2 meshUv;
layout(location = 3) in vec4 meshColour; // square roots, and the sway, each over SHORT_RANGE
layout(location = 4) in vec3 meshTraits; // material over 255, wear, grime
layout(location = 7) in mat3x4 instanceRows;
layout(location = 10) in vec4 instanceTint; // and its first bone, or -1

const float SHORT_RANGE = 8.0;

#if MOVING
layout(location = 5) in vec4 meshBones;
layout(location = 6) in vec4 meshWeights;
layout(location = 11) in mat3x4 lastInstanceRows;
layout(location = 14) in vec4 instanceCamouflage;

// Three rows for each bone, and then three for how it was in the last frame.
uniform sampler2D boneTable;

mat3x4 skin(bool last) {
    float total = dot(meshWeights, vec4(1.0));
    if (instanceTint.w < 0.0 || total == 0.0) {
        return mat3x4(1.0);
    }
    mat3x4 rows = mat3x4(0.0);
    for (int i = 0; i < 4 && dot(meshWeights, step(float(i), vec4(0.0, 1.0, 2.0, 3.0))) > 0.0; i++) {
        int at = 6 * int(instanceTint.w + meshBones[i]) + (last ? 3 : 0);
        mat3x4 bone = mat3x4(vectorAt(boneTable, at), vectorAt(boneTable, at + 1), vectorAt(boneTable, at + 2));
        rows += bone * (meshWeights[i] / total);
    }
    return rows;
}
#else
// Gusts roll down the street, and a flutter rides on them. The result is never longer than 1.
vec3 windAt(vec3 position, float seconds) {
#ifdef BLOWING_DUST
    seconds *= 2.6;
#endif
    float along = dot(position, DOWNWIND);
    float gust = 0.6 + 0.4 * sin(0.55 * seconds - 0.13 * along);
    float swing = sin(1.7 * seconds - 0.9 * along + 0.7 * position.y);
    float flutter = sin(4.6 * seconds - 3.1 * position.x - 2.3 * position.z + 2.7 * position.y);
    return gust * (DOWNWIND * (0.2 + 0.5 * swing + 0.15 * flutter) + vec3(0.0, 0.25 * flutter + 0.2 * swing, 0.0));
}

vec3 blown(vec3 position, float seconds) {
    return meshColour.w > 0.0 ? position + windAt(position, seconds) * meshColour.w * SHORT_RANGE : position;
}
#endif

// By cofactors, which keeps a normal upright on a surface that was stretched.
vec3 turnNormal(vec3 normal, mat3x4 rows) {
    return normal * mat3(cross(rows[1].xyz, rows[2].xyz), cross(rows[2].xyz, rows[0].xyz), cross(rows[0].xyz, rows[1].xyz));
}
