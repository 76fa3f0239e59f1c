// A flat square of one material, seen squarely from in front, as albedo with roughness and normal with occlusion.
#include "material/material.glsl"

uniform int material;
uniform vec4 area; // the first corner and the size, in metres
uniform vec2 paint; // wear and grime
uniform int level; // whether it is ground, not wall
uniform vec3 colour;

in vec2 uv;
layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 normal;

void main() {
    vec2 metres = area.xy + uv * area.zw;
    vec3 position = level == 1 ? vec3(metres.x, 0.0, -metres.y) : vec3(metres.x, metres.y + 5.0, 0.0);
    vec3 facing = level == 1 ? vec3(0.0, 1.0, 0.0) : vec3(0.0, 0.0, 1.0);
    Fragment fragment = Fragment(material, metres, position, facing, colour, paint.x, paint.y, false);
    Surface surface = shadeMaterial(fragment, footprintOf(metres, position, facing));
    albedo = vec4(surface.albedo, surface.roughness);
    normal = vec4(level == 1 ? surface.normal.xzy * vec3(1.0, -1.0, 1.0) : surface.normal, surface.occlusion);
}
