// How a surface reflects: Lambert's diffuse under GGX microfacets with Smith's masking.
#include "common/maths.glsl"
#include "common/surface.glsl"

struct Reflector {
    vec3 diffuse;
    vec3 specular; // seen square on
    vec3 normal;
    vec3 toEye;
    float facingEye;
    float roughness;
    float translucency;
};

Reflector reflectorOf(Surface surface, vec3 toEye) {
    return Reflector(
        surface.albedo * (1.0 - surface.metal),
        mix(vec3(0.04), surface.albedo, surface.metal),
        surface.normal,
        toEye,
        clamp(dot(surface.normal, toEye), 0.02, 1.0),
        surface.roughness,
        surface.translucency);
}

// Light that has been through cloth or a leaf comes out deeper in colour.
vec3 transmitted(Reflector reflector) {
    return reflector.translucency * reflector.diffuse * sqrt(reflector.diffuse / (largest(reflector.diffuse) + 1e-3));
}

// The radiance towards the eye, under a light that casts 1.
vec3 reflected(Reflector reflector, vec3 toLight) {
    float cosine = dot(reflector.normal, toLight);
    float facing = saturate(cosine);
    vec3 halfway = normalize(toLight + reflector.toEye * 1.0001);
    float alpha = max(square(reflector.roughness), 0.012);
    float aligned = saturate(dot(reflector.normal, halfway));
    float spread = square(alpha / (square(aligned) * (square(alpha) - 1.0) + 1.0));
    float masking = 0.5 / mix(2.0 * facing * reflector.facingEye, facing + reflector.facingEye, alpha);
    float grazing = 1.0 - saturate(dot(halfway, toLight));
    vec3 fresnel = mix(reflector.specular, vec3(1.0), square(square(grazing)) * grazing);
    vec3 front = reflector.diffuse + fresnel * min(spread * masking, 4000.0);
    return (front * facing + transmitted(reflector) * saturate(-cosine)) / PI;
}

// The share of its surroundings that a surface mirrors, by Karis's fit to the integral.
vec3 mirrored(Reflector reflector) {
    vec4 fit = reflector.roughness * vec4(-1.0, -0.0275, -0.572, 0.022) + vec4(1.0, 0.0425, 1.04, -0.04);
    float edge = min(square(fit.x), exp2(-9.28 * reflector.facingEye)) * fit.x + fit.y;
    return max(reflector.specular * (fit.z - 1.04 * edge) + fit.w + 1.04 * edge, 0.0);
}
