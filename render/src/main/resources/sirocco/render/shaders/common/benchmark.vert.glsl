// Scatters triangles of a pixel or two over the picture, as a distant street does.
#include "common/maths.glsl"

out vec2 uv;

void main() {
    int corner = gl_VertexID % 3;
    uv = hash3(ivec3(gl_VertexID / 3, gl_InstanceID, 0)).xy + 0.006 * vec2(corner & 1, corner >> 1);
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
