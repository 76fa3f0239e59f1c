// Paints a closed sky into the panorama of the clouds.
#include "sky/veil.glsl"

in vec2 uv;
out vec4 result;

void main() {
    result = vec4(0.0, 0.0, 0.0, veilAlong(fromPanorama(uv), 0.0));
}
