// One corner of a raindrop, a splash or a grain of sand. Each is placed by its number and the time alone.
#include "common/ground.glsl"
#include "light/air.glsl"
#include "post/film.glsl"
#include "weather/shelter.glsl"
#include "weather/wind.glsl"

uniform sampler2D exposureTarget;
uniform bool everywhere;

#ifdef RAINING
const vec3 VELOCITY = DOWNWIND * 1.2 - vec3(0.0, 8.5, 0.0);
const float SHUTTER = 0.022; // seconds of its way that a streak shows
const float OPACITY = QUALITY == 0 ? 0.5 : 0.22;
#else
const vec3 VELOCITY = DOWNWIND * STORM_SPEED;
const float SHUTTER = 0.022;
const float OPACITY = 0.26;
#endif

const float WIDTH = 0.004; // metres; one that is thinner than a pixel is drawn wider and fainter
const float FAINTEST = 0.25; // so that rain still shows across a yard, and from inside a door
const float NEAREST = 0.7; // metres within which none is drawn
const float SMALLEST_BOX = 5.0; // metres across the nearest of the three boxes that they repeat in

const int SPLASH_EVERY = 4;
const float SPLASH_SECONDS = 0.17;
const float SPLASH_SIZE = 0.055;

out vec3 shape; // across from -1 to 1, along from 0 to 1, and metres along the view axis
flat out vec4 shown; // in the display's colours
flat out float splashAge; // from 0 to 1, and negative for a streak

// Repeats a point through the world, and gives the copy in a box that lies mostly ahead of the eye.
vec3 nearEye(vec3 place, vec3 size) {
    vec3 middle = frame.eye + 0.42 * size * frame.eyeForward;
    return middle + (fract((place - middle) / size) - 0.5) * size;
}

// The foot of the triangle, the way to its other end, and its half width there.
struct Sliver {
    vec3 foot;
    vec3 span;
    float halfWidth;
    float opacity;
};

Sliver streak(int number) {
    vec3 luck = hash3(ivec3(number, 3, 11));
    vec3 size = SMALLEST_BOX * exp2(float(number % 3)) * vec3(1.0, 0.7, 1.0);
    vec3 velocity = VELOCITY * (0.8 + 0.4 * luck.x) + (luck.yzx - 0.5) * 0.06 * length(VELOCITY);
    vec3 place = nearEye(hash3(ivec3(number, 5, 7)) * size + velocity * frame.seconds, size);
    float metres = distance(place, frame.eye);
    float pixel = 2.0 * metres * frame.halfView.y / frame.displaySize.y;
#ifdef RAINING
    float open = step(depthOfCover(place), 0.0);
#else
    float open = smoothstep(0.15, 0.4, luminance(ambientLight(place, vec3(0.0, 1.0, 0.0))) / luminance(frame.hazeColour));
#endif
    float opacity = OPACITY * (0.35 + 0.65 * luck.z) * sqrt(clamp(WIDTH / pixel, FAINTEST, 1.0)) * smoothstep(NEAREST, 2.0 * NEAREST, metres);
    return Sliver(place - velocity * SHUTTER, velocity * SHUTTER, max(WIDTH, 1.3 * pixel), opacity * open);
}

// It lands on the ground, or on the highest thing over that.
Sliver splash(int number) {
    float time = frame.seconds / SPLASH_SECONDS + hash3(ivec3(number, 1, 2)).x;
    vec3 luck = hash3(ivec3(number, time, 9));
    vec3 size = vec3(2.0 * SMALLEST_BOX * exp2(float(number / SPLASH_EVERY % 2)));
    vec3 place = nearEye(luck * size, size);
    place.y = groundMapAt(place).x;
    place += frame.sunDirection * max(depthOfCover(place), 0.0);
    splashAge = fract(time);
    float height = SPLASH_SIZE * (0.5 + luck.y) * (0.4 + 0.6 * sqrt(splashAge));
    return Sliver(place, vec3(0.0, height, 0.0), height, 1.8 * OPACITY * (1.0 - splashAge));
}

void main() {
    int number = gl_VertexID / 3;
    int corner = gl_VertexID % 3;
    splashAge = -1.0;
#ifdef RAINING
    Sliver sliver = number % SPLASH_EVERY == 0 ? splash(number) : streak(number);
    vec3 light = 1.15 * frame.horizon + 0.5 * frame.hazeColour * frame.darkness;
#else
    Sliver sliver = streak(number);
    vec3 light = 0.9 * frame.horizon;
#endif
    light += localLight(sliver.foot) * 0.12;
    shown = vec4(develop(light * texelFetch(exposureTarget, ivec2(0), 0).r * whiteBalance()), sliver.opacity);

    vec2 at = corner == 0 ? vec2(0.0) : vec2(corner == 1 ? -1.0 : 1.0, 1.0);
    vec3 across = normalize(cross(sliver.span, sliver.foot - frame.eye) + 1e-6 * frame.eyeRight);
    vec3 position = sliver.foot + sliver.span * at.y + across * sliver.halfWidth * at.x;
    shape = vec3(at, dot(position - frame.eye, frame.eyeForward));
    gl_Position = sliver.opacity > 0.004 ? frame.viewProjection * vec4(position, 1.0) : vec4(2.0, 2.0, 2.0, 1.0);
    gl_Position = everywhere ? vec4(at * vec2(9.0, 12.0) - vec2(0.0, 9.0), 0.0, 1.0) : gl_Position;
}
