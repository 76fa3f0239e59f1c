// Copies the finished frame to the window. A blit would fail where a driver's panel forces multisampling.
uniform sampler2D screenTarget;

out vec4 result;

void main() {
    result = vec4(texelFetch(screenTarget, ivec2(gl_FragCoord.xy), 0).rgb, 1.0);
}
