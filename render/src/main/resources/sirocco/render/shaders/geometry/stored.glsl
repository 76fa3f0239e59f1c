// Stores a shaded surface for the lighting. Target.java describes the outputs.
#include "common/targets.glsl"
#include "material/material.glsl"

layout(location = 0) out vec4 albedoOut;
layout(location = 1) out vec4 normalOut;
layout(location = 2) out vec4 finishOut;

// A normal that turns fast within a pixel would make highlights sparkle, so its spread is added to the roughness.
float withoutSparkle(float roughness, vec3 meshNormal) {
    vec3 across = dFdx(meshNormal);
    vec3 up = dFdy(meshNormal);
    float spread = min(0.3 * (dot(across, across) + dot(up, up)), 0.12);
    return sqrt(sqrt(saturate(square(square(roughness)) + spread)));
}

// It takes derivatives, so call it outside any branch.
void store(Surface surface, Fragment fragment, float kind) {
    surface.roughness = withoutSparkle(surface.roughness, fragment.normal);
#ifdef WITH_WATER
    kind = !fragment.moving && finishOf(fragment.material).kind == FINISH_WATER ? KIND_WATER : kind;
#endif
    albedoOut = vec4(packAlbedo(surface), surface.occlusion);
    normalOut = vec4(packNormal(surface), kind);
    finishOut = vec4(packFinish(surface), surface.translucency);
}
