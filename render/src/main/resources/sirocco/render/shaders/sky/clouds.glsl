// Fair-weather cumulus as a volume, under a veil of cirrus. Lengths are in kilometres.
#include "sky/block.glsl"
#include "sky/panorama.glsl"

const float CLOUD_BASE = 1.5;
const float CLOUD_DEPTH = 0.7;
const float CIRRUS_HEIGHT = 8.0;

// The world is taken to be smaller than it is, so that the clouds meet the horizon sooner.
const float WORLD_RADIUS = 1100.0;
const float CLOUD_THRESHOLD = 0.505; // higher means fewer clouds
const float EXTINCTION = 15.0; // per kilometre, in the thick of a cloud
const float VISIBILITY = 34.0; // the distance over which air fades a cloud by a factor of e
const vec2 CLOUD_DRIFT = vec2(-0.008, 0.006); // kilometres a second

float distanceToHeight(float up, float height) {
    return sqrt(square(WORLD_RADIUS * up) + height * (2.0 * WORLD_RADIUS + height)) - WORLD_RADIUS * up;
}

// Positive inside a cloud's outline: flat below, and narrowing upwards. The rise is the share of the layer's depth.
float outline(vec2 ground, float rise) {
    float weather = billowAt(vec3(ground / 41.0 + 0.13, 0.37));
    float heaps = billowAt(vec3(ground / vec2(15.0, 11.0) + 0.22 * weather, 0.11 + 0.03 * rise));
    return 0.42 * weather + 0.58 * heaps - CLOUD_THRESHOLD - 0.15 * rise * sqrt(rise) - 0.08 * smoothFall(0.1, 0.0, rise);
}

float densityAt(vec2 ground, float rise, float clearing, bool fine) {
    float inside = outline(ground, rise) - clearing;
    if (inside < -0.03) {
        return 0.0;
    }
    vec3 place = vec3(ground, rise * CLOUD_DEPTH);
    float puffs = billowAt(place / 2.3);
    inside += (0.09 + 0.1 * rise) * (puffs - 0.56);

    // The underside frays into wisps, and the top boils.
    inside += fine ? mix(-0.1, 0.09, step(0.25, rise)) * (billowAt(place / 0.71 + 0.25 * puffs) - 0.5) : 0.0;
    // Towards the sun it goes on thickening inside the outline, which shades the underside unevenly.
    return (square(saturate(inside * (16.0 + 16.0 * rise))) * (fine ? 1.0 : 0.35 + 9.0 * max(inside, 0.0))) * step(rise, 1.0);
}

// Light that has scattered many times goes deeper into a cloud, and forgets its direction.
vec3 lightInCloud(vec2 ground, float rise, float clearing, float cosine) {
    vec3 way = vec3(sky.light.xz, sky.light.y / CLOUD_DEPTH);
    float depth = 0.1 * densityAt(ground + 0.05 * way.xy, rise + 0.05 * way.z, clearing, false)
        + 0.3 * densityAt(ground + 0.24 * way.xy, rise + 0.24 * way.z, clearing, false);
    depth *= EXTINCTION;
    float sun = exp(-depth) * mix(scattering(cosine, 0.0), scattering(cosine, 0.7), 0.45) * 1.9
        + exp(-0.27 * depth) * scattering(cosine, 0.15) * 1.5;
    vec3 fromGround = sky.onGround * max(sky.light.y, 0.0) * vec3(0.034, 0.027, 0.02);
    return sky.onClouds * sun + sky.mean * (0.3 + 0.45 * exp(-0.15 * depth) + 0.6 * rise) * (1.0 - 0.7 * sky.darkness) + fromGround * (1.0 - rise);
}

vec4 cirrus(vec3 way, vec2 drift, float cosine) {
    float far = distanceToHeight(way.y, CIRRUS_HEIGHT);
    vec2 ground = mat2(0.8, 0.6, -0.6, 0.8) * (way.xz * far + drift);
    float sheet = billowAt(vec3(ground / vec2(190.0, 90.0), 0.71));
    ground.y += 14.0 * sheet;
    float fibres = 0.65 * billowAt(vec3(ground / vec2(80.0, 13.0), 0.23)) + 0.35 * billowAt(vec3(ground / vec2(17.0, 4.0), 0.5));
    float cover = 0.36 * smoothstep(0.5, 0.8, sheet) * smoothstep(0.3, 0.75, fibres) * exp(-far / 110.0);
    return vec4((sky.onClouds * (0.09 + 0.5 * scattering(cosine, 0.6)) + sky.mean * (1.0 - 0.7 * sky.darkness)) * cover, 1.0 - cover);
}

// The light of the clouds along a way, and in alpha the share of the sky behind that shows through.
vec4 cloudsAlong(vec3 way, float seconds, int steps, float noise) {
    way.y = max(way.y, 0.0);
    float cosine = dot(way, sky.light);
    float near = distanceToHeight(way.y, CLOUD_BASE);
    float span = distanceToHeight(way.y, CLOUD_BASE + CLOUD_DEPTH) - near;
    vec2 drift = CLOUD_DRIFT * seconds;

    // The town is never in a cloud's shadow, so the clouds part round the sun.
    float clearing = 0.2 * smoothstep(0.975, 0.999, cosine);
    vec4 sum = vec4(0.0, 0.0, 0.0, 1.0);
    for (int i = 0; i < steps && sum.a > 0.02; i++) {
        float rise = (float(i) + noise) / float(steps);
        vec2 ground = way.xz * (near + span * rise) + drift;
        float density = densityAt(ground, rise, clearing, true);
        if (density > 0.0) {
            float through = exp(-density * EXTINCTION * span / float(steps));
            sum = vec4(sum.rgb + lightInCloud(ground, rise, clearing, cosine) * sum.a * (1.0 - through), sum.a * through);
        }
    }
    sum = mix(vec4(0.0, 0.0, 0.0, 1.0), sum, exp(-square(near / VISIBILITY) - 0.4 * near / VISIBILITY));
    vec4 veil = cirrus(way, drift, cosine);
    return vec4(sum.rgb + veil.rgb * sum.a, sum.a * veil.a);
}
