// Blowing dust. It is thin near by, so that an enemy still reads, and hides everything at frame.visibility.
#include "light/probes.glsl"
#include "sky/panorama.glsl"
#include "weather/wind.glsl"

// The optical depth at the visibility, which leaves 3 % of a contrast, and the power of the distance that it grows by.
const float HIDING_DEPTH = 3.5;
const float THICKENING = 1.7;

// The last 3 % go within this share of the visibility to either side, or a lit figure would show through at night.
const float LAST_GLIMPSE = 0.1;

// The share by which a gust thickens the dust half way to the visibility. Gusts never change the visibility itself.
const float GUSTINESS = 0.55;

const vec3 DUST_HUE = vec3(1.06, 0.99, 0.88); // light that it has scattered again and again is deeper in colour

const vec3 TOWN_GLOW = vec3(0.05, 0.028, 0.011); // what the lamps make of it at night

// Metres of still air round an eye that is in a room.
const float ROOM_REACH = 6.0;

// From about -1 to 1.
float gustAt(vec3 position) {
    vec3 blown = position - DOWNWIND * STORM_SPEED * frame.seconds;
    vec3 place = vec3(dot(blown, DOWNWIND), blown.y - 0.5 * frame.seconds, dot(blown, cross(DOWNWIND, vec3(0.0, 1.0, 0.0))));
#if QUALITY > 0
    return clamp(6.5 * (billowAt(place / vec3(70.0, 22.0, 34.0)) - 0.5), -1.0, 1.0);
#else
    vec3 waves = abs(fract(place / vec3(23.0, 7.0, 13.0) + 0.3 * abs(fract(place.yzx / vec3(11.0, 17.0, 31.0)) * 2.0 - 1.0)) * 2.0 - 1.0);
    return dot(waves * waves * (3.0 - 2.0 * waves), vec3(0.9, 0.7, 0.7)) - 1.15;
#endif
}

// The mean of the gusts along so many metres of a way from the eye.
float gustsAlong(vec3 way, float metres) {
    const int SAMPLES = QUALITY == 0 ? 1 : QUALITY == 1 ? 2 : 3;
    float sum = 0.0;
    for (int i = 0; i < SAMPLES; i++) {
        sum += gustAt(frame.eye + way * min(min(metres, frame.visibility), 30.0 * (float(i) + 0.5) / float(SAMPLES)));
    }
    return clamp(sum * inversesqrt(float(SAMPLES)), -1.0, 1.0);
}

// What dust that hides everything gives off.
vec3 dustLight(vec3 way, float gusts) {
    float sunward = square(square(0.5 + 0.5 * dot(way, frame.sunDirection)));
    vec3 light = frame.horizon * (0.72 + 0.3 * saturate(way.y)) + frame.sunColour * (0.07 * sunward + 0.1 * square(square(sunward)));
    light += TOWN_GLOW * frame.lampsOn * (1.0 - 0.6 * saturate(way.y));
    return light * DUST_HUE * (1.0 - gusts * vec3(0.11, 0.15, 0.2));
}

vec4 hazeBefore(vec3 position) {
    float metres = distance(position, frame.eye) + 1e-4;
    vec3 way = (position - frame.eye) / metres;
    float still = ROOM_REACH * probes.shelter;
    float share = max(metres - still, 1e-3) / (frame.visibility - still);
    float gusts = gustsAlong(way, metres);
    float through = exp(-HIDING_DEPTH * pow(share, THICKENING) * (1.0 + 2.0 * GUSTINESS * gusts * max(0.9 - share, 0.0)));
    through *= smoothFall(1.0 + LAST_GLIMPSE, 1.0 - LAST_GLIMPSE, share);

    // Near by, the dust is in the shade of houses or of the roof.
    float lit = mix(0.7 - 0.55 * probes.shelter, 1.0, smoothstep(0.1, 0.8, share));
    return vec4(dustLight(way, gusts) * lit * (1.0 - through), through);
}

float throughHaze(vec3 position) { return hazeBefore(position).a; }
