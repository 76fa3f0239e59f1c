// The life of one particle in closed form: where it is at any age follows from its burst's rows and its own number.
#include "common/frame.glsl"
#include "common/table.glsl"

#include "weather/wind.glsl"

// Metres a second, between the houses.
#ifdef BLOWING_DUST
const vec3 WIND = DOWNWIND * (0.3 * STORM_SPEED);
#else
const vec3 WIND = vec3(0.42, 0.0, -0.16);
#endif
const float HEAVY = 5.0; // the gravity above which a particle bounces
const float BOUNCE = 0.28; // the share of its speed that it keeps
const float LEAST_DRAG = 0.02;

uniform sampler2D bursts;
uniform sampler2D owners; // each particle's burst, four to a row

struct Burst {
    vec3 origin;
    float age;
    vec3 direction;
    float seed;
    vec3 carry;
    float ground;
    vec3 wall;
    float first;
    vec4 colour;
    vec3 glow;
    float cooling;
    vec2 life;
    float period;
    float count;
    vec2 speed;
    vec2 offset;
    vec2 cone;
    vec2 size;
    float drag;
    float gravity;
    float wander;
    float spin;
    float stretch;
    vec2 fades;
    int sprite;
    int facing;
};

struct Particle {
    vec3 heading;
    vec3 start;
    vec3 velocity; // at birth
    float age; // negative before it
    float life;
    vec4 luck; // four numbers from 0 to 1 of its own
};

Burst burstOf(int particle) {
    int row = int(vectorAt(owners, particle >> 2)[particle & 3]) * 11;
    vec4 r[11];
    for (int i = 0; i < 11; i++) {
        r[i] = vectorAt(bursts, row + i);
    }
    return Burst(
        r[0].xyz, r[0].w, r[1].xyz, r[1].w, r[2].xyz, r[2].w, r[3].xyz, r[3].w, r[4], r[5].xyz, r[5].w,
        r[6].xy, r[6].z, r[6].w, r[7].xy, r[7].zw, r[8].xy, r[8].zw, max(r[9].x, LEAST_DRAG), r[9].y, r[9].z, r[9].w,
        r[10].x, r[10].yz, int(r[10].w) & 31, int(r[10].w) >> 5);
}

vec4 fourDraws(uint seed) {
    uvec4 bits = seed * 4u + uvec4(0u, 1u, 2u, 3u);
    bits = (bits ^ (bits >> 16u)) * 0x21f0aaadu;
    bits = (bits ^ (bits >> 15u)) * 0x735a2d97u;
    return vec4((bits ^ (bits >> 15u)) >> 8u) / 16777216.0;
}

// A unit vector square to another.
vec3 squareTo(vec3 axis) { return normalize(cross(axis, abs(axis.y) < 0.9 ? vec3(0.0, 1.0, 0.0) : vec3(1.0, 0.0, 0.0))); }

Particle particleOf(Burst burst, int particle) {
    float number = float(particle) - burst.first;
    uint seed = uint(burst.seed) * 977u + uint(number) * 3u;
    vec4 launch = fourDraws(seed);
    vec4 timing = fourDraws(seed + 1u);

    // Golden-angle steps spread even a handful of particles all round the cone.
    float around = 2.0 * PI * (number * 0.618034 + 0.2 * launch.x + fract(burst.seed / 4096.0));
    float splay = mix(burst.cone.x, burst.cone.y, launch.y);
    vec3 side = squareTo(burst.direction);
    Particle it;
    it.heading = burst.direction * cos(splay) + (side * cos(around) + cross(burst.direction, side) * sin(around)) * sin(splay);
    it.start = burst.origin + it.heading * mix(burst.offset.x, burst.offset.y, launch.w);
    it.velocity = it.heading * mix(burst.speed.x, burst.speed.y, launch.z * sqrt(launch.z)) + burst.carry;
    it.age = burst.age - burst.period * (number + timing.x) / burst.count;
    it.life = mix(burst.life.x, burst.life.y, timing.y);
    it.luck = fourDraws(seed + 2u);
    return it;
}

// Under gravity and a drag in proportion to its speed through the air.
vec3 flown(Burst burst, Particle particle, float age) {
    vec3 terminal = WIND - vec3(0.0, burst.gravity / burst.drag, 0.0);
    float coasted = (1.0 - exp(-burst.drag * age)) / burst.drag;
    return particle.start + particle.velocity * coasted + terminal * (age - coasted);
}

// The age at which a particle that is below the ground by now came down on it.
float landing(Burst burst, Particle particle, float age) {
    float early = 0.0;
    float late = age;
    for (int i = 0; i < 10; i++) {
        float middle = 0.5 * (early + late);
        bool below = flown(burst, particle, middle).y < burst.ground;
        early = below ? early : middle;
        late = below ? middle : late;
    }
    return late;
}

// Its place, and the time that it has spent in the air.
vec4 placeAt(Burst burst, Particle particle, float age) {
    vec3 position = flown(burst, particle, age);
    float aloft = age;
    if (position.y < burst.ground && burst.gravity > HEAVY) {
        float landed = landing(burst, particle, age);
        position = flown(burst, particle, landed);
        vec3 velocity = (flown(burst, particle, landed + 0.01) - position) * 100.0 * BOUNCE;
        float hop = min(age - landed, 2.0 * abs(velocity.y) / burst.gravity);
        position.xz += velocity.xz * hop;
        position.y = burst.ground + (abs(velocity.y) - 0.5 * burst.gravity * hop) * hop;
        aloft = landed + hop;
    }
    vec3 phase = particle.luck.xyz * 2.0 * PI;
    position += burst.wander * (sin(phase + age * (0.8 + 1.4 * particle.luck.wzy)) - sin(phase));
    position -= burst.wall * min(dot(position - burst.origin, burst.wall), 0.0);
    position.y = max(position.y, burst.ground);
    return vec4(position, aloft);
}
