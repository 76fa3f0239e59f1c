// What sets a soldier's cloth apart from a painted surface.
#include "common/maths.glsl"
#include "common/surface.glsl"

// In the order of Material.
const int MATERIAL_CAMOUFLAGE = 23;
const int MATERIAL_WEBBING = 24;
const int MATERIAL_KNIT = 41;

const float FUZZ = 0.9; // how much paler cloth is when it is seen edge on
const float DARKEST_DYE = 0.03; // a vertex that is darker than this lies in a crease, and mirrors no sky

bool isCloth(int material) { return material == MATERIAL_CAMOUFLAGE || material == MATERIAL_WEBBING || material == MATERIAL_KNIT; }

void shadeCloth(inout Surface surface, vec3 colour, vec3 toEye) {
    float grazing = 1.0 - saturate(dot(surface.normal, toEye));
    surface.albedo += FUZZ * grazing * grazing * grazing * mix(surface.albedo, vec3(luminance(surface.albedo)), 0.5);
    surface.occlusion *= saturate(0.2 + largest(colour) / DARKEST_DYE);
}
