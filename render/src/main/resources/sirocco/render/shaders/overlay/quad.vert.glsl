// One instance for each quad of the overlay. Lengths are pixels, and y runs down.
layout(location = 0) in vec4 place;     // the middle, half the size
layout(location = 1) in vec4 pose;      // rotation, slant, whether it fades across, the mask's rotation
layout(location = 2) in vec4 edgeIn;    // radius, stroke or a mask's growth, blur, sweep
layout(location = 3) in vec4 sampling;  // the mask's texel at the middle, texels to a pixel
layout(location = 4) in vec4 spotIn;    // the mask's corner in the atlas and its size, or zeros
layout(location = 5) in vec4 nearColour;
layout(location = 6) in vec4 farColour;

uniform vec2 picture;

const float WHOLE_TURN = 3.14;

out vec2 local;
out vec2 texel;
out vec4 colour;
flat out vec3 extent;  // half the size, and pixels to a texel
flat out vec4 edge;
flat out vec4 spot;
flat out vec3 sector;  // the normal of its side, and how far that side is moved out

vec2 turned(vec2 point, float angle) {
    float c = cos(angle);
    float s = sin(angle);
    return vec2(c * point.x - s * point.y, s * point.x + c * point.y);
}

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    bool masked = spotIn.z > 0.0;
    local = corner * (place.zw + (masked ? 0.5 : edgeIn.z * 0.5 + 0.5));
    texel = sampling.xy + turned(local * sampling.zw, -pose.w);
    vec2 across = local / max(place.zw, 0.001) * 0.5 + 0.5;
    colour = mix(nearColour, farColour, pose.z > 0.0 ? across.x : across.y);
    extent = vec3(place.zw, masked ? 2.0 / (sampling.z + sampling.w) : 0.0);
    edge = edgeIn;
    spot = spotIn;
    sector = vec3(cos(edgeIn.w), sin(edgeIn.w), edgeIn.w < WHOLE_TURN ? 0.0 : 1e6);
    vec2 pixel = place.xy + turned(vec2(local.x - local.y * pose.y, local.y), pose.x);
    gl_Position = vec4((pixel / picture * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
