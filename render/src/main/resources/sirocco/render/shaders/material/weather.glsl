// What time does to a surface: its colour drifts, its coat falls, and dirt, dust and water gather on it.
#include "common/ground.glsl"
#include "common/surface.glsl"
#include "material/layers.glsl"

uniform sampler2D materialWeather;
uniform sampler2D materialGrit;

const float WEATHER_SIZE = 512.0;
const float WEATHER_SPANS = 4.3; // the patterns repeat after so many of the material's textures
const float GRIT_SPANS = 0.137;
const vec3 SOIL = vec3(0.41, 0.38, 0.335); // what dirt multiplies a colour by
const vec3 MOSS = vec3(0.085, 0.105, 0.035);
const vec3 RUST_STAIN = vec3(0.13, 0.066, 0.028);
const float SPLASH_HEIGHT = 0.5; // metres above the street

// The colour of what settles on things, how much of it and of dirt there is beside the desert's, and what turns sand
// into the earth or the silt that drifts here.
#if defined(IN_HARBOUR)
const vec3 DUST = vec3(0.19, 0.185, 0.175);
const float DUSTINESS = 0.7;
const float SOOTINESS = 2.6;
const vec3 DRIFTED = vec3(0.3, 0.35, 0.48);
#elif defined(IN_VILLAGE)
const vec3 DUST = vec3(0.33, 0.3, 0.235);
const float DUSTINESS = 0.55;
const float SOOTINESS = 1.3;
const vec3 DRIFTED = vec3(0.54, 0.57, 0.64);
#else
const vec3 DUST = vec3(0.44, 0.36, 0.255);
const float DUSTINESS = 1.0;
const float SOOTINESS = 1.0;
const vec3 DRIFTED = vec3(1.0);
#endif

// A wall takes the height of its foot from this many metres before it, which at a terrace's edge is the lower ground.
const float FOOT_REACH = 0.35;

// Metres from the map's middle beyond which the broadest pattern is so many times larger, and paints woods and gullies.
const float FAR_COUNTRY = 170.0;
const float COUNTRY_SPANS = 14.0;

// Patterns with a mean of zero and a deviation of one.
struct Weather {
    float mottle; // smooth
    float sheets; // ragged, a metre across on a wall
    float chips; // ragged, a hand across
    float streaks; // upright
    float crumbs; // a finger across; zero on the low preset, as the rest are
    float district; // many metres across
    float tone; // single grains
    vec2 lean; // the same grains' slopes
};

vec4 readPattern(sampler2D patterns, vec2 metres, float period, Footprint footprint) {
    float level = levelOf(footprint, WEATHER_SIZE / period);
    return (textureLod(patterns, metres / period, level) * 255.0 - 128.0) / 40.0;
}

// Each board weathers by itself, and along its grain.
vec2 alongGrain(Finish finish, vec2 metres) {
    float board = floor(metres.x / finish.span * finish.blocks.x);
    return finish.shuffle == SHUFFLE_BOARDS ? vec2(metres.x * 1.5, metres.y * 0.4 + 0.06 * board) : metres;
}

Weather weatherAt(Finish finish, vec2 metres, Footprint footprint, bool country) {
    float period = finish.span * WEATHER_SPANS;
    vec4 near = readPattern(materialWeather, alongGrain(finish, metres), period, footprint);
#if QUALITY == 0
    return Weather(near.x, near.y, near.z, near.w, 0.0, 0.0, 0.0, vec2(0.0));
#else
    vec4 far = readPattern(materialWeather, metres.yx, period * 6.7 * (country ? COUNTRY_SPANS : 1.0), footprint);
    vec4 grit = readPattern(materialGrit, metres, finish.span * GRIT_SPANS, footprint);
    near.xyz = country ? far.xyz : vec3(near.x, near.y * 0.92 + far.z * 0.38, near.z);
    return Weather(near.x, near.y, near.z, near.w, grit.w, far.x, grit.z, grit.xy);
#endif
}

// The value of a pattern that this share of the surface lies below: the logit stands in for the probit.
float quantile(float share) {
    float odds = clamp(share, 1e-4, 1.0 - 1e-4);
    return log(odds / (1.0 - odds)) / 1.7;
}

