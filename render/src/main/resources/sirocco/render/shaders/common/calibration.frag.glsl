// Uses the operations whose last bits differ from driver to driver, to tell drivers apart.
uniform sampler2D ramp;

in vec2 uv;
out vec4 result;

void main() {
    vec2 p = uv * 7.3 + 0.11;
    vec4 filtered = texture(ramp, uv);
    result = vec4(sin(p.x) * cos(p.y), exp2(p.x) * log2(p.y) + pow(p.x, p.y), inversesqrt(p.x) + p.x / p.y, atan(p.y, p.x));
    result = result * filtered + normalize(result) + dFdx(p.x * p.y);
}
