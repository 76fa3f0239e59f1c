// The layout of the textures that SpriteAtlas.java paints: each kind of picture has a run of layers.
const int VARIANTS = 4;

// A texel holds tone, the normal's two leans and cover.
vec3 pictureNormal(vec4 texel) {
    vec2 lean = texel.gb * 2.0 - 1.0;
    return vec3(lean, sqrt(max(1.0 - dot(lean, lean), 0.0)));
}
