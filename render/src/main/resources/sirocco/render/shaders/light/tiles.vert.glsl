// Two triangles at the far plane for each tile of the screen, which collapse where no light reaches it.
#include "light/lamps.glsl"

uniform int everywhere;

void main() {
    int tile = gl_VertexID / 6;
    int corner = gl_VertexID % 6;
    corner = corner < 3 ? corner : 6 - corner;
    ivec2 offset = lights.tiles[tile] != uvec4(0u) || everywhere > 0 ? ivec2(corner & 1, corner >> 1) : ivec2(0);
    vec2 screen = vec2(ivec2(tile % LIGHT_TILES.x, tile / LIGHT_TILES.x) + offset) / vec2(LIGHT_TILES);
    gl_Position = vec4(screen * 2.0 - 1.0, 1.0, 1.0);
}
