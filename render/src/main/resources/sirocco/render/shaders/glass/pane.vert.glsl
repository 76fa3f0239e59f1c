// One corner of a pane, and the light there. PanePass.java fills the table.
#include "common/table.glsl"
#include "light/air.glsl"

uniform sampler2D paneTable;

const vec2 CORNERS[6] = vec2[](vec2(-1.0, -1.0), vec2(1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, -1.0), vec2(1.0, 1.0), vec2(-1.0, 1.0));

// The light is looked up this many metres out of the opening, clear of its wall.
const float CLEAR_OF_WALL = 0.5;

out vec3 position;
out vec2 place; // metres from the middle
out vec3 nearLight; // what white would give off on the eye's side, and on the other
out vec3 farLight;
out vec4 haze;
flat out vec3 normal; // towards the eye
flat out vec4 pane; // half its width and height, its own number from 0 to 1, and whether it is broken

void main() {
    int first = gl_VertexID / 6 * 3;
    vec4 middle = vectorAt(paneTable, first);
    vec4 side = vectorAt(paneTable, first + 1);
    normal = vec3(-side.z, 0.0, side.x) / side.w;
    float facing = dot(frame.eye - middle.xyz, normal) < 0.0 ? -1.0 : 1.0;
    normal *= facing;

    // From behind it is mirrored, so that its triangles still face the eye.
    vec2 corner = CORNERS[gl_VertexID % 6] * vec2(facing, 1.0);
    pane = vec4(side.w, middle.w, vectorAt(paneTable, first + 2).xy);
    place = corner * pane.xy;
    position = middle.xyz + side.xyz * corner.x + vec3(0.0, place.y, 0.0);

    vec3 inner = mix(middle.xyz, position, 0.6);
    nearLight = ambientLight(inner + CLEAR_OF_WALL * normal, normal) + localLight(inner + CLEAR_OF_WALL * normal) * (0.3 / PI);
    farLight = ambientLight(inner - CLEAR_OF_WALL * normal, -normal);
    haze = hazeBefore(position);
    gl_Position = frame.viewProjection * vec4(position, 1.0);
    gl_Position.xy += frame.jitter * gl_Position.w;
}
