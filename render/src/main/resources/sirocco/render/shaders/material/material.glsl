// Turns a point of a mesh into a surface that can be lit. MaterialLibrary.java shares everything that it reads.
#include "material/room.glsl"
#include "material/weather.glsl"
#include "weather/wet.glsl"

const vec3 STEEL = vec3(0.44);
const float COAT_EDGE = 0.06; // the width of a coat's broken edge, in deviations of the pattern of wear

const float COAT_DEPTH = 0.022; // metres of plaster
const float CLADDING_RELIEF = 0.025; // metres; no other steel is ribbed so deeply
const vec3 SUNKEN_SETTS = vec3(0.5, 0.58, 0.72); // turns the setts under a harbour's roads to granite
const float BLEEDING = 0.5; // only steel stains its paint over more deviations than this

const float WINDOW_REFLECTANCE = 0.13; // of two panes together
const float ROOM_DAYLIGHT = 0.45; // what a wall just inside a window gives off, in skies

const float BEHIND_A_CABLE = 0.22; // in skies

// Edges are knocked: they lose their paint, and are rubbed pale. An edge turns by so many radians a metre.
const float EDGE_WEAR = 0.45;
const float EDGE_PALING = 0.45;
const float GENTLE_TURN = 14.0;
const float SHARP_TURN = 50.0;

// A road breaks up where it is damp: this share of it is gone between these two amounts of grime.
const float BROKEN_ROAD = 0.55;
const float SOUND_GRIME = 0.2;
const float BROKEN_GRIME = 0.6;

struct Fragment {
    int material;
    vec2 uv; // in metres
    vec3 position;
    vec3 normal; // of unit length, on the side that is seen
    vec3 colour;
    float wear;
    float grime;
    bool moving; // dust does not settle on it
};

float patchOf(Weather weather) {
    return floor(1.3 * weather.mottle + 0.12 * weather.chips + 0.05 * weather.tone + 0.6 * weather.district);
}

Texel readMaterial(Finish finish, Fragment fragment, Weather weather, Footprint footprint) {
    // No mason lays a course quite straight.
    vec2 metres = fragment.uv;
    metres.y += finish.shuffle == SHUFFLE_BLOCKS ? weather.mottle * finish.relief * finish.relief * 12.0 : 0.0;
#if QUALITY > 0
    metres.y += finish.shuffle == SHUFFLE_BLOCKS && fragment.normal.y > 0.9 ? weather.district * finish.relief * finish.relief * 90.0 : 0.0;
#endif
#if QUALITY >= 2
    metres = parallax(finish, metres, patchOf(weather), footprint, frame.eye - fragment.position, fragment.normal);
#endif
    return readLayer(finish, metres, patchOf(weather), footprint);
}

// The same loss a short way off, from one more read of the pattern.
float lossBeside(Finish coat, Fragment fragment, Footprint footprint, float here, vec2 offset) {
    return here - dot(lossWeights(coat), readPattern(materialWeather, fragment.uv + offset, coat.span * WEATHER_SPANS, footprint).xyz);
}

// Metres along a surface that a ray towards something moves while it climbs out of a hole in the coat.
vec2 outOfHole(vec3 way, vec3 normal, Footprint footprint) {
    return COAT_DEPTH * vec2(dot(way, footprint.tangent), dot(way, footprint.bitangent)) / max(dot(way, normal), 0.35);
}

