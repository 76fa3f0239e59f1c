// Averages jittered frames into a picture of the display's size, following each pixel back to where it was.
#include "common/targets.glsl"

uniform sampler2D colourTarget;
uniform sampler2D historyTarget;
uniform sampler2D exposureTarget;

// The most weight that the history keeps, in frames: at rest, and when the picture moves and resampling blurs it.
const float MEMORY_AT_REST = 7.0;
const float MEMORY_IN_MOTION = 2.6;

// How fast a sample's weight falls with the square of its distance in pixels. Higher is sharper, and settles more slowly.
const float NARROWNESS = 3.6;

in vec2 uv;
layout(location = 0) out vec4 history;
layout(location = 1) out vec4 resolved;

float exposure;

// Compressed as the display will compress it, so that one bright sample cannot outweigh the rest; then YCoCg.
vec3 encode(vec3 light) {
    vec3 shown = light * exposure / (1.0 + largest(light) * exposure);
    return shown * mat3(0.25, 0.5, 0.25, 0.5, 0.0, -0.5, -0.25, 0.5, -0.25);
}

vec3 decode(vec3 colour) {
    vec3 shown = max(colour * mat3(1.0, 1.0, -1.0, 1.0, 0.0, 1.0, 1.0, -1.0, -1.0), 0.0);
    return shown / (exposure * max(1.0 - largest(shown), 0.002));
}

// Catmull and Rom's cubic, from five bilinear reads.
vec4 sharpHistory(vec2 place) {
    vec2 scaled = place * frame.displaySize - 0.5;
    vec2 t = fract(scaled);
    vec2 before = t * (t * (1.0 - 0.5 * t) - 0.5);
    vec2 after = t * t * (0.5 * t - 0.5);
    vec2 middle = 1.0 - before - after;
    vec2 first = (floor(scaled) - 0.5) / frame.displaySize;
    vec2 centre = first + (1.0 + t * (0.5 + t * (2.0 - 1.5 * t)) / middle) / frame.displaySize;
    vec2 last = first + 3.0 / frame.displaySize;
    vec4 sum = textureLod(historyTarget, centre, 0.0) * middle.x * middle.y
        + (textureLod(historyTarget, vec2(first.x, centre.y), 0.0) * before.x + textureLod(historyTarget, vec2(last.x, centre.y), 0.0) * after.x) * middle.y
        + (textureLod(historyTarget, vec2(centre.x, first.y), 0.0) * before.y + textureLod(historyTarget, vec2(centre.x, last.y), 0.0) * after.y) * middle.x;
    return max(sum / (middle.x + middle.y - middle.x * middle.y), 0.0);
}

// What this frame shows round a pixel.
struct Neighbourhood {
    vec3 colour;
    float weight; // how near a sample fell to the pixel's centre
    vec3 mean;
    vec3 deviation;
    float effects; // how much particles, which have no motion to follow, have changed it
    ivec2 nearest; // the pixel closest to the eye, whose motion carries an edge along
};

Neighbourhood lookRound(vec2 place) {
    Neighbourhood found = Neighbourhood(vec3(0.0), 1e-5, vec3(0.0), vec3(0.0), 0.0, ivec2(0));
    vec2 scale = frame.displaySize / frame.sceneSize;
    float least = 2.0 * SKY_DISTANCE;
    for (int i = 0; i < 9; i++) {
        ivec2 pixel = clamp(ivec2(place) + ivec2(i % 3, i / 3) - 1, ivec2(0), ivec2(frame.sceneSize) - 1);
        vec4 light = texelFetch(colourTarget, pixel, 0);
        vec3 colour = encode(light.rgb);
        vec2 offset = (vec2(pixel) + 0.5 - place) * scale;
        float weight = exp(-NARROWNESS * dot(offset, offset)) + 1e-4;
        found.colour += colour * weight;
        found.weight += weight;
        found.mean += colour / 9.0;
        found.deviation += colour * colour / 9.0;
        float change = luminance(light.rgb) - light.a;
        found.effects = max(found.effects, max(change, -0.3 * change) / (min(light.a, luminance(light.rgb)) + 0.15 / exposure));
        float metres = distanceAt(pixel);
        found.nearest = metres < least ? pixel : found.nearest;
        least = min(least, metres);
    }
    found.colour /= found.weight;
    found.deviation = sqrt(max(found.deviation - found.mean * found.mean, 0.0));
    return found;
}

void main() {
#if HAS_TEMPORAL_ANTIALIASING
    exposure = frame.age > 0.0 ? texelFetch(exposureTarget, ivec2(0), 0).r : 1.0;
    Neighbourhood now = lookRound((uv + 0.5 * frame.jitter) * frame.sceneSize);
    vec2 motion = motionAt(now.nearest);
    vec2 lastPlace = uv - motion;
    float moving = saturate(length(motion * frame.displaySize));
    vec3 colour = now.colour;
    float memory = 0.0;
    if (frame.age > 0.0 && lastPlace == clamp(lastPlace, 0.0, 1.0)) {
        vec4 last = sharpHistory(lastPlace);

        // A history unlike anything round the pixel now shows something that has gone, and is pulled back.
        vec3 offset = encode(last.rgb) - now.mean;
        float strayed = max(largest(abs(offset) / (now.deviation * mix(1.9, 1.1, moving) + 0.002)), 1.0);
        memory = min(last.a, mix(MEMORY_AT_REST, MEMORY_IN_MOTION, moving)) / (strayed + 8.0 * square(now.effects));
        colour = mix(now.mean + offset / strayed, colour, now.weight / (now.weight + memory));
    }
    history = vec4(decode(colour), memory + now.weight);
#else
    history = vec4(textureLod(colourTarget, uv, 0.0).rgb, 1.0);
#endif
    resolved = history;
}
