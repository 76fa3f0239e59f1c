// Lays the used corner of a picture over the viewport. Its colours are already multiplied by its alpha.
uniform sampler2D picture;
uniform vec2 used;
uniform float opacity;

in vec2 uv;

out vec4 result;

void main() {
    result = textureLod(picture, uv * used, 0.0) * opacity;
}
