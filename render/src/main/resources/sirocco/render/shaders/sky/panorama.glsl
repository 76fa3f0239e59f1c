// The sky above the horizon, unrolled. Daylight.java paints the clear one, and SkyMaps.java the one with clouds.
#include "common/frame.glsl"

uniform sampler2D clearSkyMap;
uniform sampler2D cloudMap;
uniform sampler3D cloudNoise;

// Rows crowd towards the horizon.
vec2 toPanorama(vec3 direction) {
    return vec2(atan(direction.x, 1e-6 - direction.z) / (2.0 * PI), sqrt(max(direction.y, 0.0)));
}

vec3 fromPanorama(vec2 place) {
    float up = square(place.y);
    float level = sqrt(max(1.0 - up * up, 0.0));
    return vec3(level * sin(2.0 * PI * place.x), up, -level * cos(2.0 * PI * place.x));
}

float billowAt(vec3 place) { return textureLod(cloudNoise, place, 0.0).r; }

vec3 clearSky(vec3 direction) { return textureLod(clearSkyMap, toPanorama(direction), 0.0).rgb; }

// The light of the clouds, and in alpha the share of the sky behind that shows through.
vec4 paintedClouds(vec3 direction) { return textureLod(cloudMap, toPanorama(direction), 0.0); }
