// The coated glass of a sight in the hand, while the eye is not behind it: clear, tinted, and a faint mirror of the sky.
#include "common/frame.glsl"

uniform sampler2D exposureTarget;

// The share of light that it keeps back when it is seen squarely, and how bright its sheen is on the display.
const float LOSS = 0.22;
const float SHEEN = 0.42;

in vec3 position;
in vec3 normal;
in vec3 colour;
out vec4 result; // premultiplied

void main() {
    vec3 way = normalize(position - frame.eye);
    vec3 facing = normalize(normal + vec3(0.0, 1e-6, 0.0));
    float grazing = square(1.0 - abs(dot(way, facing)));
    vec3 mirrored = reflect(way, facing);
    float sky = 0.12 + 0.88 * smoothstep(0.02, 0.1, mirrored.y);
    float exposure = frame.age > 0.0 ? max(texelFetch(exposureTarget, ivec2(0), 0).r, 1e-3) : 1.0;
    vec3 sheen = mix(colour, vec3(0.3), grazing) * sky * SHEEN * (1.0 - 0.85 * frame.darkness);
    result = vec4(sheen / exposure, mix(LOSS, 0.9, grazing));
}
