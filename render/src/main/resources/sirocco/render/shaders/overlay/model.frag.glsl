// Lights the overlay's model with three soft boxes that stay with the eye: a warm key, a cool fill and a rim.
#include "material/camouflage.glsl"

in vec3 position;
in vec3 normal;
in vec3 albedo;
in vec3 onMesh;
flat in vec4 camouflage;
flat in vec3 look; // roughness, metal, glow

out vec4 result;

const vec3 KEY_WAY = normalize(vec3(-0.45, 0.7, 0.55));
const vec3 FILL_WAY = normalize(vec3(0.55, 0.1, 0.83));
const vec3 RIM_WAY = normalize(vec3(0.35, 0.6, -0.72));
const vec3 KEY = vec3(2.7, 2.5, 2.25);
const vec3 FILL = vec3(0.36, 0.4, 0.46);
const vec3 RIM = vec3(2.2, 2.4, 2.8);
const vec3 CEILING = vec3(0.7, 0.71, 0.74);
const vec3 FLOOR = vec3(0.04, 0.035, 0.03);

// Added to the squared roughness, since a box is wider than a point.
const float SOFTNESS = 0.08;

vec3 room(vec3 way, float blur) {
    return mix(FLOOR, CEILING, smoothstep(-0.15 - blur, 0.35 + blur, way.y));
}

vec3 lit(vec3 way, vec3 facing, vec3 toEye, vec3 diffuse, vec3 mirror) {
    float spread = look.x * look.x + SOFTNESS;
    float aligned = max(dot(facing, normalize(way + toEye)), 0.0);
    float lobe = spread / (aligned * aligned * (spread * spread - 1.0) + 1.0);
    return (diffuse + mirror * 0.25 * lobe * lobe) * max(dot(facing, way), 0.0);
}

void main() {
    vec3 facing = normalize(normal + vec3(0.0, 1e-6, 0.0));
    vec3 toEye = normalize(-position);
    float pixel = length(fwidth(onMesh));
    vec3 colour = camouflage.w > 0.0 ? albedo * camouflageAt(camouflage, onMesh, pixel) : albedo;
    vec3 diffuse = colour * (1.0 - 0.85 * look.y);
    vec3 mirror = mix(vec3(0.04), colour, look.y);
    float grazing = pow(1.0 - clamp(dot(facing, toEye), 0.0, 1.0), 4.0) * (1.0 - look.x);
    vec3 light = KEY * lit(KEY_WAY, facing, toEye, diffuse, mirror)
        + FILL * lit(FILL_WAY, facing, toEye, diffuse, mirror)
        + RIM * lit(RIM_WAY, facing, toEye, diffuse, mirror)
        + diffuse * room(facing, 1.0)
        + mix(mirror, vec3(1.0), grazing) * room(reflect(-toEye, facing), look.x);
    light = mix(light, albedo, look.z);
    vec3 toned = light * light / (light * light + 0.8 * light + 0.035);
    result = vec4(pow(toned, vec3(1.0 / 2.2)), 1.0);
}
