// Paints the part of the scene that lies inside a decal's box and faces its way.
#pragma relay
#include "common/targets.glsl"
#include "effects/album.glsl"

// In the order of Decal.Mark.
const int PUNCHED = 2;
const int CRACKED = 4;
const int SCORCH = 8;
const int SPATTER = 9;

const float TONE_RANGE = 1.25;
const float OWN_COLOUR = 0.55;
const vec3 EMBER = vec3(0.9, 0.2, 0.03);
const float EMBER_GLOW = 7.0;

uniform sampler2DArray marks;

flat in vec4 centre;
flat in vec4 facing;
flat in vec4 top;
flat in vec4 paint;

layout(location = 0) out vec4 albedo;
layout(location = 1) out vec4 normal;
layout(location = 2) out vec4 finish;

vec3 surfaceNormal(ivec2 pixel, vec3 position) {
#if QUALITY > 0
    return meshNormalAt(pixel);
#else
    vec3 across = cross(dFdx(position), dFdy(position));
    return across / max(length(across), 1e-12);
#endif
}

// Embers linger in a scorch's darkest pits, and the rim of a hole in steel is hot for a moment.
float glowOf(int mark, vec2 place, vec4 texel) {
    float heat = fract(top.w);
    float where = mark == SCORCH ? smoothFall(0.3, 0.1, texel.r) : smoothFall(0.1, 0.0, abs(length(place) - 0.27));
    return heat * where;
}

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 position = positionAt(pixel);
    vec3 under = surfaceNormal(pixel, position);
    vec3 offset = position - centre.xyz;
    vec3 side = cross(top.xyz, facing.xyz);
    vec2 place = vec2(dot(offset, side), dot(offset, top.xyz)) / centre.w;
    float fit = smoothFall(1.0, 0.9, abs(dot(offset, facing.xyz)) / facing.w);
    fit *= smoothstep(0.2, 0.45, dot(under, facing.xyz));
    if (fit == 0.0 || max(abs(place.x), abs(place.y)) > 1.0) {
        discard;
    }

    // The level comes from the distance: derivatives would jump at every silhouette.
    vec3 ray = position - frame.eye;
    float slant = inversesqrt(max(abs(dot(normalize(ray), facing.xyz)), 0.1));
    float pixelWidth = dot(ray, frame.eyeForward) * frame.halfView.y / frame.sceneSize.y * slant;
    float level = log2(pixelWidth / centre.w * float(textureSize(marks, 0).x)) - 0.3;
    vec4 texel = textureLod(marks, vec3(place * 0.5 + 0.5, floor(top.w)), level);

    int mark = int(top.w) / VARIANTS;
    float cover = texel.a * paint.a * fit;
    float glow = glowOf(mark, place, texel);
    vec3 lean = pictureNormal(texel);
    vec3 bent = normalize(side * lean.x + top.xyz * lean.y + under * lean.z);

    // What faces down sees less sky, which gives a hole its depth even in shade.
    float tone = texel.r * TONE_RANGE * (1.0 + 0.95 * (bent.y - under.y));
    Surface surface = Surface(
        mix(max(paint.rgb * tone, 0.012), EMBER, saturate(3.0 * glow)),
        bent,
        mark == PUNCHED || mark == SPATTER || mark == CRACKED ? mix(1.0, 0.42, saturate(3.0 * texel.r)) : 0.95,
        mark == PUNCHED ? step(0.3, texel.r) : 0.0,
        1.0,
        EMBER_GLOW * glow * glow,
        0.0);
    // A stain has only its own colour and leaves the relief as it was. A hole keeps some of the colour round it, and
    // all of it in a recess, where a door or a shutter stands in for the wall that the bullet met.
    bool stain = mark >= SCORCH;
    float recessed = smoothFall(0.3, 0.05, dot(offset, facing.xyz) / facing.w);
    float own = stain || glow > 0.0 ? 1.0 : mix(OWN_COLOUR, 0.12, recessed);
    float kept = (1.0 - own) * sqrt(saturate(tone));
    albedo = cover * vec4(own * packAlbedo(surface), 1.0 - kept);
    normal = vec4(packNormal(surface), 1.0) * (stain ? 0.0 : cover);
    finish = vec4(packFinish(surface), 1.0) * cover;
}
