// One pixel of a streak or a splash, unless something is in front of it.
#include "common/targets.glsl"

in vec3 shape;
flat in vec4 shown;
flat in float splashAge;

out vec4 result;

void main() {
    float across = shape.x / max(shape.y, 1e-3);
    float streak = saturate(1.0 - abs(across)) * saturate(5.0 * (1.0 - shape.y)) * 1.5 * sqrt(saturate(shape.y));

    // A few jets fan out of a splash, and their drops leave the ground as it ages.
    float jets = saturate(1.6 - 3.2 * abs(fract(across * 2.0) - 0.5) * 1.5);
    float crown = jets * saturate(1.0 - abs(length(shape.xy) - 0.35 - 0.45 * splashAge) * 2.6);
    float seen = step(shape.z, distanceAt(scenePixel(gl_FragCoord.xy / frame.displaySize)) + 0.1);
    result = vec4(shown.rgb, saturate(shown.a * (splashAge < 0.0 ? streak : crown)) * seen);
}
