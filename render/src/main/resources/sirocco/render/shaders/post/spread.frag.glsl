// Doubles a picture through a tent filter, to be blended over the next larger one.
uniform sampler2D source;
uniform float share;

in vec2 uv;
out vec4 result;

void main() {
    vec2 apart = 0.75 / vec2(textureSize(source, 0));
    vec3 sum = vec3(0.0);
    for (int i = 0; i < 4; i++) {
        sum += textureLod(source, uv + apart * (vec2(i & 1, i >> 1) * 2.0 - 1.0), 0.0).rgb;
    }
    result = vec4(0.25 * sum, share);
}
