// Marches through a ball of billows. The low preset takes its thickness from the ball's chord instead.
#pragma relay
#include "common/targets.glsl"
#include "effects/cloud.glsl"

const float STEPS = QUALITY == 1 ? 16.0 : QUALITY == 2 ? 28.0 : 44.0;
const float SUN_TAPS = 12.0;
const float OPAQUE = 0.02; // the light left at which the march may stop
const float BILLOWS_TO_A_RADIUS = 0.27; // in repeats of the noise
const float DEEPEST_SHADE = 0.6;
const float FIRE_BRIGHTNESS = 20.0;
const float FIRE_ON_SMOKE = 13.0; // what a white-hot core casts on the smoke round it
const float CLEAR_WHEN_HOT = 0.3; // the share of its density that the hottest gas has, so that the core shows through

uniform sampler3D billows;

layout(location = 0, index = 0) out vec4 colour;
#if QUALITY > 0
layout(location = 0, index = 1) out vec4 expected; // see Layering.java
#endif

// What a ray gathers. The light itself is looked up only once, at the mean of the places where it was scattered.
struct Gathered {
    float through;
    float sun;
    float sky;
    vec3 fire;
    vec3 place;
};

// Where a place lies in the noise. A blast draws the billows out into fingers, which round off as it slows.
vec3 drawnOut(vec3 place) { return place * mix(1.0, 1.5 / (0.25 + length(place)), thrust); }

// From 0 in a crease to 1 on a crown. Billows grow outward and roll upward as the cloud churns.
float billow(vec3 place) {
    vec3 at = drawnOut(place) * BILLOWS_TO_A_RADIUS + state.w * vec3(37.0, 17.0, 71.0) - vec3(0.0, 0.25 * state.z, 0.0);
    return textureLod(billows, at, 0.0).r;
}

// Smaller billows on those, about zero.
float fineBillow(vec3 place) {
    return textureLod(billows, place * 3.1 * BILLOWS_TO_A_RADIUS + state.w - vec3(0.0, 0.5 * state.z, 0.0), 0.0).g - 0.55;
}

// How far inside the cloud a place lies, in radii.
float inside(vec3 place, float crown) {
    return 1.1 - 0.12 * thrust + (0.8 + 0.55 * thrust) * (crown - 0.55) - length(place) - state.y * (0.5 * state.y + 0.6 * (1.0 - crown));
}

// The light of soot at a heat, from a dull red through yellow to white.
vec3 fire(float heat) {
    float h = clamp(heat, 0.0, 1.2);
    float hh = h * h;
    return FIRE_BRIGHTNESS * hh * h * (0.25 + 0.75 * h) * vec3(1.0, 0.13 + 0.42 * h, 0.004 + 0.17 * hh * hh);
}

// The middle is hottest. Crowns have met the air and cooled, so at the last fire shows only in the creases.
float heatAt(vec3 place, float crown) {
    vec3 fromCore = place + vec3(0.0, 0.15, 0.0);
    return state.x * (2.5 - 1.5 * length(fromCore)) + 1.3 * (0.53 - crown) * min(2.6 * state.x, 1.0) - 0.14;
}

// Smoke near the flames is lit by them, so that fire fades through brown to grey and has no black rim.
// At night little else lights it, and the flames are drawn dimmer than they are, so their light is given back.
vec3 firelight(float heat) {
    float near = square(saturate(1.2 * heat + 0.5)) + mix(0.09, 0.3, frame.darkness) * saturate(heat + 0.9);
    return matter.rgb * FIRE_ON_SMOKE * square(state.x) * near * (1.0 + frame.darkness) * vec3(1.0, 0.42, 0.12);
}

// The sun that reaches a place past the billow beside it and the body of the cloud.
float sunAt(vec3 place, float sunwardDepth) {
    float toward = dot(place, frame.sunDirection);
    float body = max(sqrt(max(toward * toward + 1.0 - dot(place, place), 0.0)) - toward, 0.0);
    float thick = min(matter.a * ball.w + 1.0, 7.0);
    return exp(-thick * 1.3 * max(sunwardDepth, 0.0)) * (0.15 + 0.85 * exp(-thick * 0.35 * body));
}

