// Where the rain reaches. Under cloud the shadows fall as it does, so the cascade over the whole level tells.
#include "shadow/sun.glsl"

// A point's place in that cascade's map, and its depth there.
vec3 inLevelMap(vec3 position) {
    vec3 place = (shadows.toSun * vec4(position, 1.0)).xyz;
    vec4 cascade = shadows.cascades[CASCADES - 1];
    return (place - cascade.xyz) / vec3(cascade.ww, shadows.depth) + 0.5;
}

// Metres by which a point is below the highest thing over it. It is negative under the open sky.
float depthOfCover(vec3 position) {
    vec3 place = inLevelMap(position);
    return (place.z - textureLod(shadowMaps, vec3(place.xy, CASCADES - 1), 0.0).r) * shadows.depth;
}

// From 0 under a roof to 1 in the open. A cover must be well above a point, as the map is coarse and a roof may slope.
float openToRain(vec3 position) {
    vec3 place = inLevelMap(position);
    vec2 scaled = place.xy * shadows.texels - 0.5;
    vec2 part = fract(scaled);
    vec4 covers = (place.z - textureGather(shadowMaps, vec3((floor(scaled) + 1.0) / shadows.texels, CASCADES - 1))) * shadows.depth;
    vec4 open = step(covers, vec4(0.55));
    vec2 offCentre = abs(place.xy - 0.5);
    return max(mix(mix(open.w, open.z, part.x), mix(open.x, open.y, part.x), part.y), step(0.5, max(offCentre.x, offCentre.y)));
}
