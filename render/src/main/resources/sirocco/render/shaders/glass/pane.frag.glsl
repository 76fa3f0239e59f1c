// A pane in its sash: it mirrors a little, is dusty at its edges, and leaves teeth round the frame when it breaks.
#include "light/brdf.glsl"
#include "shadow/sun.glsl"

const float REFLECTANCE = 0.11; // of its two faces together, seen square on
const float ABSORBED = 0.08;
const vec3 GLASS_HUE = vec3(0.85, 1.0, 0.98);
const vec3 FILM = vec3(0.5, 0.47, 0.42);
const float FILM_ALL_OVER = 0.035;
const float FILM_AT_EDGES = 0.12;

// A true reflection would hide a dark room from people, and not from bots. So it fades with the light behind the pane.
const float AGAINST_A_DARK_ROOM = 1.0;
const float FAINTEST = 0.1;

// Metres.
const float SASH = 0.045;
const float BAR = 0.022;
const float WIDEST_LIGHT = 0.75; // of one sheet between bars
const float TOOTH_WIDTH = 0.17;
const float LONGEST_TOOTH = 0.26;

const vec3 PAINT = vec3(0.34, 0.32, 0.28);

in vec3 position;
in vec2 place;
in vec3 nearLight;
in vec3 farLight;
in vec4 haze;
flat in vec3 normal;
flat in vec4 pane;

out vec4 result;

// How far the glass still reaches in from an edge, so many metres along it.
float toothAt(float along, int edge) {
    float scaled = along / TOOTH_WIDTH + 0.35 * sin(along * 9.0 + pane.z * 40.0);
    vec3 luck = hash3(ivec3(floor(scaled), edge, pane.z * 4096.0));
    float tip = 0.1 + 0.8 * luck.y;
    float within = fract(scaled);
    return 0.012 + LONGEST_TOOTH * luck.x * luck.x * min(within / tip, (1.0 - within) / (1.0 - tip));
}

// Metres by which a point is inside what is left of a broken pane.
float insideRemains(vec2 toEdge) {
    return max(toothAt(place.y, place.x < 0.0 ? 0 : 1) - toEdge.x, toothAt(place.x, place.y < 0.0 ? 2 : 3) - toEdge.y);
}

// Roofs against the sky, since nothing on screen is behind the eye. No sheet is quite flat, so they waver.
vec3 mirroredLight(vec3 way) {
    float bearing = way.x * normal.z - way.z * normal.x;
    float roofs = 0.1 + 0.09 * sin(5.0 * bearing + 30.0 * pane.z) + 0.05 * smoothstep(-0.2, 0.2, sin(13.0 * bearing));
    float outdoors = saturate(2.5 * luminance(nearLight) / luminance(frame.hazeColour));
    vec3 street = nearLight * (0.8 + 0.25 * sin(9.0 * bearing + 6.0 * way.y));
    return mix(street, 1.1 * frame.hazeColour, outdoors * smoothstep(-0.03, 0.03, way.y - roofs));
}

void main() {
    float pixel = max(length(fwidth(place)), 1e-4) * 0.7;
    vec2 toEdge = pane.xy - SASH - abs(place);
    vec2 sheet = 2.0 * pane.xy / ceil(2.0 * pane.xy / WIDEST_LIGHT);
    vec2 cell = (place + pane.xy) / sheet;
    vec2 toBar = (0.5 - abs(fract(cell) - 0.5)) * sheet - 0.5 * BAR;
    float whole = 1.0 - pane.w;
    float bars = whole * saturate(0.5 - min(toBar.x, toBar.y) / pixel) * min(BAR / pixel, 1.0);
    float wood = max(bars, saturate(0.5 - min(toEdge.x, toEdge.y) / pixel));

    float remains = insideRemains(toEdge);
    float glass = max(whole, saturate(0.5 + remains / pixel));
    float fracture = pane.w * (0.14 + 0.5 * saturate(1.0 - remains / (0.004 + pixel)));

    vec3 toEye = normalize(frame.eye - position);
    vec3 tilt = hash3(ivec3(cell, pane.z * 4096.0)) - 0.5;
    vec3 bent = normalize(normal + 0.03 * tilt + 0.006 * sin(place.yxy * vec3(11.0, 7.0, 5.0) + 20.0 * tilt));
    float fresnel = mix(REFLECTANCE, 1.0, square(square(1.0 - saturate(dot(normal, toEye)))));
    vec3 sun = frame.sunColour * sunVisibility(position);
    float sunFacing = dot(normal, frame.sunDirection);
    Reflector polish = reflectorOf(Surface(vec3(0.0), bent, 0.14, 0.0, 1.0, 0.0, 0.0), toEye);
    float faintness = clamp(AGAINST_A_DARK_ROOM * luminance(farLight) / (luminance(nearLight) + 1e-5), FAINTEST, 1.0);
    vec3 mirror = mix(faintness, 1.0, max(fresnel, pane.w)) * fresnel * GLASS_HUE * mirroredLight(reflect(-toEye, bent)) + min(sun * reflected(polish, frame.sunDirection), 30.0);

    float runs = 0.75 + 0.25 * sin(31.0 * place.x + 2.0 * sin(12.0 * place.x + 3.0 * place.y));
    float nearEdge = exp(-20.0 * max(min(toBar.x, toBar.y), 0.0)) * (1.3 - fract(cell.y));
    float film = saturate(runs * (faintness * FILM_ALL_OVER + whole * FILM_AT_EDGES * nearEdge) + fracture);
    vec3 onFilm = mix(FILM, 0.6 * GLASS_HUE, pane.w) * (0.7 * nearLight + 0.5 * farLight + sun * abs(sunFacing) * (0.6 / PI));

    vec4 shown = glass * mix(vec4(mirror, fresnel + ABSORBED * (1.0 - fresnel)), vec4(onFilm, 1.0), film);
    shown = mix(shown, vec4(PAINT * (0.8 * nearLight + 0.08 * farLight + sun * saturate(sunFacing) / PI), 1.0), wood);
    result = vec4(shown.rgb * haze.a + haze.rgb * shown.a, shown.a);
}
