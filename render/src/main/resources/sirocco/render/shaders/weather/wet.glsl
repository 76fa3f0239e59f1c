// What rain does to a surface. It soaks in and darkens it, lies on it as a film, runs down it, and gathers in puddles.
#include "material/weather.glsl"
#include "weather/rings.glsl"
#include "weather/shelter.glsl"

// In the order of Material.
const int MATERIAL_ASPHALT = 5;
const int MATERIAL_SLABS = 30;

const float SOAKED = 0.52; // what water multiplies the colour of a porous surface by
const float FILM_ROUGHNESS = 0.11;
const float RUNNING_ROUGHNESS = 0.36;
const float FILM_SHADE = QUALITY >= 2 ? 0.68 : 0.85; // a film darkens level ground more, and what it mirrors makes up for it

// A wall is as wet as the air this many metres before it is rainy.
const float WALL_REACH = 0.4;

// How wet soldiers and guns are. They stay so under a roof.
const float CARRIED_WET = 0.55;

void soak(inout Surface surface, Finish finish, float wet, float roughness) {
    vec3 deepened = surface.albedo * mix(vec3(1.0), surface.albedo / (largest(surface.albedo) + 1e-3), 0.2);
    surface.albedo = mix(surface.albedo, deepened * SOAKED, wet * sqrt(finish.porosity) * (1.0 - surface.metal));
    surface.roughness = mix(surface.roughness, min(surface.roughness, roughness), wet);
}

void rainOnMoving(inout Surface surface, Finish finish) { soak(surface, finish, CARRIED_WET, FILM_ROUGHNESS); }

void rainOn(inout Surface surface, Finish finish, Weather weather, vec3 position, vec3 normal, float height) {
    float open = openToRain(position + vec3(normal.x, 0.0, normal.z) * WALL_REACH);
#ifdef IN_HARBOUR
    // Water runs in under the cranes.
    open = finish.layer == MATERIAL_SLABS || finish.layer == MATERIAL_ASPHALT ? 1.0 : open;
#endif
    float reached = smoothstep(0.15, 0.7, open * (1.0 + 0.15 * weather.chips));
    float level = smoothstep(0.2, 0.7, normal.y);
    float running = saturate(0.62 + 0.24 * weather.streaks + 0.16 * weather.sheets) * saturate(1.0 + 2.0 * normal.y);
    float film = FILM_ROUGHNESS + 0.03 * weather.sheets + 0.14 * finish.grit * saturate(height - 0.2) + 0.3 * finish.translucency;
    soak(surface, finish, reached * mix(running, 1.0, level), mix(RUNNING_ROUGHNESS, film, level));

    // Hollows a few metres across, in which the joints fill first.
    vec2 place = position.xz + 0.14 * vec2(weather.sheets, weather.mottle);
    float hollow = sin(0.9 * place.x + 1.9 * sin(0.53 * place.y)) * sin(0.77 * place.y + 1.7 * sin(0.41 * place.x));
    float depth = 0.6 * hollow + 0.13 * weather.mottle + 0.1 * weather.sheets + 0.025 * weather.chips + 0.5 * (0.55 - height) - 0.12;
    float lies = step(0.985, normal.y) * step(0.95, open) * step(finish.translucency, 0.0);
    float puddle = smoothstep(-0.06, 0.05, depth) * lies;
    vec2 slope = ringSlope(position);
    surface.albedo *= mix(1.0, FILM_SHADE, reached * level * finish.porosity);
    surface.albedo *= 1.0 - 0.3 * smoothstep(-0.3, 0.1, depth) * lies;
    surface.roughness = mix(surface.roughness, 0.04, puddle);
#if QUALITY == 0
    // With no normal map, the film would be as flat as a puddle.
    surface.normal += reached * level * (0.022 * vec3(weather.chips, 0.0, weather.streaks) + 0.12 * (height - 0.5));
#endif
    surface.normal = normalize(mix(mix(surface.normal, normal, 0.6 * reached * level), vec3(-slope.x, 1.0, -slope.y), puddle));
#if QUALITY > 0
    // Where grains stand out of the film it mirrors less sky, so wet ground is dark between its bright puddles.
    surface.occlusion *= 1.0 - 0.3 * reached * level * finish.porosity * saturate(0.8 - 0.25 * weather.sheets - 0.2 * weather.chips);
#endif
    surface.occlusion = mix(surface.occlusion, 1.0, puddle);
}
