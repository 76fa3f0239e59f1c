// The unit of shading that PresetBenchmark.java counts in: texture reads round a pixel, each followed by arithmetic.
#include "common/maths.glsl"

uniform sampler2D picture;

in vec2 uv;
out vec4 result;

void main() {
    vec2 offset = vec2(0.004, 0.0);
    vec3 light = vec3(0.0);
    for (int i = 0; i < READS; i++) {
        vec4 texel = textureLod(picture, uv + offset * float(i), 0.0);
        vec3 normal = fromOctahedron(texel.xy * 2.0 - 1.0);
        light += texel.rgb * scattering(dot(normal, normalize(vec3(uv, 1.0) + light)), 0.5 * texel.a);
        offset = goldenTurn(offset);
    }
    result = vec4(1e-4 * light, 0.0);
}