void gather(inout Gathered it, vec3 place, float thickness, float crown, float depth, float sunwardDepth) {
    float heat = heatAt(place, crown);
    float share = it.through * (1.0 - exp(-thickness * mix(1.0, CLEAR_WHEN_HOT, saturate(2.0 * heat - 0.3))));
    it.sun += share * (0.05 + sunAt(place, sunwardDepth) * clamp(0.35 + 1.05 * crown + 2.5 * (depth - sunwardDepth), 0.15, 1.1));
    it.sky += share * max(0.3 + 0.95 * crown + 0.2 * place.y, 0.15) * (1.0 + clamp(4.5 * (depth - sunwardDepth), -0.55, 0.7));
    it.fire += share * (fire(heat) + firelight(heat));
    it.place += share * place;
    it.through -= share;
}

float densityAt(float depth) { return matter.a * (1.0 - state.y) * smoothstep(0.0, 0.08 + 0.25 * state.y, depth); }

// The step to where a billow would shade a place from the sun, and from the bright sky round it.
vec3 towardLight() { return normalize(frame.sunDirection + vec3(0.0, 0.5, 0.0)) * 0.1; }

#if QUALITY == 0
// A chord alone would give an edge like cut card, so the rim, in radii, is thinned.
const float RIM = 0.24;
const float THICKEST = 11.0;

Gathered traverse(vec3 start, vec3 ray, float near, float far) {
    float nearest = -dot(start, ray);
    float miss = max(dot(start, start) - nearest * nearest, 0.0);
    vec3 place = start + ray * max(nearest - 0.65 * sqrt(max(1.5 - miss, 0.0) + 0.3), near + 0.2);
    float fine = fineBillow(place);
    float finest = 0.5 * fineBillow(2.7 * place.zyx);
    float crown = 0.17 + 0.7 * billow(place) + 0.3 * (fine + finest);
    float radius = clamp(inside(vec3(0.0), crown) + RIM / 3.0, 0.0, BOUND);
    float halfChord = sqrt(max(radius * radius - miss, 0.0));
    float chord = max(min(nearest + halfChord, far) - max(nearest - halfChord, near), 0.0);
    float depth = radius - sqrt(miss) * step(0.0, nearest);
    float thickness = min(densityAt(0.45 * depth) * chord * ball.w, THICKEST * smoothstep(0.0, 2.0 * RIM, depth));
    float relief = 0.14 * (fine - fineBillow(place + towardLight()));
    float shade = 0.3 * (0.75 - crown);
    Gathered it = Gathered(1.0, 0.0, 0.0, vec3(0.0), vec3(0.0));
    gather(it, place * (0.98 - 0.14 * chord * state.x), thickness, 1.3 * crown - 0.12 + 0.2 * finest, shade + relief, shade - relief);
    return it;
}
#else
const float RELIEF = 1.9; // how deeply the small billows shade one another

float fineBillows(vec3 place) { return fineBillow(place) + (QUALITY >= 2 ? 0.55 * fineBillow(2.7 * place.zyx) : 0.0); }

// Flakes and threads of cooled gas, which give a flame its grain.
float soot(vec3 place) { return QUALITY >= 2 ? 0.42 * fineBillow(4.3 * place.yzx) * min(3.0 * state.x, 1.0) : 0.0; }

