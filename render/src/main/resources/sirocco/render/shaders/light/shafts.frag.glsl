// Walks from the eye to each surface, and adds up the dust that the sun shines on.
#pragma relay
#include "common/ground.glsl"
#include "common/targets.glsl"
#include "light/probes.glsl"
#include "shadow/sun.glsl"

const int STEPS = QUALITY >= 3 ? 32 : 20;
const float FARTHEST = 70.0;

// The dust of the street, in multiples of the haze, and the height over which it thins.
const float STREET_DUST = 0.4;
const float DUST_HEIGHT = 14.0;

// The dust of a room, per metre, and the distance at which it is taken to end.
const float ROOM_DUST = 0.028;
const float ROOM_SIZE = 7.0;

in vec2 uv;
out float result;

float dustAt(vec3 position, float metres) {
    vec3 drift = position * vec3(0.5, 0.8, 0.5) + frame.seconds * vec3(-0.25, 0.04, 0.2);
    float wisps = 1.0 + 0.35 * sin(drift.x + 1.7 * sin(drift.z + drift.y)) * sin(drift.y + 1.3 * sin(drift.z - drift.x));
    float street = STREET_DUST * frame.hazeDensity * exp(-max(position.y - groundUnder(position), 0.0) / DUST_HEIGHT);
    return wisps * (street + ROOM_DUST * probes.shelter * smoothFall(ROOM_SIZE, 0.6 * ROOM_SIZE, metres));
}

void main() {
    vec3 ray = viewRay(uv);
    float reach = min(length(ray) * distanceAt(ivec2(gl_FragCoord.xy)), FARTHEST);
    vec3 way = normalize(ray);
    float noise = dither(gl_FragCoord.xy);
    float sum = 0.0;
    for (int i = 0; i < STEPS; i++) {
        // Steps grow with distance, as what they cross shrinks on screen.
        float share = (float(i) + noise) / float(STEPS);
        float metres = reach * share * (0.4 + 0.6 * share);
        vec3 position = frame.eye + way * metres;
        sum += (0.4 + 1.2 * share) * dustAt(position, metres) * sunVisibility(position);
    }
    result = sum * reach / float(STEPS);
}
