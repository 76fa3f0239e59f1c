// The light that comes from the sky and from other surfaces. ProbeVolume.java packs it.
#include "common/frame.glsl"

layout(std140) uniform ProbeBlock {
    vec3 first; // where the first probe stands
    float shelter; // from 0 where the eye is under the open sky to 1 in a room
    vec3 counts;
    float perMetre; // probes along a metre; distances below are in steps from one to the next
    vec3 sand; // the radiance of open ground, for what is beyond the probes
} probes;

uniform usampler3D probeVolume;

const float REACH_STEP = 0.08;
const float THINNEST_WALL = 0.16;

// A surface takes its light from this far in front of it.
const float PROBE_LIFT = 0.3;

// What a white surface gives off when it faces along X, Y and Z: on the side of some normal, and how much more on the other.
struct Ambient {
    vec3 side;
    mat3 front;
    mat3 backward;
};

vec3 ambientOn(Ambient ambient, vec3 normal) {
    vec3 shares = normal * normal;
    return ambient.front * shares + ambient.backward * (shares - shares * step(0.0, normal * ambient.side));
}

vec3 meanOf(Ambient ambient) { return ambient.front * vec3(1.0 / 3.0) + ambient.backward * vec3(1.0 / 6.0); }

mat3 openAmbient(float up) {
    vec3 level = 0.5 * (frame.hazeColour + probes.sand);
    return mat3(level, up > 0.0 ? frame.hazeColour : probes.sand, level);
}

mat3 coloursOf(uvec3 words, float weight) {
    vec3 scales = weight * uintBitsToFloat(((words >> 27u) + 103u) << 23u);
    ivec3 bits = ivec3(words);
    return transpose(mat3(vec3(bits & 511) * scales, vec3((bits >> 9) & 511) * scales, vec3((bits >> 18) & 511) * scales));
}

// A probe counts for little if a wall is between it and the point, if it is behind the surface, or if it is buried.
float trustIn(int reaches, ivec3 corner, vec3 fromProbe, vec3 normal) {
    vec3 reach = vec3((ivec3(reaches) >> (ivec3(0, 8, 16) + 4 * corner)) & 15) * REACH_STEP;
    vec3 seen = saturate((reach - abs(fromProbe)) * (1.0 / THINNEST_WALL) + 1.0);
    float inFront = saturate(1.0 - 4.0 * (dot(fromProbe, normal) - PROBE_LIFT + 0.15));
    return reaches == 0 ? 1e-5 : (seen.x * seen.y * seen.z + 0.001) * (inFront + 0.01);
}

// One of the corners of a cell that a point inside it is blended from, and its share.
#if QUALITY > 0
const int PROBE_TAPS = 8;

float cornerShare(int tap, vec3 within, out ivec3 corner) {
    corner = ivec3(tap, tap >> 1, tap >> 2) & 1;
    vec3 shares = mix(1.0 - within, within, vec3(corner));
    return shares.x * shares.y * shares.z;
}
#else
const int PROBE_TAPS = 4;

// Only those of the tetrahedron that holds the point.
float cornerShare(int tap, vec3 within, out ivec3 corner) {
    float most = largest(within);
    float least = -largest(-within);
    float middle = max(min(within.x, within.y), min(max(within.x, within.y), within.z));
    float from = tap == 0 ? 1.0 : tap == 1 ? most : tap == 2 ? middle : least;
    corner = ivec3(step(from, within));
    return from - (tap == 0 ? most : tap == 1 ? middle : tap == 2 ? least : 0.0);
}
#endif

// The mesh's normal may be zero, for a point in the air. With one side only, the other is taken to be the same.
Ambient ambientAt(vec3 position, vec3 meshNormal, vec3 normal, bool bothSides) {
    vec3 place = (position - probes.first) * probes.perMetre + PROBE_LIFT * meshNormal;
    vec3 held = clamp(place, vec3(0.0), probes.counts - 1.001);
    ivec3 cell = ivec3(held);
    vec3 within = held - vec3(cell);
    vec3 side = step(0.0, normal) * 2.0 - 1.0;
    int octant = int(dot(0.5 - 0.5 * side, vec3(1.0, 2.0, 4.0)));
    ivec3 stacked = ivec3(0, probes.counts.y, 0);
    mat3 front = mat3(0.0);
    mat3 back = mat3(0.0);
    float total = 0.0;
    for (int i = 0; i < PROBE_TAPS; i++) {
        ivec3 corner;
        float share = cornerShare(i, within, corner);
        uvec4 words = texelFetch(probeVolume, cell + corner + octant * stacked, 0);
        float weight = (share + 1e-4) * trustIn(int(words.w), corner, within - vec3(corner), meshNormal);
        front += coloursOf(words.xyz, weight);
        if (bothSides) {
            back += coloursOf(texelFetch(probeVolume, cell + corner + (7 - octant) * stacked, 0).xyz, weight);
        }
        total += weight;
    }
    float outside = saturate(distance(place, held) * 0.2 - 0.15);
    front = front * ((1.0 - outside) / total) + openAmbient(side.y) * outside;
    return Ambient(side, front, bothSides ? back * ((1.0 - outside) / total) + openAmbient(-side.y) * outside - front : mat3(0.0));
}
