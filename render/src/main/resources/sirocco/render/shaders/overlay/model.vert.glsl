// Takes the overlay's model to the eye, and gives each vertex its material's mean colour and finish.
#include "material/camouflage.glsl"
#include "material/finish.glsl"

layout(location = 0) in vec3 meshPosition;
layout(location = 1) in vec3 meshNormal;
layout(location = 2) in vec3 meshColour;
layout(location = 3) in vec3 meshTraits; // material, wear, grime

uniform mat4 toView;
uniform mat4 projection;
uniform vec4 paintwork;

const vec3 RUBBED_STEEL = vec3(0.44);

out vec3 position;
out vec3 normal;
out vec3 albedo;
out vec3 onMesh;
flat out vec4 camouflage;
flat out vec3 look; // roughness, metal, glow

void main() {
    Finish finish = finishOf(int(meshTraits.x + 0.5));
    bool glows = finish.kind == FINISH_GLOW;
    vec3 paint = glows ? meshColour : finish.albedo * meshColour;
    vec3 rubbed = mix(paint * 1.25 + 0.035, RUBBED_STEEL, finish.metal);
    albedo = mix(paint, rubbed, 0.6 * smoothstep(0.15, 1.1, meshTraits.y)) * (1.0 - 0.5 * meshTraits.z);
    look = vec3(finish.roughness, finish.metal, glows ? 1.0 : 0.0);
    onMesh = meshPosition;
    camouflage = takesCamouflage(paintwork, int(meshTraits.x + 0.5), meshColour) ? paintwork : vec4(0.0);
    if (camouflage.w > 0.0) {
        // The pattern is multiplied in for each pixel.
        albedo = vec3(1.0 - 0.5 * meshTraits.z + 0.35 * meshTraits.y);
        finish = finishOf(isPlated(camouflage) ? MATERIAL_GUNMETAL : MATERIAL_POLYMER);
        look = vec3(finish.roughness, finish.metal, 0.0);
    }
    position = (toView * vec4(meshPosition, 1.0)).xyz;
    normal = mat3(toView) * meshNormal;
    gl_Position = projection * vec4(position, 1.0);
}
