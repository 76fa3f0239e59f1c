// The camera, the clock and the light of the frame. FrameBlock.java fills it in this order.
#include "common/maths.glsl"

layout(std140) uniform FrameBlock {
    mat4 viewProjection; // from the world to clip space, with this frame's jitter
    mat4 lastViewProjection; // the last frame's, without jitter
    vec3 eye;
    float seconds; // of the match
    vec3 eyeRight;
    float dt;
    vec3 eyeUp;
    float age; // frames since the last cut
    vec3 eyeForward;
    float handZoom; // how much the weapon's field of view magnifies it
    vec2 halfView; // the tangents of half the field of view
    vec2 jitter; // in clip space
    vec2 sceneSize; // in pixels
    vec2 displaySize;
    vec3 sunDirection; // towards the sun, or at night the moon
    float lampsOn; // from 0 by day to 1 after dusk
    vec3 sunColour; // what it casts on a surface that faces it
    float hazeDensity; // per metre, at the ground
    vec3 hazeColour; // the sky's mean radiance, which is what haze scatters
    float noisePhase; // moves dither from frame to frame where TAA will average it
    float defocus; // how strongly what is out of focus is blurred, from 0 to 1
    float focusDistance;
    float darkness; // from 0 at sunset to 1 at night
    float eyeDt; // as dt, but it runs on in a pause
    float ground; // the height of the level's lowest floor
    float visibility; // the metres at which blowing dust hides everything
    float brightness; // the player's setting, around 1
    float drain; // how much colour has gone with the viewer's health, from 0 to 1
    vec3 horizon; // what the sky shows there, on average
    float mist; // how far the theme's air has lost the desert's colour
} frame;

// The way from the eye through a point of the scene's targets, one metre long along the view axis.
vec3 viewRay(vec2 screen) {
    vec2 slope = (screen * 2.0 - 1.0 - frame.jitter) * frame.halfView;
    return frame.eyeForward + frame.eyeRight * slope.x + frame.eyeUp * slope.y;
}

// Where a point of the world lies on the scene's targets.
vec2 onScreen(vec3 position) {
    vec4 clip = frame.viewProjection * vec4(position, 1.0);
    return clip.xy / max(clip.w, 0.01) * 0.5 + 0.5;
}

// From 0 to 1, and unlike its neighbours' in space and time: Jimenez's interleaved gradient noise.
float dither(vec2 pixel) {
    return fract(52.9829189 * fract(dot(pixel + 5.588238 * frame.noisePhase, vec2(0.06711056, 0.00583715))));
}
