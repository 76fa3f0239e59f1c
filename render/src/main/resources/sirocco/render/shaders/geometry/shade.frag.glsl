// Shades the materials on the low preset, once for each pixel. A software renderer shades eight pixels wherever a
// triangle touches one, so in the prepass it would do twice the work.
#pragma relay
#include "geometry/sample.glsl"
#include "geometry/stored.glsl"

uniform usampler2D sampleTarget;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    // Nothing clears the samples, so the sky's are left over from other frames.
    uvec4 words = texelFetch(sampleTarget, pixel, 0) * uint(distanceAt(pixel) != SKY_DISTANCE);
    Fragment fragment = fragmentOfSample(words, positionAt(pixel));
    store(shadeMaterial(fragment, footprintOfSample(words)), fragment, kindOfSample(words));
}
