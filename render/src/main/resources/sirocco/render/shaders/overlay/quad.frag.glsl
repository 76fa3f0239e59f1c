// Covers a pixel by its distance from a rounded box and, where there is one, from a mask.
uniform sampler2D atlas;

in vec2 local;
in vec2 texel;
in vec4 colour;
flat in vec3 extent;
flat in vec4 edge;
flat in vec4 spot;
flat in vec3 sector;

out vec4 result;

float boxDistance() {
    vec2 outside = abs(local) - extent.xy + edge.x;
    return length(max(outside, 0.0)) + min(max(outside.x, outside.y), 0.0) - edge.x;
}

float sectorDistance() {
    return abs(local.x) * sector.x + local.y * sector.y - sector.z;
}

float maskDistance() {
    // Rounded before the corner is added, so that the sum is exact and the place in the atlas never shows.
    vec2 inside = round(clamp(texel, vec2(0.5), spot.zw - 0.5) * 64.0) / 64.0;
    float field = textureLod(atlas, (spot.xy + inside) / vec2(textureSize(atlas, 0)), 0.0).r;
    return (128.0 - field * 255.0) / 128.0 * SPREAD * extent.z;
}

float coverage(float gap, float blur) {
    float share = clamp(0.5 - gap / blur, 0.0, 1.0);
    return blur > 1.0 ? smoothstep(0.0, 1.0, share) : share;
}

void main() {
    float gap = boxDistance();
    float cover;
    if (spot.z > 0.0) {
        cover = coverage(gap, 1.0) * coverage(maskDistance() - edge.y, edge.z);
    } else {
        gap = edge.y > 0.0 ? max(gap, -gap - edge.y) : gap;
        cover = coverage(max(gap, sectorDistance()), edge.z);
    }
    vec4 ink = clamp(colour, 0.0, 1.0);
    result = vec4(ink.rgb, 1.0) * ink.a * cover;
}
