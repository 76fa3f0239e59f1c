// Small functions that every shader may want.
const float PI = 3.14159265;

float saturate(float x) { return clamp(x, 0.0, 1.0); }
vec3 saturate(vec3 x) { return clamp(x, 0.0, 1.0); }
float square(float x) { return x * x; }
float luminance(vec3 colour) { return dot(colour, vec3(0.2126, 0.7152, 0.0722)); }
float largest(vec3 v) { return max(v.x, max(v.y, v.z)); }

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
