// A quad that covers a cloud and its shadow on the screen: the whole screen once the eye is near it.
#include "effects/cloud.glsl"

#if QUALITY == 0
// The low preset lights a cloud at its corners only.
out mat3x4 cornerLight;

mat3x4 lightToward(vec2 corner) {
    vec3 middle = ball.xyz + vec3(0.0, 0.4 * ball.w, 0.0);
    vec3 outward = (frame.eyeRight * corner.x + frame.eyeUp * (0.5 * corner.y + 0.2)) * ball.w;
    vec3 sun = vec3(0.0);
    for (float i = 0.0; i < 8.0; i++) {
        sun += sunInAir(middle + outward * i / 8.0 + frame.eyeForward * ball.w * (fract(0.618 * i) - 0.7)) / 8.0;
    }
    return cloudLight(middle, sun);
}
#endif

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
    #if QUALITY == 0
    cornerLight = lightToward(corner);
#endif
    gl_Position = vec4(clamp(place, -1.0, 1.0), 0.0, 1.0);
}
