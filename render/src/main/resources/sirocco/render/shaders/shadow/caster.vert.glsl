#include "geometry/placement.glsl"

uniform mat4 toClip;
uniform float wind; // 0 for a map that is kept

void main() {
#if MOVING
    vec3 position = vec4(vec4(meshPosition, 1.0) * skin(false), 1.0) * instanceRows;
#else
    vec3 position = vec4(meshPosition, 1.0) * instanceRows;
    position = wind > 0.0 ? blown(position, frame.seconds) : position;
#endif
    gl_Position = toClip * vec4(position, 1.0);
}
