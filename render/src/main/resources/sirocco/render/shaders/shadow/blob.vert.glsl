// One corner of a square that faces the eye and holds a figure's blob shadow. BlobShadowPass.java fills the table.
#include "common/frame.glsl"
#include "common/table.glsl"

uniform sampler2D blobTable;

const vec2 CORNERS[6] = vec2[](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0));

// Metres: how far under the hips its middle is, and half its side.
const float DROP = 0.7;
const float REACH = 0.85;

flat out vec3 hips;

void main() {
    hips = vectorAt(blobTable, gl_VertexID / 6).xyz;
    vec2 corner = REACH * CORNERS[gl_VertexID % 6];
    vec3 position = hips - vec3(0.0, DROP, 0.0) + frame.eyeRight * corner.x + frame.eyeUp * corner.y;
    gl_Position = frame.viewProjection * vec4(position, 1.0);
}
