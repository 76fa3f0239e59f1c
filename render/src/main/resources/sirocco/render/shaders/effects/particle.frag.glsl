// One texel of a particle, shaded as if it were round and faded where it nears a surface.
#include "common/targets.glsl"
#include "effects/album.glsl"

uniform sampler2DArray sprites;
uniform sampler3D billows;

in vec4 picture;
in vec3 ambient;
in vec3 sun;
in vec3 glow;
flat in vec4 toSun;
flat in vec4 look;
flat in vec3 haze;
flat in vec3 toSky;

layout(location = 0, index = 0) out vec4 colour;
#if QUALITY > 0
layout(location = 0, index = 1) out vec4 unrest; // see Layering.java
#endif

// The hottest part of a flame is paler than its hue, and its edge is deeper.
vec3 incandesce(float heat) {
    float brightest = max(largest(glow), 1e-6);
    vec3 hue = glow / brightest;
    return brightest * heat * (0.35 + 0.65 * heat) * mix(hue * sqrt(hue), sqrt(hue) * mix(hue, vec3(1.0), vec3(1.0, 1.0, 0.5)), heat * (1.5 - 0.5 * heat));
}

void main() {
    vec2 at = picture.xy;
#if QUALITY > 0
    vec2 eddy = textureLod(billows, vec3(at * 0.3 - vec2(0.0, look.w), look.w * 0.6 + look.x * 0.13), 0.0).rg - 0.55;
    vec2 inside = at * (1.0 - at);
    at += eddy * look.z * 12.0 * inside.x * inside.y;
#endif
    vec4 texel = texture(sprites, vec3(at, look.x));
    if (texel.a == 0.0) {
        discard;
    }
    float clear = saturate((distanceAt(ivec2(gl_FragCoord.xy)) - picture.z) / toSun.w);
    float cover = saturate((texel.a - look.y * (1.0 - texel.a))) * clear;
    vec3 normal = pictureNormal(texel);
    float facing = saturate(0.52 + 0.6 * dot(normal, toSun.xyz));
    float opacity = cover * picture.w;
    vec3 lit = (ambient * (1.0 + 0.4 * dot(normal.xy, toSky.xy)) + sun * facing) * texel.r + haze;
    colour = vec4(lit * opacity + incandesce(cover * texel.r), opacity);
#if QUALITY > 0
    unrest = vec4(toSky.z * luminance(ambient + sun));
#endif
}
