// Lights what the prepass drew, with one model for the street, the soldiers and the weapon in hand.
#pragma relay
#include "common/targets.glsl"
#include "light/brdf.glsl"
#include "light/edges.glsl"
#include "light/haze.glsl"
#include "light/lamps.glsl"
#include "light/probes.glsl"
#include "light/shafts.glsl"
#include "shadow/sun.glsl"
#include "sky/surroundings.glsl"
#include "weather/sheen.glsl"

uniform sampler2D occlusionTarget;
uniform sampler2D reflectionTarget;

// The weapon takes its light from this share of the way out from the eye, since its muzzle may be inside a wall.
const float HAND_REACH = 0.4;

// A dark gun would sink into black in a room, so there it gets this much more of the indirect light.
const float HAND_FILL_IN_ROOMS = 0.9;

// Under cloud a figure takes only this share of the haze, so that it stays darker than what is as far off.
const float HAZE_ON_FIGURES = 0.35;

// Probes are too coarse to model bumps, so a bump's side towards the bright part of the sky is lit this much more.
const float RELIEF_IN_SHADE = 1.1;

// In a room by day, this share of the bounced light's colour is exchanged for that of the sky in the windows.
const float WINDOW_FILL = 0.55;
const vec3 WINDOW_HUE = vec3(0.88, 1.0, 1.22);

// An eye opens to each dark corner as it looks there, and a picture cannot. So by day dim light is raised by this power.
const float SHADE_LIFT = 0.27;
const float OPEN_SHADE = 0.8; // in skies; brighter light is left alone
const float DEEPEST_LIFTED = 0.2;

// What dirt multiplies a colour by, deep in a corner.
const vec3 CORNER_DIRT = vec3(0.66, 0.6, 0.52);

// The land beyond a level is all in the open, and would burn out beside its streets. It dims between these metres.
const float FAR_LAND_SHOWN = 0.68;
const float NEAR_LAND = 90.0;
const float FAR_LAND = 240.0;

// The share of the sun that the ambient occlusion keeps out. Under cloud it is as wide as the sky, so all of it.
#ifdef CLOSED_SKY
const float SUN_OCCLUDED = 1.0;
#else
const float SUN_OCCLUDED = 0.35;
#endif

out vec4 result;

struct Point {
    vec3 position;
    vec3 litFrom; // where the light is looked up
    vec3 meshNormal;
    bool inHand;
    float noise;
};

vec3 fromSun(Reflector reflector, Point point, float unblocked) {
    float facing = dot(point.meshNormal, frame.sunDirection);
    float lit = reflector.translucency > 0.0 || QUALITY == 0 ? unblocked : unblocked * saturate(facing * 14.0);
    if (lit == 0.0 || (facing < 0.0 && reflector.translucency == 0.0)) {
        return vec3(0.0);
    }
    lit *= sunOnSurface(point.litFrom, point.meshNormal, point.inHand, point.noise);
#if QUALITY > 0
    if (point.inHand) {
        lit *= sunOnHand(point.position, point.meshNormal, point.noise);
    }
#endif
#ifdef CLOSED_SKY
    reflector.roughness = max(reflector.roughness, 0.55); // the light is wide, so it gleams and never glints
#endif
    return frame.sunColour * lit * reflected(reflector, frame.sunDirection);
}

// Light that is kept out of a corner partly comes back off its walls, by the fit of Jimenez and others.
vec3 withBounces(float open, vec3 albedo) {
    if (QUALITY == 0) {
        return vec3(open);
    }
    vec3 curve = ((2.0404 * albedo - 0.3324) * open + 0.6417 - 4.7951 * albedo) * open + 2.7552 * albedo + 0.6903;
    return max(vec3(open), curve * open);
}

// The open sky's reflection, dimmed and tinted to the light that the probes find in that direction.
vec3 mirroredLight(Reflector reflector, Ambient ambient) {
    vec3 way = reflect(-reflector.toEye, reflector.normal);
    vec3 light = ambientOn(ambient, way);
#if QUALITY > 0
    if (reflector.roughness < 0.7) {
        vec3 detail = surroundings(way, reflector.roughness) / (surroundings(way, 1.0) + 1e-5);
        light *= mix(min(detail, 6.0), vec3(1.0), smoothstep(0.55, 0.7, reflector.roughness));
    }
#else
    light *= 1.0 + clamp((way.y - 0.1) / square(reflector.roughness), -0.6, 0.6) * (1.0 - reflector.roughness);
#endif
    return light;
}

