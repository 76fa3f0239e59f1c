// Reads what the prepass left in the scene's targets. Target.java describes them.
#include "common/frame.glsl"
#include "common/surface.glsl"

uniform sampler2D albedoTarget;
uniform sampler2D normalTarget;
uniform sampler2D finishTarget;
uniform sampler2D distanceTarget;
uniform sampler2D velocityTarget;

const float SKY_DISTANCE = 4000.0;

// The kinds of thing that the normal's alpha tells apart.
const float KIND_STREET = 0.0;
const float KIND_MOVING = 1.0 / 3.0;
const float KIND_WATER = 2.0 / 3.0;
const float KIND_IN_HAND = 1.0;

// Metres along the view axis.
float distanceAt(ivec2 pixel) {
    float metres = texelFetch(distanceTarget, pixel, 0).r;
    return metres > 0.0 ? metres : SKY_DISTANCE;
}

vec3 positionAt(ivec2 pixel) {
    return frame.eye + viewRay((vec2(pixel) + 0.5) / frame.sceneSize) * distanceAt(pixel);
}

float kindAt(ivec2 pixel) { return texelFetch(normalTarget, pixel, 0).a; }
bool inHandAt(ivec2 pixel) { return kindAt(pixel) > 0.9; }
bool waterAt(ivec2 pixel) { return abs(kindAt(pixel) - KIND_WATER) < 0.1; }
vec3 normalAt(ivec2 pixel) { return normalize(texelFetch(normalTarget, pixel, 0).xyz * 2.0 - 1.0); }

// The same, but undoing the narrower view that the weapon in hand is drawn with.
vec3 truePositionAt(ivec2 pixel) {
    vec3 ray = viewRay((vec2(pixel) + 0.5) / frame.sceneSize);
    return frame.eye + mix(frame.eyeForward, ray, inHandAt(pixel) ? 1.0 / frame.handZoom : 1.0) * distanceAt(pixel);
}

// The scene's pixel at a place on the display.
ivec2 scenePixel(vec2 screen) { return ivec2(clamp(screen, 0.0, 0.9999) * frame.sceneSize); }

// How far it has moved on screen since the last frame.
vec2 motionAt(ivec2 pixel) {
    if (distanceAt(pixel) < SKY_DISTANCE) {
        return texelFetch(velocityTarget, pixel, 0).xy;
    }
    vec2 screen = (vec2(pixel) + 0.5) / frame.sceneSize;
    vec4 before = frame.lastViewProjection * vec4(viewRay(screen), 0.0);
    return screen - 0.5 * frame.jitter - (before.xy / max(before.w, 1e-3) * 0.5 + 0.5);
}

// The normal of the mesh, before the material bent it.
vec3 meshNormalAt(ivec2 pixel) {
#if QUALITY > 0
    return fromOctahedron(texelFetch(velocityTarget, pixel, 0).zw);
#else
    return normalAt(pixel);
#endif
}

Surface surfaceAt(ivec2 pixel) {
    vec4 albedo = texelFetch(albedoTarget, pixel, 0);
    vec4 finish = texelFetch(finishTarget, pixel, 0);
    float emission = finish.b * finish.b * MAX_EMISSION;
    return Surface(albedo.rgb * albedo.rgb, normalAt(pixel), finish.r, finish.g, albedo.a, emission, finish.a);
}

// What a decal writes to the albedo, normal and finish targets, to be blended by alpha.
vec3 packAlbedo(Surface surface) { return sqrt(saturate(surface.albedo)); }
vec3 packNormal(Surface surface) { return surface.normal * 0.5 + 0.5; }
vec3 packFinish(Surface surface) { return vec3(surface.roughness, surface.metal, sqrt(surface.emission / MAX_EMISSION)); }
