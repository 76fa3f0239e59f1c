// Shades the material and stores it for the lighting. Target.java describes the outputs.
#pragma relay
#include "common/targets.glsl"
#include "material/camouflage.glsl"
#include "material/cloth.glsl"
#include "material/material.glsl"

uniform float inHand;

in vec3 position;
in vec3 normal;
in vec4 uvWearGrime;
in vec3 colour;
flat in float material;
#if MOVING
in vec3 onMesh;
flat in vec4 camouflage;
#endif

layout(location = 0) out vec4 albedoOut;
layout(location = 1) out vec4 normalOut;
layout(location = 2) out vec4 finishOut;
layout(location = 3) out float distanceOut;
#if QUALITY > 0
in vec3 lastClip;
layout(location = 4) out vec4 velocityOut;
#endif

// A normal that turns fast within a pixel would make highlights sparkle, so its spread is added to the roughness.
float withoutSparkle(float roughness, vec3 meshNormal) {
    vec3 across = dFdx(meshNormal);
    vec3 up = dFdy(meshNormal);
    float spread = min(0.3 * (dot(across, across) + dot(up, up)), 0.12);
    return sqrt(sqrt(saturate(square(square(roughness)) + spread)));
}

void main() {
    vec3 meshNormal = normalize(normal + vec3(0.0, 1e-6, 0.0));
    Fragment fragment = Fragment(
        int(material), uvWearGrime.xy, position, meshNormal, colour, uvWearGrime.z, uvWearGrime.w, MOVING == 1);
#if MOVING
    float pixel = length(fwidth(onMesh));
    if (camouflage.w > 0.0) {
        fragment.material = isPlated(camouflage) ? MATERIAL_GUNMETAL : MATERIAL_POLYMER;
        fragment.colour = camouflageAt(camouflage, onMesh, pixel) / finishOf(fragment.material).albedo;
    }
#endif
    Surface surface = shadeMaterial(fragment);
#if MOVING && QUALITY > 0
    if (inHand == 0.0 && isCloth(fragment.material)) {
        shadeCloth(surface, colour, normalize(frame.eye - position));
    }
#endif
    surface.roughness = withoutSparkle(surface.roughness, meshNormal);

    albedoOut = vec4(packAlbedo(surface), surface.occlusion);
    normalOut = vec4(packNormal(surface), MOVING == 1 ? mix(KIND_MOVING, KIND_IN_HAND, inHand) : KIND_STREET);
#if defined(WITH_WATER) && MOVING == 0
    normalOut.a = finishOf(int(material)).kind == FINISH_WATER ? KIND_WATER : KIND_STREET;
#endif
    finishOut = vec4(packFinish(surface), surface.translucency);
    distanceOut = 1.0 / gl_FragCoord.w;
#if QUALITY > 0
    vec2 now = gl_FragCoord.xy / frame.sceneSize - 0.5 * frame.jitter;
    vec2 before = lastClip.xy / max(lastClip.z, 1e-3) * 0.5 + 0.5;
    velocityOut = vec4(clamp(now - before, -2.0, 2.0), toOctahedron(meshNormal));
#endif
}
