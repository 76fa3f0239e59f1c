// What is known of each material beside its textures. Finish.java packs it into bytes, since a software renderer
// fetches every word once for each pixel.

const int SHUFFLE_PATCHES = 1;
const int SHUFFLE_BLOCKS = 2;
const int SHUFFLE_BOARDS = 3;

const int FINISH_PAVING = 1;
const int FINISH_WATER = 2;
const int FINISH_RUBBER = 3;
const int FINISH_GLASS = 4;
const int FINISH_GLOW = 5;
const int FINISH_LAMP = 6;

// Rubber with this much wear is a cable, and glass or a lamp is a window.
const float FULL_WEAR = 0.99;

layout(std140) uniform Finishes {
    uvec4 finishWords[96];
};

struct Finish {
    int layer;
    vec3 albedo; // the mean
    float roughness; // the mean
    float span; // metres along the texture's side
    int shuffle;
    vec2 blocks; // across and up the texture
    float stagger; // from one course to the next, in blocks
    float relief; // metres from its deepest point to its highest
    float metal;
    float grit;
    float dust;
    float porosity;
    float mottle;
    float translucency;
    int under; // the layer that wear lays bare
    float age; // the share that is always worn away
    float chipping; // from 0, in sheets, to 1, in chips
    int kind;
    vec3 undercoat;
    float undercoatWidth;
    int drift; // the layer that gathers on it
};

ivec4 bytesOf(uint word) { return ivec4((uvec4(word) >> uvec4(0, 8, 16, 24)) & 255u); }

Finish finishOf(int layer) {
    uvec4 first = finishWords[2 * layer];
    uvec4 second = finishWords[2 * layer + 1];
    vec4 colour = unpackUnorm4x8(first.x);
    ivec4 grid = bytesOf(first.y);
    vec4 body = vec4(bytesOf(first.z)) / vec4(256.0, 4000.0, 255.0, 255.0);
    vec4 weather = unpackUnorm4x8(first.w);
    ivec4 wear = bytesOf(second.x);
    vec4 coat = unpackUnorm4x8(second.y);
    return Finish(
        layer, colour.rgb * colour.rgb, colour.a,
        float(grid.x) / 100.0, grid.y, vec2(grid.wz),
        body.x, body.y, body.z, body.w,
        weather.x, weather.y, weather.z, weather.w,
        wear.x, float(wear.y) / 255.0, float(wear.z) / 255.0, wear.w,
        coat.rgb * coat.rgb, coat.a,
        int(second.z));
}
