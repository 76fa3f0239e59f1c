// Paints the clouds into a panorama, for reflections and for the presets that do not march through them every frame.
#include "sky/clouds.glsl"

const int STEPS = 20;

in vec2 uv;
out vec4 result;

void main() {
    result = cloudsAlong(fromPanorama(uv), 0.0, STEPS, 0.5);
}