// A thick coat falls in whole slabs, so its pattern is partly the smooth one. These weigh mottle, sheets and chips.
vec3 lossWeights(Finish finish) {
    return normalize(vec3(finish.chipping < 0.15 ? 0.7 : 0.0, 1.0 - finish.chipping, finish.chipping));
}

// Positive where the coat is gone, in deviations of the pattern.
float lossAt(Finish finish, Weather weather, float wear) {
    float strength = dot(lossWeights(finish), vec3(weather.mottle, weather.sheets, weather.chips)) + weather.crumbs * (0.02 + 0.55 * finish.chipping * finish.chipping);
    return quantile(finish.age + wear * (1.0 - finish.age)) - strength;
}

void mottle(inout Surface surface, Finish finish, Weather weather) {
    float drift = (0.06 * weather.mottle + 0.055 * weather.sheets + 0.05 * weather.district) * finish.mottle;
    surface.albedo *= 1.0 + drift * vec3(0.92, 1.0, 1.1);
#if QUALITY > 0
    surface.albedo *= 1.0 + finish.mottle * finish.porosity * (weather.district - 0.6 * weather.mottle) * vec3(-0.012, 0.0, 0.04);
#endif
    surface.roughness += (0.05 * weather.sheets + 0.03 * weather.chips) * finish.mottle;
}

// Paving is stained in ragged patches with sharp edges: old spills, and the skin that wheels and feet have worn off.
void stain(inout Surface surface, Weather weather) {
    float ragged = 0.3 * weather.chips + 0.12 * weather.crumbs;
    float spilt = smoothstep(0.75, 0.95, 0.8 * weather.sheets + 0.5 * weather.district + ragged);
    float scoured = smoothstep(0.55, 0.7, 0.75 * weather.mottle - 0.6 * weather.sheets + ragged);
    surface.albedo *= (1.0 - vec3(0.16, 0.18, 0.21) * spilt) * (1.0 + 0.09 * scoured);
    surface.roughness += 0.1 * scoured - 0.14 * spilt;
}

// No two slabs of a yard were poured alike.
void pour(inout Surface surface, Finish finish, vec2 metres) {
    vec2 luck = scatter(floor(metres / finish.span));
    surface.albedo *= finish.shuffle == 0 ? (0.78 + 0.36 * luck.x) * (1.0 + (luck.y - 0.4) * vec3(0.09, 0.0, -0.12)) : vec3(1.0);
}

// Each sheet of cladding has faded by itself, and dirt hangs under the lap of the one above.
void lap(inout Surface surface, Finish finish, Weather weather, vec2 metres) {
    vec2 sheet = metres / finish.span * vec2(2.0, 0.8);
    float underLap = fract(sheet.y);
    float dirt = 0.45 * smoothstep(0.985, 0.995, underLap) + 0.3 * smoothstep(0.8 - 0.15 * weather.streaks, 1.3, underLap);
    surface.albedo *= (0.84 + 0.24 * scatter(floor(sheet)).x) * mix(vec3(1.0), SOIL, min(1.8 * dirt, 1.0));
}

// Salt air and soot take the strength out of every colour in a port.
void salt(inout Surface surface) {
    surface.albedo = mix(surface.albedo, luminance(surface.albedo) * vec3(1.05, 1.0, 0.9), 0.08);
}

// Paint on steel fades to chalk in broad patches, and rust runs down it from wherever it is worn.
void corrode(inout Surface surface, Weather weather, float wear, float upright) {
    float chalk = smoothstep(-0.8, 1.6, 0.7 * weather.mottle + 0.5 * weather.district + 0.12 * weather.streaks);
    surface.albedo = mix(surface.albedo, vec3(luminance(surface.albedo) * 1.1 + 0.03), 0.28 * chalk);
    float runs = 0.85 * weather.streaks + 0.4 * weather.sheets + 0.15 * weather.chips + 9.0 * min(wear, 0.16);
    float stained = 0.6 * upright * smoothstep(1.5, 3.2, runs);
    surface.albedo = mix(surface.albedo, RUST_STAIN * (0.7 + 2.0 * luminance(surface.albedo)), stained);
    surface.roughness += 0.12 * chalk + 0.3 * stained - 0.08;
}

