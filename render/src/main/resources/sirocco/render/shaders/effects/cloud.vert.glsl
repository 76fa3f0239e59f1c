// A quad that covers a cloud and its shadow on the screen.
#include "effects/ball.glsl"
#include "effects/cloud.glsl"

#if QUALITY == 0
// The low preset lights a cloud at its corners only.
out mat3x4 cornerLight;

mat3x4 lightToward(vec2 corner) {
    vec3 middle = ball.xyz + vec3(0.0, 0.4 * ball.w, 0.0);
    vec3 outward = (frame.eyeRight * corner.x + frame.eyeUp * (0.5 * corner.y + 0.2)) * ball.w;
    vec3 sun = vec3(0.0);
    for (float i = 0.0; i < 8.0; i++) {
        sun += sunInAir(middle + outward * i / 8.0 + frame.eyeForward * ball.w * (fract(0.618 * i) - 0.7)) / 8.0;
    }
    return cloudLight(middle, sun);
}
#endif

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
#if QUALITY == 0
    cornerLight = lightToward(corner);
#endif
    gl_Position = cornerOverBall(corner, shadeCentre(), SHADE_BOUND * ball.w);
}
