// Depth of field for an eye behind a sight: the weapon's near parts melt, and what is far from the target softens.
#include "common/targets.glsl"

uniform sampler2D resolvedTarget;

const int TAPS = QUALITY >= 3 ? 40 : 26;

// Radii of blur, in screen heights.
const float WEAPON_BLUR = 0.011;
const float WORLD_BLUR = 0.004;

in vec2 uv;
out vec4 result;

// The radius of the blur at a place, and the distance of what is there. The middle of the view always stays sharp.
vec2 blurAt(vec2 place) {
    ivec2 pixel = scenePixel(place);
    float metres = distanceAt(pixel);
    float offCentre = length((place - 0.5) * vec2(frame.displaySize.x / frame.displaySize.y, 1.0));
    float weapon = WEAPON_BLUR * saturate(0.16 / metres) * smoothstep(0.04, 0.3, offCentre);
    float offFocus = saturate(abs(1.0 / metres - 1.0 / frame.focusDistance) * 4.0);
    float world = WORLD_BLUR * (offFocus + 0.45 * offCentre) * smoothstep(0.15, 0.7, offCentre);
    return vec2(frame.defocus * (inHandAt(pixel) ? weapon : world), metres);
}

void main() {
    result = vec4(textureLod(resolvedTarget, uv, 0.0).rgb, 1.0);
    if (frame.defocus < 0.01) {
        return;
    }
    vec2 centre = blurAt(uv);
    vec2 squash = vec2(frame.displaySize.y / frame.displaySize.x, 1.0);
    float spacing = frame.defocus * WEAPON_BLUR / float(TAPS);
    vec2 turn = vec2(1.0, 0.0);
    for (int i = 1; i <= TAPS; i++) {
        float radius = spacing * float(i);
        vec2 place = uv + turn * squash * radius;
        vec2 tap = blurAt(place);

        // What is behind may not blur over what is sharp in front of it.
        float blur = tap.y > centre.y ? min(tap.x, 1.5 * centre.x) : tap.x;
        float covers = smoothstep(radius - spacing, radius + spacing, blur);
        result += vec4(mix(result.rgb / result.a, textureLod(resolvedTarget, place, 0.0).rgb, covers), 1.0);
        turn = goldenTurn(turn);
    }
    result /= result.a;
}
