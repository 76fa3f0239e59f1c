// Blurs the sky, a ring of houses and the ground by one roughness's GGX lobe.
#include "sky/block.glsl"
#include "sky/panorama.glsl"

uniform float roughness;

const int TAPS = 96;
const vec3 PLASTER = vec3(0.5, 0.41, 0.3);
const vec3 STREET = vec3(0.26, 0.21, 0.15);
const float HOUSES = 23.0;

in vec2 uv;
out vec4 result;

// Glass and steel read as such only if what they mirror has a skyline, so the sky is given one.
vec3 radianceAlong(vec3 way) {
    vec3 house = hash3(ivec3(floor(fract(toPanorama(way).x) * HOUSES), 3, 5));
    if (way.y > 0.1 + 0.22 * house.x) {
        vec4 clouds = paintedClouds(way);
        return clearSky(way) * clouds.a + clouds.rgb;
    }
    bool wall = way.y > -0.12;
    float facing = wall ? -dot(normalize(way.xz), sky.light.xz) * step(0.3, house.y) : 0.5 * sky.light.y;
    return (wall ? PLASTER * (0.6 + 0.6 * house.z) : STREET) * (0.8 * sky.mean + sky.onGround * (max(facing, 0.0) + 0.06) / PI);
}

void main() {
    vec3 axis = fromOctahedron(uv * 2.0 - 1.0);
    vec3 side = normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0)));
    mat3 lobe = mat3(side, cross(axis, side), axis);
    int taps = roughness > 0.0 ? TAPS : 1;
    vec2 turn = vec2(1.0, 0.0);
    vec4 sum = vec4(0.0);
    for (int i = 0; i < taps; i++) {
        float share = (float(i) + 0.5) / float(taps);
        float aligned = (1.0 - share) / (1.0 + (square(square(roughness)) - 1.0) * share);
        vec3 way = reflect(-axis, lobe * vec3(turn * sqrt(max(1.0 - aligned, 0.0)), sqrt(aligned)));
        sum += vec4(radianceAlong(way), 1.0) * (saturate(dot(way, axis)) + 1e-6);
        turn = goldenTurn(turn);
    }
    result = sum / sum.a;
}
