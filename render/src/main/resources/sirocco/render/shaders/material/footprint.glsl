// What one pixel covers of a surface. Anisotropic filtering is done here and not by the sampler: shuffled coordinates
// jump, which a sampler takes for distance, and software renderers filter at a slant ten times slower than this.
#include "common/frame.glsl"

// The most reads along a slanted pixel. From frame to frame they shift, so that TAA multiplies them.
#if QUALITY == 0
const float MOST_TAPS = 1.0;
#elif QUALITY == 1
const float MOST_TAPS = 2.0;
#elif QUALITY == 2
const float MOST_TAPS = 3.0;
#else
const float MOST_TAPS = 6.0;
#endif

// The share of a pixel that one read covers. It can be well under 1, since TAA gathers the rest.
const float SHARPNESS = 0.58;

struct Footprint {
    vec2 axis; // its long way, in metres of the surface's coordinates
    float taps;
    float width; // the metres that one read must cover
    float phase; // where among the taps this frame reads, from 0 to 1
    vec3 tangent; // the way of the first coordinate in the world
    vec3 bitangent;
};

vec3 unitOrZero(vec3 v) { return v * inversesqrt(max(dot(v, v), 1e-36)); }

Footprint footprintOf(vec2 uv, vec3 position, vec3 normal) {
    vec2 across = dFdx(uv);
    vec2 up = dFdy(uv);
    Footprint it;
    it.axis = dot(across, across) > dot(up, up) ? across : up;
    float area = across.x * up.y - across.y * up.x;
    float major = max(length(it.axis), 1e-7);
    float minor = max(abs(area) / major, major / 64.0);
#if QUALITY == 0
    it.taps = 1.0;
    it.width = sqrt(major * max(minor, major / 4.0));
    it.phase = 0.5;
    it.tangent = vec3(0.0);
    it.bitangent = vec3(0.0);
#else
    it.taps = clamp(floor(major / minor), 1.0, MOST_TAPS);
    it.width = SHARPNESS * max(minor, major / (2.0 * MOST_TAPS));
    it.phase = mix(0.5, dither(gl_FragCoord.xy), saturate(major / minor / it.taps - 1.0));
    vec3 stepAcross = dFdx(position);
    vec3 stepUp = dFdy(position);
    vec3 tangent = (stepAcross * up.y - stepUp * across.y) * sign(area);
    vec3 bitangent = (stepUp * across.x - stepAcross * up.x) * sign(area);
    it.tangent = unitOrZero(tangent - normal * dot(normal, tangent));
    it.bitangent = unitOrZero(bitangent - normal * dot(normal, bitangent));
#endif
    return it;
}

// The mip level of a texture that has so many texels to a metre.
float levelOf(Footprint footprint, float texelsPerMetre) { return log2(footprint.width * texelsPerMetre); }
