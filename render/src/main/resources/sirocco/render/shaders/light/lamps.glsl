// The lamps, flashes and fires of the frame. LightListPass.java fills the block, and LampMaps.java the maps.
#include "common/frame.glsl"

const ivec2 LIGHT_TILES = ivec2(32, 18);
const int MAX_LIGHTS = 128;

layout(std140) uniform LightBlock {
    vec4 list[2 * MAX_LIGHTS]; // for each, its place and radius, and then its colour and its map's layer or -1
    uvec4 tiles[LIGHT_TILES.x * LIGHT_TILES.y]; // a bit for each light that reaches into a part of the screen
} lights;

uniform sampler2DArray lampMaps;

const float LAMP_MAP_SIZE = 48.0;
const float LAMP_SOFTENING = 0.2; // square metres added to the square of the distance, since no lamp is a point

uvec4 lightsAt(vec2 screen) {
    ivec2 tile = clamp(ivec2(screen * vec2(LIGHT_TILES)), ivec2(0), LIGHT_TILES - 1);
    return lights.tiles[tile.y * LIGHT_TILES.x + tile.x];
}

// Takes the first light out of a set that is not empty.
int nextLight(inout uvec4 set) {
    int word = set.x != 0u ? 0 : set.y != 0u ? 1 : set.z != 0u ? 2 : 3;
    int bit = findLSB(word == 0 ? set.x : word == 1 ? set.y : word == 2 ? set.z : set.w);
    set ^= uvec4(equal(ivec4(word), ivec4(0, 1, 2, 3))) << uint(bit);
    return 32 * word + bit;
}

float clearOfWalls(vec3 fromLamp, float layer) {
    vec2 scaled = (toOctahedron(fromLamp * vec3(1.0, -1.0, 1.0)) * 0.5 + 0.5) * LAMP_MAP_SIZE - 0.5;
    vec2 part = fract(scaled);
    vec4 stored = textureGather(lampMaps, vec3((floor(scaled) + 1.0) / LAMP_MAP_SIZE, layer));
    vec4 lit = clamp((stored - length(fromLamp)) * 8.0 + 1.0, 0.0, 1.0);
    return mix(mix(lit.w, lit.z, part.x), mix(lit.x, lit.y, part.x), part.y);
}

float falloff(vec3 offset, float radius) {
    float squared = dot(offset, offset);
    return square(saturate(1.0 - square(squared / square(radius)))) / (squared + LAMP_SOFTENING);
}

vec3 unshadowedLightOn(vec4 place, vec4 colour, vec3 position, vec3 normal) {
    vec3 offset = place.xyz - position;
    float facing = saturate(dot(offset, normal) * inversesqrt(dot(offset, offset) + 1e-6));
    return colour.rgb * facing * falloff(offset, place.w);
}

// What the first three lights cast on a surface. They are all that the low preset has, and plain indices can be relayed.
vec3 firstLightsOn(vec3 position, vec3 normal) {
    return unshadowedLightOn(lights.list[0], lights.list[1], position, normal)
        + unshadowedLightOn(lights.list[2], lights.list[3], position, normal)
        + unshadowedLightOn(lights.list[4], lights.list[5], position, normal);
}

// What a light casts on a point that faces it. The lift takes the point off its surface, for each metre of distance.
vec3 lightFrom(int light, vec3 position, vec3 lift, out vec3 towards) {
    vec4 place = lights.list[2 * light];
    vec3 offset = place.xyz - position;
    float metres = length(offset) + 1e-4;
    towards = offset / metres;
    float strength = falloff(offset, place.w);
    vec4 colour = lights.list[2 * light + 1];
    if (QUALITY > 0 && strength > 0.0 && colour.w >= 0.0) {
        strength *= clearOfWalls(lift * metres - offset + 1e-4, colour.w);
    }
    return colour.rgb * strength;
}
