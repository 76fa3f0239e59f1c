// Finishes the frame: sharpening or smoothing, bloom, the lens, exposure and the film.
#pragma relay
#include "effects/drain.glsl"
#include "post/film.glsl"

uniform sampler2D colourTarget;
uniform sampler2D resolvedTarget;
uniform sampler2D bloomTarget;

const float SHARPENING = 0.48;
const float BLOOM_SHARE = 0.04;

// A part of the picture that is brighter than this is darkened by a power, so that sunlit walls seen from shade keep their detail.
const float GLARING = 0.42;
const float BURNING_IN = 0.36;

const float VIGNETTE = 0.16; // the share of light lost in the corners
const float GRAIN = 0.006;

// The share that each of two neighbours has in a pixel on an edge, and the steps in brightness over which that grows.
const float EDGE_BLUR = 0.28;
const float FAINTEST_EDGE = 0.09;
const float FULL_EDGE = 0.26;

in vec2 uv;
flat in float exposure;
flat in vec3 balance;
out vec4 result;

#if QUALITY > 0
// Gives back what averaging frames took from the detail, but never beyond the neighbours, which would ring.
vec3 lightAt() {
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
vec4 sceneAt(ivec2 pixel) { return texelFetch(colourTarget, clamp(pixel, ivec2(0), ivec2(frame.sceneSize) - 1), 0); }

// With no TAA, a stepped edge is smoothed by the neighbours along it. They also scale a smaller scene up.
vec3 lightAt() {
    vec2 place = uv * frame.sceneSize;
    ivec2 pixel = ivec2(place);
    vec3 centre = sceneAt(pixel).rgb;
    mat4 ring = mat4(sceneAt(pixel + ivec2(1, 0)), sceneAt(pixel + ivec2(0, 1)), sceneAt(pixel - ivec2(1, 0)), sceneAt(pixel - ivec2(0, 1)));
    vec4 shown = sqrt(min(vec4(ring[0].a, ring[1].a, ring[2].a, ring[3].a) * exposure, 1.0));
    vec2 along = abs(shown.yx - shown.wz);
    float edge = along.x + along.y;
    along *= EDGE_BLUR * saturate((edge - FAINTEST_EDGE) * (1.0 / (FULL_EDGE - FAINTEST_EDGE))) / (edge + 1e-4);
    vec2 offCentre = place - vec2(pixel) - 0.5;
    vec4 shares = max(along.xyxy, vec4(offCentre, -offCentre));
    shares *= 1.0 - 0.5 * min(shares.x + shares.z, shares.y + shares.w);
    return centre * (1.0 - dot(shares, vec4(1.0))) + (ring * shares).rgb;
}
#endif

void main() {
    vec3 light = lightAt();
#if HAS_BLOOM
    vec3 around = textureLod(bloomTarget, uv, 0.0).rgb;
    light = mix(light, around, BLOOM_SHARE) * pow(clamp(luminance(around) * exposure / GLARING, 1.0, 5.0), -BURNING_IN);
#endif
    float offCentre = 2.0 * dot(uv - 0.5, uv - 0.5);
    vec3 shown = develop(light * exposure * (1.0 - VIGNETTE * offCentre * sqrt(offCentre)) * balance);

    shown = drained(shown, offCentre);

    // The grain also keeps the sky from banding.
    float grain = hash3(ivec3(gl_FragCoord.xy, frame.noisePhase)).x - 0.5;
    result = vec4(shown + grain * (QUALITY > 0 ? GRAIN : 0.004), 1.0);
}
