// The light that comes from the sky and from other surfaces. Probes.java packs it.
#include "common/frame.glsl"

layout(std140) uniform ProbeBlock {
    vec3 first; // where the first probe stands; they are a metre apart
    float shelter; // from 0 where the eye is under the open sky to 1 in a room
    vec3 last; // the number of the last one along each axis
    vec3 sand; // the radiance of open ground, for what is beyond the probes
} probes;

uniform usampler3D probeVolume;

const float REACH_STEP = 0.08;
const float THINNEST_WALL = 0.16;
const float AMBIENT_FLOOR = 0.15;

// The radiance round a point: its mean, and for red, green and blue its mean times its direction.
struct Ambient {
    vec3 mean;
    mat3 lean;
};

// What a white surface that faces a way gives off.
vec3 ambientOn(Ambient ambient, vec3 normal) {
    return max(ambient.mean + 2.0 * (normal * ambient.lean), AMBIENT_FLOOR * ambient.mean);
}

Ambient openAmbient() {
    vec3 up = 0.25 * (frame.hazeColour - probes.sand);
    return Ambient(0.5 * (frame.hazeColour + probes.sand), mat3(0.0, up.r, 0.0, 0.0, up.g, 0.0, 0.0, up.b, 0.0));
}

vec3 signedBytes(uint word) {
    return vec3(ivec3(uvec3(word) << uvec3(24u, 16u, 8u)) >> 24);
}

// A probe counts for little if a wall is between it and the point, if it is behind the surface, or if it is buried.
void addProbe(inout Ambient sum, inout float total, ivec3 cell, ivec3 corner, vec3 within, vec3 normal, float share) {
    uvec4 words = texelFetch(probeVolume, cell + corner, 0);
    vec3 fromProbe = within - vec3(corner);
    vec3 reach = vec3(ivec3((words.yzw >> uvec3(24 + 4 * corner)) & 15u)) * REACH_STEP;
    vec3 seen = saturate((reach - abs(fromProbe)) / THINNEST_WALL + 1.0);
    float inFront = saturate(1.0 - 3.0 * (dot(fromProbe, normal) - 0.1));
    bool buried = (words.y | words.z | words.w) < 0x1000000u;
    float weight = (share + 1e-4) * (buried ? 2e-4 : (seen.x * seen.y * seen.z + 0.004) * (inFront + 0.01));

    vec3 mean = vec3(ivec3((uvec3(words.x) >> uvec3(0u, 9u, 18u)) & 511u));
    mean *= weight * uintBitsToFloat(((words.x >> 27) + 103u) << 23);
    sum.mean += mean;
    sum.lean += mat3(signedBytes(words.y) * mean.r, signedBytes(words.z) * mean.g, signedBytes(words.w) * mean.b);
    total += weight;
}

// The normal may be zero, for a point in the air.
Ambient ambientAt(vec3 position, vec3 normal) {
    vec3 place = position + 0.2 * normal - probes.first;
    vec3 held = clamp(place, vec3(0.0), probes.last - 0.001);
    ivec3 cell = ivec3(held);
    vec3 within = held - vec3(cell);
    Ambient sum = Ambient(vec3(0.0), mat3(0.0));
    float total = 0.0;
    for (int i = 0; i < 8; i++) {
        ivec3 corner = ivec3(i, i >> 1, i >> 2) & 1;
        vec3 shares = mix(1.0 - within, within, vec3(corner));
        addProbe(sum, total, cell, corner, within, normal, shares.x * shares.y * shares.z);
    }
    float outside = saturate(distance(place, held) * 0.2 - 0.15);
    float inside = (1.0 - outside) / total;
    Ambient open = openAmbient();
    return Ambient(sum.mean * inside + open.mean * outside, sum.lean * (inside / 127.0) + open.lean * outside);
}
