// The cloud that is being drawn. Cloud.java describes these.
#include "effects/lighting.glsl"

uniform vec4 ball; // centre and radius
uniform vec4 matter; // albedo and density
uniform vec4 state; // heat, decay, churn and a random number
uniform float thrust;

const float BOUND = QUALITY == 0 ? 1.34 : 1.55; // no billow stands out beyond so many radii

// From the high preset up, a cloud shades what lies within a ball on its far side from the sun: its shift and radius.
const float SHADE_SHIFT = QUALITY >= 2 ? 1.2 : 0.0;
const float SHADE_BOUND = BOUND + SHADE_SHIFT;

vec3 shadeCentre() { return ball.xyz - frame.sunDirection * SHADE_SHIFT * ball.w; }

// The sun, all other light and the haze, as columns. A hot cloud takes little local light: its own would flatten it.
mat3x4 cloudLight(vec3 position, vec3 sun) {
    return mat3x4(vec4(sun, 0.0), vec4(ambientOnDust(position, exp(-34.0 * state.x * state.x)), 0.0), hazeBefore(position));
}
