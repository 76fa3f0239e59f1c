// From exposed light to the display's colours: Troy Sobotka's AgX, and the game's grade.
#include "common/frame.glsl"

// AgX mixes the primaries before its curve and parts them after it, so that bright colours fade to white as on film.
const mat3 AGX_INSET = mat3(0.84248, 0.04233, 0.04238, 0.07843, 0.87847, 0.07843, 0.07922, 0.07917, 0.87914);
const mat3 AGX_OUTSET = mat3(1.19688, -0.0529, -0.05297, -0.09802, 1.1519, -0.09804, -0.09903, -0.09896, 1.15107);
const vec2 AGX_STOPS = vec2(-12.47393, 4.02607);
const float MIDDLE_GREY = 0.18;

// Shade is held open with a little less contrast than the sun is given.
const float SHADE_CONTRAST = 1.27;
const float SUN_CONTRAST = 1.35;

// AgX bleaches what is bright, so that gets more of its colour back. Strong paint gets less, or it would look like a toy's.
const float SATURATION = 1.17;
const float SATURATION_IN_SUN = 0.28;
const float SATURATION_OF_PAINT = -0.17;

const vec3 SHADOW_TINT = vec3(0.975, 1.003, 1.0);
const vec3 HIGHLIGHT_TINT = vec3(1.005, 1.0, 0.99);
const vec3 NIGHT_BALANCE = vec3(0.86, 1.0, 1.2); // an eye gets used to the colour of lamps
const vec3 BLACK = vec3(0.01, 0.012, 0.016);

// An eye gets used to this share of the sun's colour, until the sun is so low that its colour is the point.
const float SUN_BALANCE = 0.36;
const float UNBALANCED_SUN = 0.18;
const float BALANCED_SUN = 0.42; // both are sines of its height

vec3 whiteBalance() {
    vec3 hue = (frame.sunColour + 1e-4) / (luminance(frame.sunColour) + 1e-4);
    float share = SUN_BALANCE * smoothstep(UNBALANCED_SUN, BALANCED_SUN, frame.sunDirection.y);
    return mix(pow(clamp(hue, 0.6, 1.4), vec3(-share * (1.0 - frame.lampsOn))), NIGHT_BALANCE, frame.darkness);
}

// A polynomial fit to AgX's curve. Its result is already encoded for the display.
vec3 sigmoid(vec3 x) {
    return (((((15.5 * x - 40.14) * x + 31.96) * x - 6.868) * x + 0.4298) * x + 0.1191) * x - 0.00232;
}

// The light has been through the white balance.
vec3 develop(vec3 light) {
    vec3 stops = log2(max(AGX_INSET * light, 1e-6) * (1.0 / MIDDLE_GREY));
    stops = stops * mix(vec3(SHADE_CONTRAST), vec3(SUN_CONTRAST), saturate(0.3 * stops + 0.6)) + log2(MIDDLE_GREY);
    vec3 shown = AGX_OUTSET * sigmoid(saturate((stops - AGX_STOPS.x) * (1.0 / (AGX_STOPS.y - AGX_STOPS.x))));
    float grey = luminance(shown);
    float strength = 1.0 + largest(-shown) / max(largest(shown), 1e-3);
    float saturation = SATURATION + SATURATION_IN_SUN * smoothstep(0.45, 0.85, grey) + SATURATION_OF_PAINT * smoothstep(0.3, 0.9, strength);
    shown = mix(vec3(grey), shown, saturation - 0.1 * frame.darkness);
    shown *= mix(SHADOW_TINT, HIGHLIGHT_TINT, smoothstep(0.2, 0.75, grey));
#if QUALITY > 0
    if (frame.brightness != 1.0) {
        shown = pow(max(shown, 1e-6), vec3(exp2(1.0 - frame.brightness)));
    }
#else
    // A parabola moves the middle tones about as far as the power does.
    shown = saturate(shown);
    shown += (frame.brightness - 1.0) * shown * (1.0 - shown);
#endif
    return mix(BLACK, vec3(1.0), saturate(shown));
}
