// Follows each glossy surface's reflection across the screen, and takes its colour from the last frame.
#include "common/targets.glsl"

uniform sampler2D historyTarget;

const int STEPS = QUALITY >= 3 ? 48 : 32;
const int REFINEMENTS = 5;
const float MAX_ROUGHNESS = 0.42;
const float FARTHEST = 90.0;

out vec4 result;

// The place on screen and the reciprocal of the distance, which are both linear along a ray.
vec3 project(vec3 position) {
    vec4 clip = frame.viewProjection * vec4(position, 1.0);
    return vec3(clip.xy / clip.w * 0.5 + 0.5, 1.0 / clip.w);
}

// Metres by which a point is behind what the screen shows there.
float depthBehind(vec3 point) { return 1.0 / point.z - distanceAt(scenePixel(point.xy)); }

bool trace(vec3 from, vec3 to, float noise, out vec3 hit) {
    vec2 edge = (step(from.xy, to.xy) - from.xy) / (to.xy - from.xy + 1e-7);
    to = mix(from, to, saturate(min(edge.x, edge.y)));
    vec3 before = from;
    for (int i = 0; i < STEPS; i++) {
        float share = (float(i) + noise + 0.3) / float(STEPS);
        hit = mix(from, to, min(share * (0.3 + 0.7 * share), 1.0));
        float behind = depthBehind(hit);
        if (behind > 0.0 && behind < 0.25 + 1.5 * abs(1.0 / hit.z - 1.0 / before.z)) {
            for (int refined = 0; refined < REFINEMENTS; refined++) {
                vec3 middle = 0.5 * (before + hit);
                bool inside = depthBehind(middle) > 0.0;
                hit = inside ? middle : hit;
                before = inside ? before : middle;
            }
            return depthBehind(hit) < 0.2 + 0.04 / hit.z;
        }
        before = hit;
    }
    return false;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    float roughness = texelFetch(finishTarget, pixel, 0).r;
    result = vec4(0.0);
    if (roughness > MAX_ROUGHNESS || frame.age == 0.0 || distanceAt(pixel) == SKY_DISTANCE || inHandAt(pixel) || waterAt(pixel)) {
        return;
    }
    float noise = dither(gl_FragCoord.xy);
    vec3 position = positionAt(pixel);
    vec3 scatter = (fract(noise * vec3(3.0, 11.0, 37.0)) - 0.5) * 1.5 * square(roughness);
    vec3 way = reflect(normalize(position - frame.eye), normalize(normalAt(pixel) + scatter));
    float towardsEye = -dot(way, frame.eyeForward);
    float reach = towardsEye > 0.0 ? min(0.9 * distanceAt(pixel) / towardsEye, FARTHEST) : FARTHEST;
    vec3 start = position + meshNormalAt(pixel) * 0.003 * distanceAt(pixel);
    vec3 hit;
    if (!trace(project(start), project(start + way * reach), noise, hit)) {
        return;
    }
    ivec2 there = scenePixel(hit.xy);
    vec2 lastPlace = hit.xy - motionAt(there);
    vec2 inside = clamp(min(lastPlace, 1.0 - lastPlace) * 14.0, 0.0, 1.0);
    float trust = inside.x * inside.y * smoothFall(MAX_ROUGHNESS, 0.7 * MAX_ROUGHNESS, roughness);
    trust *= inHandAt(there) || dot(meshNormalAt(there), way) > 0.1 ? 0.0 : 1.0;
    result = vec4(min(textureLod(historyTarget, lastPlace, 0.0).rgb, 12.0), 1.0) * trust;
}
