// The triangle that covers the screen, with what is the same for all its pixels.
#include "post/film.glsl"

uniform sampler2D exposureTarget;

out vec2 uv;
flat out float exposure;
flat out vec3 balance;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 1.0, 1.0);
    exposure = texelFetch(exposureTarget, ivec2(0), 0).r;
    balance = whiteBalance();
}
