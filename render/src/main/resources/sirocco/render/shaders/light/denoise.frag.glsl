// Blurs the ambient occlusion across the pixels that lie on one surface.
#include "common/targets.glsl"

uniform sampler2D occlusionTarget;

out vec2 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 centre = positionAt(pixel);
    vec3 normal = meshNormalAt(pixel);
    float tolerance = 0.006 * distanceAt(pixel);
    result = texelFetch(occlusionTarget, pixel, 0).rg;
    vec2 sum = vec2(result.x, 1.0) * 0.01;
    for (int i = 0; i < 16; i++) {
        ivec2 other = clamp(pixel + ivec2(i & 3, i >> 2) - 1 - (int(frame.noisePhase) & 1), ivec2(0), ivec2(frame.sceneSize) - 1);
        float weight = saturate(1.0 - abs(dot(positionAt(other) - centre, normal)) / tolerance);
        sum += vec2(texelFetch(occlusionTarget, other, 0).r, 1.0) * weight;
    }
    result.x = sum.x / sum.y;
}
