// Measures the light in one cell of a coarse grid over the scene, and how much that cell should count.
#include "common/targets.glsl"

uniform sampler2D colourTarget;
uniform float usualLuminance;

// In multiples of the usual luminance: a window or a lamp should not close the eye to the rest of the view.
const float BRIGHTEST = 5.0;

in vec2 uv;
out vec2 result;

void main() {
    result = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        vec2 place = uv + (vec2(i % 3, i / 3) - 1.0) / (3.0 * vec2(COLUMNS, ROWS));
        ivec2 pixel = scenePixel(place);
        float weight = exp(-4.0 * dot(place - 0.5, place - 0.5)) * (inHandAt(pixel) ? 0.02 : 1.0);

        // The alpha is the light before particles, so that a muzzle flash does not make the picture pump.
        float light = min(texelFetch(colourTarget, pixel, 0).a / usualLuminance, BRIGHTEST);
        result += vec2(pow(light + 1e-4, 0.5), 1.0) * weight;
    }
}
