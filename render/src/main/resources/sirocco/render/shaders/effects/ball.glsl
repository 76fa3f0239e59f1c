// Places a quad over a ball.
#include "common/frame.glsl"

// A corner of the rectangle that covers a ball on the screen: the whole screen once the eye is near it.
vec4 cornerOverBall(vec2 corner, vec3 centre, float radius) {
    vec3 offset = centre - frame.eye;
    vec2 across = vec2(dot(offset, frame.eyeRight), dot(offset, frame.eyeUp));
    float ahead = dot(offset, frame.eyeForward);
    vec2 place = ahead < -radius ? vec2(2.0) : corner;
    if (ahead > 1.02 * radius) {
        // The slopes of the tangents from the eye to the ball.
        float spare = ahead * ahead - radius * radius;
        place = (across * ahead + corner * radius * sqrt(across * across + spare)) / spare / frame.halfView;
    }
    return vec4(clamp(place, -1.0, 1.0), 0.0, 1.0);
}
