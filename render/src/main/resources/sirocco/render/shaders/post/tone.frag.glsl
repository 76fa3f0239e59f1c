// Finishes the frame: sharpening or smoothing, bloom, the lens, exposure and the film.
#pragma relay
#include "effects/drain.glsl"
#include "post/film.glsl"

uniform sampler2D colourTarget;
uniform sampler2D resolvedTarget;
uniform sampler2D bloomTarget;
uniform sampler2D exposureTarget;

const float SHARPENING = 0.48;
const float BLOOM_SHARE = 0.04;
const float VIGNETTE = 0.16; // the share of light lost in the corners
const float GRAIN = 0.006;

in vec2 uv;
out vec4 result;

#if QUALITY > 0
// Gives back what averaging frames took from the detail, but never beyond the neighbours, which would ring.
vec3 lightAt(float exposure) {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 centre = texelFetch(resolvedTarget, pixel, 0).rgb;
    vec4 ring;
    for (int i = 0; i < 4; i++) {
        ivec2 other = pixel + (i < 2 ? ivec2(2 * i - 1, 0) : ivec2(0, 2 * i - 5));
        ring[i] = luminance(texelFetch(resolvedTarget, clamp(other, ivec2(0), ivec2(frame.displaySize) - 1), 0).rgb);
    }
    float dark = 0.02 / exposure;
    vec4 stops = log2((ring + dark) / (luminance(centre) + dark));
    float lowest = min(min(min(stops.x, stops.y), min(stops.z, stops.w)), 0.0);
    float highest = max(max(max(stops.x, stops.y), max(stops.z, stops.w)), 0.0);
    return centre * exp2(clamp(-SHARPENING * dot(stops, vec4(0.25)), 0.3 * lowest - 0.12, 0.3 * highest + 0.12));
}
#else
// With no TAA, a stepped edge is smoothed by two reads along it.
vec3 lightAt(float exposure) {
    ivec2 pixel = ivec2(uv * frame.sceneSize);
    vec4 corners;
    for (int i = 0; i < 4; i++) {
        ivec2 other = clamp(pixel + 2 * ivec2(i & 1, i >> 1) - 1, ivec2(0), ivec2(frame.sceneSize) - 1);
        corners[i] = sqrt(saturate(texelFetch(colourTarget, other, 0).a * exposure));
    }
    vec2 along = vec2(corners.x + corners.y - corners.z - corners.w, corners.y + corners.w - corners.x - corners.z);
    along *= 0.6 * smoothstep(0.08, 0.3, length(along)) / (max(abs(along.x), abs(along.y)) + 1e-4) / frame.sceneSize;
    return 0.5 * (textureLod(colourTarget, uv + along, 0.0).rgb + textureLod(colourTarget, uv - along, 0.0).rgb);
}
#endif

void main() {
    float exposure = texelFetch(exposureTarget, ivec2(0), 0).r;
    vec3 light = lightAt(exposure);
#if HAS_BLOOM
    light = mix(light, textureLod(bloomTarget, uv, 0.0).rgb, BLOOM_SHARE);
#endif
    float offCentre = 2.0 * dot(uv - 0.5, uv - 0.5);
    vec3 shown = develop(light * exposure * (1.0 - VIGNETTE * offCentre * sqrt(offCentre)));

    shown = drained(shown, offCentre);

    // The grain also keeps the sky from banding.
    float grain = hash3(ivec3(gl_FragCoord.xy, frame.noisePhase)).x - 0.5;
    result = vec4(shown + grain * (QUALITY > 0 ? GRAIN : 0.004), 1.0);
}
