// A quad that covers a cloud and its shadow on the screen: the whole screen once the eye is near it.
#include "effects/cloud.glsl"

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    vec3 offset = shadeCentre() - frame.eye;
    vec2 across = vec2(dot(offset, frame.eyeRight), dot(offset, frame.eyeUp));
    float ahead = dot(offset, frame.eyeForward);
    float radius = SHADE_BOUND * ball.w;
    vec2 place = ahead < -radius ? vec2(2.0) : corner;
    if (ahead > 1.02 * radius) {
        // The slopes of the tangents from the eye to the ball.
        float spare = ahead * ahead - radius * radius;
        place = (across * ahead + corner * radius * sqrt(across * across + spare)) / spare / frame.halfView;
    }
    gl_Position = vec4(clamp(place, -1.0, 1.0), 0.0, 1.0);
}