// What a white surface gives off in the light of the sky and of other surfaces.
vec3 fillOn(Ambient ambient, vec3 normal, vec3 meshNormal) {
    vec3 light = ambientOn(ambient, normal);
    float daylit = luminance(meanOf(ambient)) / luminance(frame.hazeColour);
    float inRoom = smoothFall(0.25, 0.08, daylit) * (1.0 - frame.lampsOn);
    light = mix(light, luminance(light) * WINDOW_HUE, WINDOW_FILL * inRoom);
    light *= pow(clamp(daylit, DEEPEST_LIFTED, OPEN_SHADE) / OPEN_SHADE, -SHADE_LIFT * (1.0 - frame.lampsOn));
#if QUALITY > 0
    vec3 brightest = normalize(vec3(frame.sunDirection.x, 1.0, frame.sunDirection.z));
    light *= max(1.0 + RELIEF_IN_SHADE * dot(normal - meshNormal, brightest), 0.3);
#endif
    return light;
}

vec3 fromAmbient(Reflector reflector, Point point, float open, ivec2 pixel) {
    Ambient ambient = ambientAt(point.litFrom, point.inHand ? vec3(0.0) : point.meshNormal, reflector.normal, QUALITY > 0);
    vec3 diffuse = reflector.diffuse * fillOn(ambient, reflector.normal, point.meshNormal) * withBounces(open, reflector.diffuse);
    diffuse += 0.6 * transmitted(reflector) * ambientOn(ambient, -reflector.normal);
    float openToMirror = mix(saturate(1.5 * open), open * open, reflector.roughness);
    vec3 mirror = mirroredLight(reflector, ambient) * openToMirror;
#if HAS_REFLECTIONS
    vec4 traced = texelFetch(reflectionTarget, pixel, 0);
    mirror = mirror * (1.0 - traced.a) + traced.rgb;
#elif defined(RAINING)
    mirror = inWetGround(mirror, reflector, point.position, meanOf(ambient), point.inHand ? 0.0 : point.meshNormal.y, point.noise);
#endif
    vec3 light = diffuse + mirror * mirrored(reflector);
#if QUALITY > 0
    light *= point.inHand ? 1.0 + HAND_FILL_IN_ROOMS * probes.shelter : 1.0;
#endif
    return light;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    Surface surface = surfaceAt(pixel);
    vec3 position = truePositionAt(pixel);
    bool inHand = inHandAt(pixel);
    vec3 litFrom = inHand ? mix(frame.eye, position, HAND_REACH) : position;
    Point point = Point(position, litFrom, meshNormalAt(pixel), inHand, dither(gl_FragCoord.xy));
#if QUALITY >= 2
    roundEdges(surface, pixel, position, point.meshNormal);
#endif
    Reflector reflector = reflectorOf(surface, normalize(frame.eye - position));
#if HAS_AMBIENT_OCCLUSION
    vec2 unblocked = texelFetch(occlusionTarget, pixel, 0).rg;
    reflector.diffuse *= mix(vec3(1.0), CORNER_DIRT, kindAt(pixel) == KIND_STREET ? smoothFall(0.75, 0.15, unblocked.x) : 0.0);
#else
    vec2 unblocked = vec2(1.0);
#endif

    // Cracks too small for any shadow map still shade themselves when the sun rakes them.
    float outOfCracks = saturate(abs(dot(surface.normal, frame.sunDirection)) + 2.0 * square(surface.occlusion) - 0.75);
    vec3 light = fromSun(reflector, point, unblocked.y * outOfCracks * mix(1.0, unblocked.x, SUN_OCCLUDED))
        + fromAmbient(reflector, point, unblocked.x * surface.occlusion, pixel)
        + surface.albedo * surface.emission;
#if QUALITY == 0
    light += (reflector.diffuse + reflector.specular) * firstLightsOn(position, surface.normal) / PI;
#endif
    light *= mix(1.0, FAR_LAND_SHOWN, smoothstep(NEAR_LAND, FAR_LAND, distance(position, frame.eye)));
    vec4 haze = hazeBefore(position);
#ifdef CLOSED_SKY
    haze = mix(vec4(0.0, 0.0, 0.0, 1.0), haze, abs(kindAt(pixel) - KIND_MOVING) < 0.1 ? HAZE_ON_FIGURES : 1.0);
#endif
    result = withLuminance(light * haze.a + haze.rgb + shaftsAt(pixel));
}
