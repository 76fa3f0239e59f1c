// Ground-truth ambient occlusion, after Jimenez and others, and the short shadows that the shadow maps miss.
#pragma relay
#include "common/targets.glsl"

const int SLICES = QUALITY >= 2 ? 3 : 2;
const int STEPS = QUALITY >= 3 ? 7 : QUALITY == 2 ? 5 : 4;

// Metres within which things occlude. The probes know of what is farther.
const float RADIUS = 2.0;
const float HAND_RADIUS = 0.09;
const float MAX_SCREEN_RADIUS = 0.24; // in screen heights

// Above 1 it makes up for what is hidden from the eye, which cannot occlude.
const float STRENGTH = 1.85;
const float HAND_STRENGTH = 1.5;

const int CONTACT_STEPS = 8;

out vec2 result;

// In the eye's terms: right, up and towards the eye.
vec3 viewPositionAt(vec2 point) {
    ivec2 pixel = clamp(ivec2(point), ivec2(0), ivec2(frame.sceneSize) - 1);
    vec2 slope = ((vec2(pixel) + 0.5) / frame.sceneSize * 2.0 - 1.0 - frame.jitter) * frame.halfView;
    return vec3(slope, -1.0) * distanceAt(pixel);
}

vec3 toView(vec3 direction) { return direction * mat3(frame.eyeRight, frame.eyeUp, -frame.eyeForward); }

// The cosine, from the way to the eye, of the highest thing along a line of the screen.
float horizon(vec3 centre, vec3 toEye, vec2 line, float lowest, float radius, float noise) {
    float highest = lowest;
    for (int i = 0; i < STEPS; i++) {
        float share = square((float(i) + noise) / float(STEPS));
        vec3 offset = viewPositionAt(gl_FragCoord.xy + line * share + normalize(line) * 1.3) - centre;
        float metres = length(offset) + 1e-6;
        highest = max(highest, mix(dot(offset, toEye) / metres, lowest, saturate(2.0 * metres / radius - 1.0)));
    }
    return clamp(highest, -1.0, 1.0);
}

float arc(float angle, float tilt) { return cos(tilt) + 2.0 * angle * sin(tilt) - cos(2.0 * angle - tilt); }

float openness(vec3 centre, vec3 normal, float radius, vec2 noise) {
    vec3 toEye = normalize(-centre);
    float pixels = clamp(0.5 * radius / (-centre.z * frame.halfView.y), 0.01, MAX_SCREEN_RADIUS) * frame.sceneSize.y;
    float seen = 0.0;
    float whole = 1e-5;
    for (int slice = 0; slice < SLICES; slice++) {
        float turn = (float(slice) + noise.x) * PI / float(SLICES);
        vec3 along = vec3(cos(turn), sin(turn), 0.0);
        vec3 side = normalize(along - toEye * dot(along, toEye));
        vec2 flattened = vec2(dot(normal, side), max(dot(normal, toEye), 1e-3));
        float tilt = atan(flattened.x, flattened.y);
        float phase = fract(noise.y + 0.618 * float(slice));
        float ahead = acos(horizon(centre, toEye, along.xy * pixels, -sin(tilt), radius, phase));
        float behind = -acos(horizon(centre, toEye, -along.xy * pixels, sin(tilt), radius, phase));
        seen += length(flattened) * (arc(ahead, tilt) + arc(behind, tilt));
        whole += length(flattened) * (arc(tilt + 0.5 * PI, tilt) + arc(tilt - 0.5 * PI, tilt));
    }
    return saturate(seen / whole) + 1e-4;
}

// Looks a short way towards the sun for something on screen that is in the way.
float clearOfContact(vec3 centre, vec3 normal, float noise) {
    float pixel = -centre.z * 2.0 * frame.halfView.y / frame.sceneSize.y;
    float reach = 0.06 + 0.016 * -centre.z;
    vec3 toSun = toView(frame.sunDirection);
    vec3 start = centre + normal * 1.5 * pixel;
    for (int i = 0; i < CONTACT_STEPS; i++) {
        vec3 point = start + toSun * reach * (float(i) + noise) / float(CONTACT_STEPS);
        vec2 screen = (point.xy / (-point.z * frame.halfView) + frame.jitter) * 0.5 + 0.5;
        vec3 there = viewPositionAt(screen * frame.sceneSize);
        float behind = there.z - point.z;
        if (behind > 0.0 && behind < 0.6 * reach && dot(there - centre, normal) > pixel) {
            return smoothstep(0.5, 1.0, (float(i) + noise) / float(CONTACT_STEPS));
        }
    }
    return 1.0;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    result = vec2(1.0);
    if (distanceAt(pixel) == SKY_DISTANCE) {
        return;
    }
    bool inHand = inHandAt(pixel);
    vec3 normal = toView(meshNormalAt(pixel));
    normal = inHand ? normalize(normal * vec3(1.0, 1.0, frame.handZoom)) : normal;
    vec3 centre = viewPositionAt(gl_FragCoord.xy);
    vec2 noise = vec2(dither(gl_FragCoord.xy), dither(gl_FragCoord.yx + vec2(17.0, 59.0)));
    result.x = pow(openness(centre * 0.999, normal, inHand ? HAND_RADIUS : RADIUS, noise), inHand ? HAND_STRENGTH : STRENGTH);
    if (QUALITY >= 2 && !inHand && dot(normal, toView(frame.sunDirection)) > 0.0) {
        result.y = clearOfContact(centre, normal, noise.y);
    }
}
