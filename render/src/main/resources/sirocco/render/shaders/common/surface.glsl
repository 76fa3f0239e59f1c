// One point of a surface, as the prepass stores it and the lighting reads it.
struct Surface {
    vec3 albedo; // linear, from 0 to 1
    vec3 normal; // in the world
    float roughness; // perceptual
    float metal;
    float occlusion; // 1 is open
    float emission; // it gives off its albedo times this, up to MAX_EMISSION; sunlit plaster is about 1
    float translucency; // the share of light from behind that shows through, as in cloth and leaves
};

const float MAX_EMISSION = 64.0;
