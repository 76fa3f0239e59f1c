// A quad that covers a ball of bent air.
#include "effects/ball.glsl"

uniform vec4 ball; // centre and radius

void main() { gl_Position = cornerOverBall(vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0, ball.xyz, ball.w); }