// A hole in a thick coat has sides. The far one shows, and those towards the light shade its floor.
void deepen(inout Texel texel, Finish coat, Fragment fragment, Footprint footprint, float loss, float edge) {
    float here = loss - lossBeside(coat, fragment, footprint, 0.0, vec2(0.0));
    vec2 apart = vec2(coat.span * WEATHER_SPANS / WEATHER_SIZE, 0.0);
    vec2 slope = vec2(lossBeside(coat, fragment, footprint, here, apart), lossBeside(coat, fragment, footprint, here, apart.yx)) - loss;
    slope /= length(slope) + 0.02;
    vec3 toLight = dot(frame.sunDirection, fragment.normal) > 0.0 ? frame.sunDirection : vec3(0.0, 1.0, 0.0);
    float lit = lossBeside(coat, fragment, footprint, here, outOfHole(toLight, fragment.normal, footprint));
    float beyond = lossBeside(coat, fragment, footprint, here, -outOfHole(normalize(frame.eye - fragment.position), fragment.normal, footprint));
    float side = step(0.0, loss) * smoothFall(0.01, -0.02, beyond);
    float shadow = step(0.0, loss) * smoothFall(0.05, -0.03, lit) * (1.0 - side);
    texel.albedo = mix(texel.albedo, coat.undercoat, side) * (1.0 - 0.6 * shadow);
    texel.lean = mix(texel.lean + slope * edge * 0.7, slope * 0.8, side);
}

// Round a bare patch the undercoat shows, and the broken edge catches the light and shades what lies below it.
void breakCoat(inout Texel texel, Finish coat, Fragment fragment, Weather weather, Footprint footprint, float loss) {
    float thick = saturate(coat.relief * 160.0) * (1.0 - coat.chipping);
    float outer = -coat.undercoatWidth * saturate(0.7 + 0.45 * weather.mottle + 0.12 * weather.chips);

    // A thick coat breaks off cleanly and leaves crumbs on what it covered. A thin one is stained by what runs from it.
    float broken = loss < 0.0 ? smoothstep(-0.02, 0.02, loss - outer) : 0.62 * saturate(0.5 + 0.3 * weather.chips + 0.15 * weather.crumbs - 0.5 * loss);
    float run = saturate(1.0 + loss / (coat.undercoatWidth * max(1.6 + 0.9 * weather.streaks, 0.3)));
    float stripped = thick > 0.5 ? broken : 0.85 * run * run * step(loss, 0.0);
    vec3 undercoat = coat.undercoat * (thick > 0.5 ? 1.0 : min(0.45 + 1.5 * luminance(texel.albedo), 1.0));
    texel.albedo = mix(texel.albedo, undercoat * (1.0 + 0.07 * weather.crumbs + 0.06 * weather.chips), stripped);
    texel.lean += stripped * thick * 0.07 * weather.lean;

    float edge = saturate(1.0 - abs(loss + 0.3 * COAT_EDGE) / COAT_EDGE) + 0.6 * step(0.5, thick) * saturate(1.0 - abs(loss - outer) / 0.04);
    float shadow = step(0.0, loss) * smoothFall(4.5 * COAT_EDGE, 0.0, loss) * thick;
    texel.albedo *= 1.0 - (QUALITY >= 2 ? 0.15 : 0.45) * shadow;
    texel.occlusion *= 1.0 - 0.5 * shadow;
#if QUALITY >= 2
    if (thick > 0.5 && abs(loss) < 1.0 && coat.shuffle == SHUFFLE_PATCHES) {
        deepen(texel, coat, fragment, footprint, loss, edge);
    }
#endif
}

// Sand fills the joints of paving first, and then buries it. Over a smooth road it thins out gradually instead.
void drift(inout Texel texel, Finish paving, Fragment fragment, Weather weather, Footprint footprint) {
    float level = fragment.wear * (1.2 + 0.17 * weather.sheets + 0.1 * weather.streaks + 0.035 * weather.chips);
    float softness = mix(0.42, 0.13, saturate(paving.relief / 0.025));
    float above = level - texel.height + softness * (0.14 * weather.crumbs + 0.2 * weather.tone);
    float buried = smoothstep(-softness, softness, above) * saturate(fragment.wear * 5.0);
    float film = 0.3 * saturate(level);
    Finish sand = finishOf(paving.drift);
    Texel over = Texel(sand.albedo * (1.0 + 0.04 * weather.chips), 0.55, vec2(0.0), sand.roughness, 1.0);
#if QUALITY > 0
    if (buried > 0.0) {
        footprint.taps = 1.0;
        over = readLayer(sand, fragment.uv, patchOf(weather), footprint);
    }
#endif
    // Sand ripples only where it lies deep.
    float deep = smoothstep(0.0, 0.5, above);
    texel.albedo = mix(texel.albedo, over.albedo * DRIFTED, max(buried, film));
    texel.height = mix(texel.height, max(texel.height, over.height), buried);
    texel.lean = mix(texel.lean, over.lean * (0.65 + 0.35 * deep), buried * buried);
    texel.roughness = mix(texel.roughness, over.roughness, max(buried, film));
    texel.occlusion = mix(texel.occlusion, over.occlusion, buried);
}

