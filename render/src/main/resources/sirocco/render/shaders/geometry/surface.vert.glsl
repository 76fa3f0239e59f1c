#include "geometry/placement.glsl"
#include "light/dead.glsl"
#include "material/camouflage.glsl"
#include "material/finish.glsl"

uniform mat4 toClip;
uniform mat4 lastToClip;

out vec3 position;
out vec3 normal;
out vec4 uvWearGrime;
out vec3 colour;
flat out float material;
#if MOVING
out vec3 onMesh;
flat out vec4 camouflage;
#endif
#if QUALITY > 0
out vec3 lastClip;
#endif

const float CABLE_RADIUS = 0.007; // metres
const float THINNEST_CABLE = 0.5; // its radius in pixels, which leaves a three-sided tube about one wide

// Metres by which a cable must swell not to break into dashes.
float swellingAt(vec3 point) {
    float pixel = distance(point, frame.eye) * 2.0 * frame.halfView.y / frame.sceneSize.y;
    return max(THINNEST_CABLE * pixel - CABLE_RADIUS, 0.0);
}

void main() {
#if MOVING
    mat3x4 bones = skin(false);
    position = vec4(vec4(meshPosition, 1.0) * bones, 1.0) * instanceRows;
    normal = turnNormal(turnNormal(meshNormal, bones), instanceRows);
    vec3 lastPosition = vec4(vec4(meshPosition, 1.0) * skin(true), 1.0) * lastInstanceRows;
#else
    vec3 atRest = vec4(meshPosition, 1.0) * instanceRows;
    position = blown(atRest, frame.seconds);
    normal = turnNormal(meshNormal, instanceRows);
    vec3 lastPosition = blown(atRest, frame.seconds - (frame.age > 0.0 ? frame.dt : 0.0));
#endif
    normal *= inversesqrt(max(dot(normal, normal), 1e-20));
    uvWearGrime = vec4(meshUv, meshTraits.yz);
    colour = meshColour.rgb * meshColour.rgb * square(SHORT_RANGE) * instanceTint.rgb;
    material = meshTraits.x * 255.0 + 0.5;
#if MOVING
    onMesh = meshPosition;
    camouflage = takesCamouflage(instanceCamouflage, int(material), colour) ? instanceCamouflage : vec4(0.0);
#else
    int kind = finishOf(int(material)).kind;
    colour *= isPutOut(position, kind >= FINISH_GLOW) ? 0.0 : 1.0;
    if (kind == FINISH_RUBBER && meshTraits.y > FULL_WEAR) {
        float swelling = swellingAt(position);
        position += normal * swelling;
        lastPosition += normal * swelling;
        uvWearGrime.w = square(swelling / (swelling + CABLE_RADIUS));
    }
#endif
#if QUALITY > 0
    lastClip = (lastToClip * vec4(lastPosition, 1.0)).xyw;
#endif
    gl_Position = toClip * vec4(position, 1.0);
    gl_Position.xy += frame.jitter * gl_Position.w;
}
