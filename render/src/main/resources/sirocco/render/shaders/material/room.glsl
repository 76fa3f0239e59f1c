// The room behind a window that is only a face. The eye's ray is followed into a box with a little furniture.
#include "common/frame.glsl"

// Glazing.java gives a window its own metres from the middle of its sill, plus a whole number of these that picks the room.
const float ROOM_PITCH = 32.0;

const float ROOM_FLOOR = -0.9;
const float ROOM_CEILING = 2.15;

bool within(vec2 point, vec2 middle, vec2 reach) { return all(lessThan(abs(point - middle), reach)); }

// The wall at the back has a doorway and a picture.
vec3 backWall(vec2 at, vec3 wash, vec3 luck) {
    float door = 2.0 * luck.x - 1.0;
    vec3 colour = within(at, vec2(door, 0.15), vec2(0.5, 1.1)) ? vec3(0.16, 0.1, 0.06) : wash;
    colour = within(at, vec2(door, 0.1), vec2(0.42, 1.05)) ? vec3(luck.y > 0.75 ? 1.6 : 0.04) : colour;
    return within(at, vec2(door - sign(door) * 1.2, 0.9), vec2(0.3, 0.22)) ? 0.25 * luck : colour;
}

// For the low preset: dark glazing bars, before a gloom that deepens downwards.
vec3 sketchedRoom(vec2 uv) {
    float across = abs(uv.x - ROOM_PITCH * floor(uv.x / ROOM_PITCH + 0.5));
    return min(across, abs(uv.y - 1.1)) < 0.035 ? vec3(0.03) : vec3(0.15 + 0.15 * uv.y);
}

// What the room gives off towards the eye, where a wall by the window gives off about 1.
vec3 roomBehind(vec2 uv, vec3 position, vec3 normal) {
    float number = floor(uv.x / ROOM_PITCH + 0.5);
    vec3 luck = hash3(ivec3(number, 3, 7));
    vec3 start = vec3(uv.x - number * ROOM_PITCH, uv.y, 0.0);
    vec3 sight = normalize(position - frame.eye);
    vec3 way = vec3(sight.x * normal.z - sight.z * normal.x, sight.y, max(-dot(sight, normal), 0.02));
    vec3 corner = mix(vec3(-1.7 - luck.x, ROOM_FLOOR, 0.0), vec3(1.7 + luck.y, ROOM_CEILING, 2.4 + 1.5 * luck.z), step(0.0, way));
    vec3 reach = abs(corner - start) / max(abs(way), 1e-4);
    float metres = min(reach.x, min(reach.y, reach.z));
    vec3 hit = start + way * metres;

    vec3 wash = mix(vec3(0.8, 0.7, 0.55), vec3(0.55, 0.68, 0.72), luck.z) * (hit.y < 0.1 ? 0.55 : 1.0);
    vec3 beams = fract(hit.z * 1.7) < 0.3 ? vec3(0.2, 0.14, 0.09) : vec3(0.95, 0.9, 0.8);
    vec3 colour = metres == reach.z ? backWall(hit.xy, wash, luck) : metres == reach.x ? 0.8 * wash : way.y > 0.0 ? beams : vec3(0.5, 0.34, 0.24);

    // A cupboard and a hanging lamp stand a metre in.
    vec2 midway = start.xy + way.xy / way.z;
    if (hit.z > 1.0 && (within(midway, vec2(luck.y > 0.5 ? 1.2 : -1.2, 0.0), vec2(0.45, 0.4 + luck.x))
        || within(midway, vec2(0.0, 1.9), vec2(0.012, 0.3)) || within(midway, vec2(0.0, 1.55), vec2(1.7 - midway.y, 0.09)))) {
        colour = vec3(0.14, 0.09, 0.06);
    }
    colour /= 1.0 + 0.5 * hit.z * hit.z + 0.25 * hit.x * hit.x;

    // Some have a slatted blind half drawn.
    float slats = 1.2 + 0.5 * sin(start.y * 110.0) * smoothFall(14.0, 5.0, distance(position, frame.eye));
    return start.y > 0.5 + 3.2 * fract(7.0 * luck.x) ? slats * vec3(1.0, 0.94, 0.8) : colour;
}