// What has no coat to lose is rubbed pale and smooth, and dark metal is rubbed down to the steel.
void scuff(inout Texel texel, Finish finish, Weather weather, float wear) {
    float rubbed = smoothstep(0.15, 1.1, wear * (1.0 + 0.22 * weather.chips + 0.2 * weather.crumbs + 0.12 * weather.tone));
    texel.albedo = mix(texel.albedo, mix(texel.albedo * 1.25 + 0.035, STEEL, finish.metal), rubbed);
    texel.roughness -= 0.12 * rubbed;
}

Surface surfaceOf(Texel texel, Finish finish, Fragment fragment, Weather weather, Footprint footprint) {
    vec2 lean = texel.lean + 0.12 * finish.grit * weather.lean;
    vec3 normal = fragment.normal * sqrt(max(1.0 - dot(lean, lean), 0.1));
    normal = normalize(normal + footprint.tangent * lean.x + footprint.bitangent * lean.y);
    return Surface(texel.albedo, normal, texel.roughness, finish.metal, texel.occlusion, 0.0, finish.translucency);
}

// Lamps burn on a rainy day too, and must outshine its sky.
float lampsGlow() {
#ifdef RAINING
    return mix(2.0, 1.0, frame.lampsOn);
#else
    return frame.lampsOn;
#endif
}

void shine(inout Surface surface, vec3 colour, float lit) {
    float brightest = max(largest(colour), 1e-3);
    surface.albedo = mix(surface.albedo, 0.9 * colour / brightest, saturate(4.0 * lit));
    surface.emission = min(brightest * lit / 0.9, MAX_EMISSION);
}

// A window mirrors as a dark metal does, and gives off the light of its room.
void glaze(inout Surface surface, Fragment fragment, bool lamplit) {
#if QUALITY > 0
    vec3 room = roomBehind(fragment.uv, fragment.position, fragment.normal);
#else
    vec3 room = sketchedRoom(fragment.uv);
#endif
    vec3 lamp = lamplit ? 3.0 * max(frame.lampsOn, 0.25 * lampsGlow()) * fragment.colour : vec3(0.0);
    vec3 light = room * (ROOM_DAYLIGHT * luminance(frame.hazeColour) + lamp) + 1e-5;
    float brightest = largest(light);
    surface.albedo = WINDOW_REFLECTANCE * mix(vec3(1.0), light / brightest, 0.6);
    surface.metal = 1.0;
    surface.emission = min(brightest / WINDOW_REFLECTANCE, MAX_EMISSION);
}

// A cable that was widened to a pixel fades to a middle grey by the share that it does not really cover.
void thinOut(inout Surface surface, float missing) {
    surface.albedo = vec3(0.03);
    surface.roughness = 0.9;
    surface.emission = BEHIND_A_CABLE * missing * luminance(frame.hazeColour) / 0.03;
}

// From 0 on a flat face to 1 on a bevel, by how fast the normal turns.
float edgeAt(Fragment fragment) {
#if QUALITY > 0
    float turn = length(fwidth(fragment.normal)) / (length(fwidth(fragment.position)) + 1e-6);
    return smoothstep(GENTLE_TURN, SHARP_TURN, turn);
#else
    return 0.0;
#endif
}