Gathered traverse(vec3 start, vec3 ray, float near, float far) {
    Gathered it = Gathered(1.0, 0.0, 0.0, vec3(0.0), vec3(0.0));
    // Strides are long through clear air, and shorter the thicker the smoke that they near.
    float longest = min(2.0 * BOUND / STEPS, (far - near) / 3.0);
    float shortest = clamp(0.45 / (densityAt(1.0) * ball.w + 1e-3), 0.4 * longest, longest);
    float ragged = 0.36 + 0.7 * state.y;
    float along = near + 1.6 * longest * dither(gl_FragCoord.xy);
    while (along < far && it.through > OPAQUE) {
        vec3 place = start + ray * along;
        float crown = billow(place);
        float stride = 1.6 * longest;
        if (inside(place, crown + 0.5 * ragged) > -0.06) {
            float fine = fineBillows(place);
            float depth = inside(place, crown + ragged * fine);
            stride = depth > -0.2 ? shortest : stride;
            if (depth > 0.0) {
                vec3 sunward = place + towardLight();
                float relief = RELIEF * (fineBillows(place + 0.3 * towardLight()) - fine);
                float sunwardDepth = inside(sunward, billow(sunward) + ragged * (fine + relief));
                gather(it, place, densityAt(depth) * stride * ball.w, crown + 0.75 * fine + soot(place), depth, sunwardDepth);
            }
        }
        along += stride;
    }
    return it;
}
#endif

#if QUALITY == 0
in mat3x4 cornerLight;

mat3x4 lightAt(vec3 position) { return cornerLight; }
#else
// One point stands for a deep stretch of smoke, so the edge of a building's shadow is blurred across it.
mat3x4 lightAt(vec3 position) {
    vec3 sun = vec3(0.0);
    for (float tap = dither(gl_FragCoord.yx); tap < SUN_TAPS; tap++) {
        vec2 apart = vec2(cos(2.4 * tap), sin(2.4 * tap)) * sqrt(tap / SUN_TAPS) * 0.3 * ball.w;
        sun += sunInAir(position + frame.eyeRight * apart.x + frame.eyeUp * apart.y);
    }
    return cloudLight(position, sun / SUN_TAPS);
}
#endif

// The share of a surface's light that the cloud takes by standing before the sun.
float shadeOn(vec3 position) {
    vec3 place = (position - ball.xyz) / ball.w;
    float behind = -dot(place, frame.sunDirection);
    vec3 passing = place + frame.sunDirection * max(behind, 0.0);
    float reach = smoothFall(SHADE_BOUND, 0.7 * SHADE_BOUND, distance(position, shadeCentre()) / ball.w);
    float thick = densityAt(1.0) * ball.w * smoothstep(-0.1, 0.5, inside(passing, billow(passing)));
    return DEEPEST_SHADE * reach * (1.0 - exp(-0.6 * thick)) * sunVisibility(position + frame.sunDirection * 0.3);
}

vec4 lit(Gathered it, vec3 ray) {
    float gathered = 1.0 - it.through;
    mat3x4 light = lightAt(ball.xyz + it.place / gathered * ball.w);
    vec3 own = matter.rgb * (light[0].rgb * it.sun * scattered(-ray) + light[1].rgb * it.sky) + it.fire * glowScale();
    return vec4(own * light[2].a + light[2].rgb * gathered, gathered) / max(1.0 - OPAQUE, gathered);
}

void main() {
    vec3 view = viewRay(gl_FragCoord.xy / frame.sceneSize);
    vec3 ray = normalize(view);
    float toSurface = distanceAt(ivec2(gl_FragCoord.xy)) * length(view);
    vec3 start = (frame.eye - ball.xyz) / ball.w;
    float nearest = -dot(start, ray);
    float halfChord = sqrt(max(BOUND * BOUND - dot(start, start) + nearest * nearest, 0.0));
    float near = max(nearest - halfChord, 0.0);
    float far = min(nearest + halfChord, toSurface / ball.w);
    colour = vec4(0.0);
    if (far > near + 1e-3) {
        Gathered it = traverse(start, ray, near, far);
        colour = it.through < 0.999 ? lit(it, ray) : colour;
    }
#if QUALITY >= 2
    colour.a += (1.0 - colour.a) * shadeOn(frame.eye + ray * toSurface) * (1.0 - state.x);
#endif
#if QUALITY > 0
    // Fire changes too fast to be averaged, so TAA is told to expect less than there is.
    expected = vec4(luminance(colour.rgb) / max(colour.a, 1e-4) / (1.0 + 1.5 * state.x));
#endif
}
