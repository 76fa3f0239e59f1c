// Small functions that every shader may want.
const float PI = 3.14159265;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

// Eases from 1 at the low edge to 0 at the high one. GLSL leaves smoothstep undefined with its edges in this order.
float smoothFall(float high, float low, float x) {
    float t = saturate((x - high) / (low - high));
    return t * (t * (3.0 - 2.0 * t));
}

// Folds a direction onto the square from -1 to 1, with straight up in the middle.
vec2 toOctahedron(vec3 direction) {
    vec3 d = direction / (abs(direction.x) + abs(direction.y) + abs(direction.z));
    return d.y >= 0.0 ? d.xz : (1.0 - abs(d.zx)) * (step(0.0, d.xz) * 2.0 - 1.0);
}

vec3 fromOctahedron(vec2 folded) {
    vec3 d = vec3(folded.x, 1.0 - abs(folded.x) - abs(folded.y), folded.y);
    d.xz -= (step(0.0, d.xz) * 2.0 - 1.0) * max(-d.y, 0.0);
    return normalize(d);
}

// Turns a vector by the golden angle. Repeated, it spreads taps evenly over a disc.
vec2 goldenTurn(vec2 v) { return mat2(-0.737369, 0.67549, -0.67549, -0.737369) * v; }

// Three numbers from 0 to 1, by the PCG hash of Jarzynski and Olano.
vec3 hash3(ivec3 seed) {
    uvec3 v = uvec3(seed) * 1664525u + 1013904223u;
    v += v.yzx * v.zxy;
    v ^= v >> 16u;
    v += v.yzx * v.zxy;
    return vec3(ivec3(v >> 8u)) / 16777216.0;
}

// Henyey and Greenstein's share of light that a mote sends on at an angle, for a forwardness from 0 to 1.
float scattering(float cosine, float forwardness) {
    float base = 1.0 + forwardness * (forwardness - 2.0 * cosine);
    return (1.0 - square(forwardness)) / (4.0 * PI * base * sqrt(base));
}

// What the lighting writes: its light, kept within a half float, and the luminance that it had before any particles.
vec4 withLuminance(vec3 light) {
    vec3 held = light / max(largest(light) / 2000.0, 1.0);
    return vec4(held, luminance(held));
}