// It takes derivatives, so call it outside any branch.
Surface shadeMaterial(Fragment fragment, Footprint footprint) {
    Finish coat = finishOf(fragment.material);
    bool country = QUALITY > 0 && !fragment.moving && fragment.normal.y > 0.3 && length(fragment.position.xz) > FAR_COUNTRY;
    Weather weather = weatherAt(coat, fragment.uv, footprint, country);
    bool ground = coat.kind == FINISH_PAVING && fragment.normal.y > 0.7;
    bool coated = coat.under != coat.layer;
    bool marked = coat.kind >= FINISH_RUBBER && fragment.wear > FULL_WEAR && !fragment.moving;
    float stripping = coat.kind == FINISH_PAVING ? BROKEN_ROAD * smoothstep(SOUND_GRIME, BROKEN_GRIME, fragment.grime) : fragment.wear;
    float edge = edgeAt(fragment) * (fragment.moving || coat.translucency > 0.0 ? 0.0 : coat.mottle);
    float loss = lossAt(coat, weather, stripping + EDGE_WEAR * edge * coat.chipping);
    bool bare = coated && loss > 0.0;

    Finish finish = finishOf(bare ? coat.under : coat.layer);
    Texel texel = readMaterial(finish, fragment, weather, footprint);
    texel.albedo *= bare ? vec3(coat.shuffle == SHUFFLE_BOARDS || ground ? 0.68 : 1.0) : coat.kind >= FINISH_GLOW ? vec3(1.0) : fragment.colour;
    if (coated) {
        breakCoat(texel, coat, fragment, weather, footprint, loss);
    }
    if (ground) {
        drift(texel, finish, fragment, weather, footprint);
    } else if (!coated && !marked) {
        scuff(texel, coat, weather, fragment.wear);
    }

    Surface surface = surfaceOf(texel, finish, fragment, weather, footprint);
    mottle(surface, coat, weather);
    surface.albedo *= 1.0 + EDGE_PALING * edge * saturate(0.6 + 0.5 * weather.chips);
#if QUALITY > 0
    if (coat.undercoatWidth > BLEEDING && !bare && !fragment.moving) {
        corrode(surface, weather, fragment.wear, 1.0 - abs(fragment.normal.y));
    }
#ifdef IN_HARBOUR
    if (coat.undercoatWidth > BLEEDING && coat.relief > CLADDING_RELIEF) {
        lap(surface, coat, weather, fragment.uv);
    }
    surface.albedo *= ground && bare ? SUNKEN_SETTS : vec3(1.0);
    if (!fragment.moving) {
        salt(surface);
    }
#endif
    if (country && coat.kind != FINISH_WATER) {
        overgrow(surface, weather);
    }
    if (ground) {
        stain(surface, weather);
#ifdef IN_HARBOUR
        pour(surface, finish, fragment.uv);
#endif
        moss(surface, weather, finish.shuffle == SHUFFLE_BLOCKS ? texel.height : 1.0);
    }
#endif
    float upright = fragment.moving ? 0.0 : 1.0 - fragment.normal.y * fragment.normal.y;
    soil(surface, coat, weather, ground ? min(fragment.grime, 0.6) : fragment.grime, upright, texel.height);
    if (fragment.moving) {
        cover(surface, coat.dust * saturate(0.3 + 0.3 * weather.sheets + 0.15 * weather.chips));
    } else {
        dust(surface, coat, weather, fragment.position, fragment.normal, texel.height);
    }
    if (ground) {
        flood(surface, weather, fragment.grime + dampnessAt(weather), fragment.normal, texel.height);
    }
#ifdef RAINING
    if (fragment.moving) {
        rainOnMoving(surface, coat);
    } else if (coat.kind != FINISH_WATER) {
        rainOn(surface, coat, weather, fragment.position, fragment.normal, texel.height);
    }
#endif
    float grains = 1.0 + finish.grit * (0.095 * weather.tone + 0.035 * weather.crumbs);
    surface.albedo = clamp(surface.albedo * grains, 0.02, 0.9);
    surface.roughness = clamp(surface.roughness, 0.03, 1.0);
    if (marked && coat.kind == FINISH_RUBBER) {
        thinOut(surface, fragment.grime);
    } else if (marked) {
        glaze(surface, fragment, coat.kind == FINISH_LAMP);
    } else if (coat.kind >= FINISH_GLOW) {
        shine(surface, fragment.colour, coat.kind == FINISH_GLOW ? 1.0 : lampsGlow());
    }
    return surface;
}
