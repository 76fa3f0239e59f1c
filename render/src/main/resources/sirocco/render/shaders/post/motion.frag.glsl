// Smears each pixel along the way that it moved while the shutter was open.
#include "common/targets.glsl"

uniform sampler2D resolvedTarget;

const int TAPS = QUALITY >= 3 ? 14 : 10;
const float SHUTTER_SECONDS = 1.0 / 220.0;
const float LONGEST = 0.025; // in screen widths

// The weapon is what the eye rests on, so it is smeared less.
const float HAND_SHARE = 0.1;

in vec2 uv;
out vec4 result;

vec2 smearAt(ivec2 pixel) {
    vec2 smear = motionAt(pixel) * min(SHUTTER_SECONDS / max(frame.dt, 1e-4), 1.0) * (inHandAt(pixel) ? HAND_SHARE : 1.0);
    return smear * min(LONGEST / (length(smear) + 1e-6), 1.0);
}

void main() {
    result = vec4(textureLod(resolvedTarget, uv, 0.0).rgb, 1.0);
    vec2 smear = smearAt(scenePixel(uv));
    if (length(smear * frame.displaySize) < 1.0) {
        return;
    }
    float metres = distanceAt(scenePixel(uv));
    float noise = dither(gl_FragCoord.xy);
    for (int i = 0; i < TAPS; i++) {
        float along = (float(i) + noise) / float(TAPS) - 0.5;
        vec2 place = uv + smear * along;

        // Something nearer only counts if it moved far enough itself to have been here.
        ivec2 pixel = scenePixel(place);
        bool counts = distanceAt(pixel) > 0.9 * metres || length(smearAt(pixel)) > 2.0 * abs(along) * length(smear);
        result += counts ? vec4(textureLod(resolvedTarget, place, 0.0).rgb, 1.0) : vec4(0.0);
    }
    result /= result.a;
}
