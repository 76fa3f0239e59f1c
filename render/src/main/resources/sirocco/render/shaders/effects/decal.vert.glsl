// The eight corners of each decal's box.
#include "common/frame.glsl"
#include "common/table.glsl"

uniform sampler2D decals;

flat out vec4 centre; // and the radius
flat out vec4 facing; // and the depth
flat out vec4 top; // and the layer, whose fraction is the heat
flat out vec4 paint;

void main() {
    int row = (gl_VertexID >> 3) * 4;
    centre = vectorAt(decals, row);
    facing = vectorAt(decals, row + 1);
    top = vectorAt(decals, row + 2);
    paint = vectorAt(decals, row + 3);
    // The box reaches three times as far behind the plane as before it.
    centre.xyz -= facing.xyz * facing.w;
    facing.w *= 2.0;
    vec3 corner = vec3((ivec3(gl_VertexID) >> ivec3(0, 1, 2)) & 1) * 2.0 - 1.0;
    vec3 side = cross(top.xyz, facing.xyz);
    vec3 position = centre.xyz + (side * corner.x + top.xyz * corner.y) * centre.w + facing.xyz * corner.z * facing.w;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