// Far land is dark with scrub in ragged patches, and folded more finely than its mesh.
void overgrow(inout Surface surface, Weather weather) {
    float scrub = smoothstep(-0.1, 0.35, 0.8 * weather.sheets + 0.45 * weather.chips);
    surface.albedo *= mix(vec3(1.3, 1.22, 1.05), vec3(0.55, 0.64, 0.55), scrub) * (1.0 + 0.16 * weather.chips);
    surface.normal = normalize(surface.normal + 0.22 * vec3(weather.mottle, 0.0, weather.sheets));
}

// In the village, moss and grass take the joints of paving where few feet pass.
void moss(inout Surface surface, Weather weather, float height) {
#ifdef IN_VILLAGE
    float grown = smoothstep(0.0, 1.5, weather.district + 0.5 * weather.sheets + 0.3 * weather.chips);
    surface.albedo = mix(surface.albedo, MOSS * (1.0 + 0.3 * weather.crumbs), 0.85 * grown * smoothFall(0.55, 0.38, height));
#endif
}

// Rain draws dirt down a wall in streaks. On the level it lies in blots. Either way it is thickest in the hollows.
void soil(inout Surface surface, Finish finish, Weather weather, float grime, float upright, float height) {
    float streaks = 0.58 * weather.streaks + 0.5 * weather.sheets;
    float pattern = mix(0.8 * weather.sheets, streaks, upright) + 0.25 * weather.chips + 0.1 * weather.crumbs;
    float everywhere = 0.22 * SOOTINESS * finish.mottle * smoothstep(1.0 - 0.8 * SOOTINESS, 2.2, pattern - 0.7 * weather.mottle);
    float dirt = saturate(everywhere + grime * (0.85 + 0.42 * pattern + (0.55 - height)));
    surface.albedo *= mix(vec3(1.0), SOIL, dirt * finish.porosity);
    surface.roughness = mix(surface.roughness, 0.85, dirt * 0.5);
}

void cover(inout Surface surface, float dust) {
    dust *= DUSTINESS;
    surface.albedo = mix(surface.albedo, DUST, dust);
    surface.roughness = mix(surface.roughness, 0.92, saturate(1.6 * dust));
    surface.metal *= 1.0 - saturate(1.6 * dust);
}

// Dust settles on what faces up. Rain splashes it up the foot of a wall, over a band of damp.
void dust(inout Surface surface, Finish finish, Weather weather, vec3 position, vec3 normal, float height) {
    float pattern = 0.2 * weather.mottle + 0.14 * weather.chips + 0.08 * weather.crumbs + 1.2 * (0.55 - height);
    float settled = smoothstep(0.3, 0.95, normal.y) * saturate(0.4 + pattern);
    float up = (position.y - groundUnder(position + FOOT_REACH * normal)) / SPLASH_HEIGHT - 0.22 * weather.sheets - 0.06 * weather.chips;
    float wall = 1.0 - abs(normal.y);
#ifdef UNEVEN_GROUND
    wall *= step(-2.0, up); // beyond the map's edge the land may lie far lower
#endif
    surface.albedo *= mix(vec3(1.0), SOIL, 0.34 * finish.porosity * wall * smoothFall(1.7, 1.1, up));
    cover(surface, finish.dust * saturate(settled + wall * smoothFall(1.0, -0.2, up + pattern)));
#if QUALITY > 0
    surface.albedo *= mix(vec3(1.0), SOIL, 0.6 * wall * smoothFall(0.55, -0.1, up + 0.1 * weather.streaks));
#endif
}

// Grime that the ground has beside its vertices'. Under cloud, a quay never quite dries.
float dampnessAt(Weather weather) {
#if defined(IN_HARBOUR) && defined(CLOSED_SKY)
    return 0.68 * smoothstep(-1.2, 0.9, weather.district + 0.45 * weather.mottle);
#else
    return 0.0;
#endif
}

// Water darkens the ground, then fills its hollows, then closes over it.
void flood(inout Surface surface, Weather weather, float grime, vec3 normal, float height) {
    float level = (grime - 0.85) * 4.5 + 0.13 * weather.sheets + 0.04 * weather.chips + 0.55 - height;
    float damp = smoothstep(-0.75, -0.15, level);
    float water = smoothstep(-0.03, 0.05, level);
    surface.albedo *= 1.0 - 0.4 * damp - 0.2 * water;
    surface.roughness = mix(surface.roughness * (1.0 - 0.45 * damp), 0.03, water);
    surface.normal = normalize(mix(surface.normal, normal, water));
    surface.occlusion = mix(surface.occlusion, 1.0, water);
}
