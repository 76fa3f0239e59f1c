// What the street's light is multiplied by, under a figure.
#pragma relay
#include "common/targets.glsl"

const float DARKEST = 0.3;

// Metres from the hips: across to the blob's edge, and down to where it starts to fade and where it is gone.
const float RADIUS = 0.7;
const float WHOLE_WITHIN = 1.05;
const float GONE_BY = 1.5;

flat in vec3 hips;

out vec4 result;

void main() {
    ivec2 pixel = ivec2(gl_FragCoord.xy);
    vec3 offset = positionAt(pixel) - hips;
    float under = smoothFall(RADIUS, 0.2 * RADIUS, length(offset.xz)) * smoothFall(GONE_BY, WHOLE_WITHIN, -offset.y);
    float floored = step(offset.y, 0.0) * saturate(normalAt(pixel).y) * step(kindAt(pixel), 0.1);
    result = vec4(vec3(mix(1.0, DARKEST, under * floored)), 1.0);
}
