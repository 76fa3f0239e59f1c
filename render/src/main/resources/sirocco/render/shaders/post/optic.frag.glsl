// What an optic does to the picture. Lengths are halves of the picture's height, and OpticWindow.java describes the rest.
#pragma relay
#include "common/targets.glsl"

uniform sampler2D surroundTarget;
uniform sampler2D exposureTarget;

uniform vec4 window; // its middle and its half size
uniform vec2 mark;
uniform vec4 state; // presence, the radius of its corners, whether the mark is seen, and whether it is a scope

// The share of light that the glass keeps back, and what its coating mirrors, as the display shows it.
const float GLASS_LOSS = 0.2;
const vec3 COATING = vec3(0.002, 0.011, 0.016);
const vec3 RIM_COATING = vec3(0.012, 0.035, 0.085);

// A dot hides what is behind it, since red light that is only added to a sunlit wall turns white.
const float DOT_RADIUS = 0.0115;
const vec3 DOT = vec3(1.0, 0.0, 0.0);
const vec3 DOT_CORE = vec3(2.2, 0.07, 0.03);

// In a scope's radii: where the view beside it begins, behind the eyepiece's rim.
const float BESIDE = 1.16;

// How many times as far as the reticle the shadow of the tube moves, when the eye is off its axis.
const float SHADOW_SWING = 3.0;

const int SURROUND_TAPS = QUALITY > 0 ? 8 : 2;

in vec2 uv;
out vec4 result; // premultiplied

// At night there is little for the coating to mirror.
float glassLight() { return 1.0 - 0.85 * frame.darkness; }

// The eye is focused through the scope, so what it sees beside that is soft.
vec3 surround() {
    vec2 texel = 1.0 / vec2(textureSize(surroundTarget, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < SURROUND_TAPS; i++) {
        float turn = 2.0 * PI * (float(i) + 0.25) / float(SURROUND_TAPS);
        float reach = QUALITY > 0 && i % 2 == 0 ? 1.3 : 0.6;
        sum += textureLod(surroundTarget, uv + texel * reach * vec2(cos(turn), sin(turn)), 0.0).rgb;
    }
    return sum / float(SURROUND_TAPS);
}

vec4 throughScope(vec2 place, bool inHand, float exposure) {
    float radii = length(place - window.xy) / window.z;
    if (radii > BESIDE) {
        return inHand ? vec4(0.0) : vec4(surround(), 1.0);
    }
    float offAxis = length(place - window.xy - SHADOW_SWING * (mark - window.xy)) / window.z;
    float open = (1.0 - smoothstep(0.84, 1.04, offAxis)) * (1.0 - smoothstep(0.965, 0.985, radii));
    float fringe = smoothstep(0.74, 0.97, radii);
    float kept = open * (1.0 - 0.22 * radii * radii);
    return vec4(open * mix(0.3 * COATING, 0.3 * RIM_COATING, fringe) * glassLight() / exposure, 1.0 - kept);
}

vec4 throughDot(vec2 place, bool inHand, float exposure) {
    vec2 corner = abs(place - window.xy) - window.zw + state.y;
    float edge = (length(max(corner, 0.0)) + min(max(corner.x, corner.y), 0.0) - state.y) / window.w;
    vec4 glass = vec4(0.0);
    if (edge < 0.0 && !inHand) {
        float rim = smoothstep(-0.45, 0.0, edge) * saturate(0.55 + 0.6 * (place.y - window.y) / window.w);
        glass = vec4(mix(COATING, RIM_COATING, rim) * glassLight() / exposure, GLASS_LOSS + 0.25 * rim) * state.x;
    }
    float radii = length(place - mark) / max(DOT_RADIUS, 2.6 / frame.sceneSize.y);
    float covers = state.z * state.x * max(1.0 - smoothstep(0.7, 1.25, radii), 0.3 * exp(-0.55 * radii * radii));
    return mix(glass, vec4(mix(DOT_CORE, DOT, smoothstep(0.1, 0.6, radii)) / exposure, 1.0), covers);
}

void main() {
    vec2 place = (uv * 2.0 - 1.0 - frame.jitter) * vec2(frame.displaySize.x / frame.displaySize.y, 1.0);
    bool inHand = inHandAt(ivec2(gl_FragCoord.xy));
    float exposure = frame.age > 0.0 ? max(texelFetch(exposureTarget, ivec2(0), 0).r, 1e-3) : 1.0;
    result = state.w > 0.0 ? throughScope(place, inHand, exposure) : throughDot(place, inHand, exposure);
}
