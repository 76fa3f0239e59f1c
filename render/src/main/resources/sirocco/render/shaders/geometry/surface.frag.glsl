// Shades the material and stores it for the lighting. The low preset only notes what shade.frag.glsl needs for that.
#pragma relay
#include "common/targets.glsl"
#include "geometry/sample.glsl"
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

#if QUALITY > 0
#include "geometry/stored.glsl"
layout(location = 3) out float distanceOut;
layout(location = 4) out vec4 velocityOut;
in vec3 lastClip;
#else
layout(location = 0) out uvec4 sampleOut;
layout(location = 1) out float distanceOut;
#endif

void main() {
    vec3 meshNormal = normal + vec3(0.0, 1e-6, 0.0);
    meshNormal = QUALITY > 0 ? normalize(meshNormal) : meshNormal;
    Fragment fragment = Fragment(
        int(material), uvWearGrime.xy, position, meshNormal, colour, uvWearGrime.z, uvWearGrime.w, MOVING == 1);
#if MOVING
    float pixel = length(fwidth(onMesh));
    if (camouflage.w > 0.0) {
        fragment.material = isPlated(camouflage) ? MATERIAL_GUNMETAL : MATERIAL_POLYMER;
        fragment.colour = camouflageAt(camouflage, onMesh, pixel) / finishOf(fragment.material).albedo;
    }
#endif
    Footprint footprint = footprintOf(fragment.uv, position, meshNormal);
    float kind = MOVING == 1 ? mix(KIND_MOVING, KIND_IN_HAND, inHand) : KIND_STREET;
    distanceOut = 1.0 / gl_FragCoord.w;
#if QUALITY == 0
    sampleOut = packSample(fragment, footprint.width, kind);
#else
    Surface surface = shadeMaterial(fragment, footprint);
#if MOVING
    if (inHand == 0.0 && isCloth(fragment.material)) {
        shadeCloth(surface, colour, normalize(frame.eye - position));
    }
#endif
    store(surface, fragment, kind);
    vec2 now = gl_FragCoord.xy / frame.sceneSize - 0.5 * frame.jitter;
    vec2 before = lastClip.xy / max(lastClip.z, 1e-3) * 0.5 + 0.5;
    velocityOut = vec4(clamp(now - before, -2.0, 2.0), toOctahedron(meshNormal));
#endif
}
