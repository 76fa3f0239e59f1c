// Halves a picture, with a blur that keeps small bright things from flickering.
uniform sampler2D source;

const float BRIGHTEST = 300.0;

in vec2 uv;
out vec4 result;

vec3 at(vec2 texels) {
    return min(textureLod(source, uv + texels / vec2(textureSize(source, 0)), 0.0).rgb, BRIGHTEST);
}

void main() {
    vec3 corners = at(vec2(-1.2, -1.2)) + at(vec2(1.2, -1.2)) + at(vec2(-1.2, 1.2)) + at(vec2(1.2, 1.2));
    result = vec4(0.3 * at(vec2(0.0)) + 0.175 * corners, 1.0);
}
