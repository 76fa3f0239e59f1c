package sirocco.render.geometry;

import sirocco.core.mesh.Mesh;

/** Packs vertices to the layout of {@code geometry/placement.glsl}. Every system that the game runs on is little-endian. */
final class VertexPacking {
    static final int RIGID_WORDS = 10;
    static final int SKINNED_WORDS = 12;

    /** Colours are stored as square roots, up to this one, and sway in the same range without the root. */
    private static final float SHORT_RANGE = 8;

    private VertexPacking() {}

    /** Writes a mesh's vertices, of so many words each, from a word on. */
    static void pack(Mesh mesh, int words, int[] into, int first) {
        float[] from = mesh.vertices();
        for (int at = 0, word = first; at < from.length; at += Mesh.STRIDE, word += words) {
            packRigid(from, at, into, word);
            if (words == SKINNED_WORDS) {
                packBones(from, at, into, word + RIGID_WORDS);
            }
        }
    }

    private static void packRigid(float[] from, int at, int[] to, int word) {
        to[word] = Float.floatToRawIntBits(from[at + Mesh.POSITION]);
        to[word + 1] = Float.floatToRawIntBits(from[at + Mesh.POSITION + 1]);
        to[word + 2] = Float.floatToRawIntBits(from[at + Mesh.POSITION + 2]);
        to[word + 3] = signed(from[at + Mesh.NORMAL]) | (signed(from[at + Mesh.NORMAL + 1]) << 16);
        to[word + 4] = signed(from[at + Mesh.NORMAL + 2]);
        to[word + 5] = Float.floatToRawIntBits(from[at + Mesh.UV]);
        to[word + 6] = Float.floatToRawIntBits(from[at + Mesh.UV + 1]);
        to[word + 7] = root(from[at + Mesh.COLOUR]) | (root(from[at + Mesh.COLOUR + 1]) << 16);
        to[word + 8] = root(from[at + Mesh.COLOUR + 2]) | (unit(from[at + Mesh.SWAY] / SHORT_RANGE, 0xffff) << 16);
        to[word + 9] = (int) from[at + Mesh.MATERIAL]
                | (unit(from[at + Mesh.WEAR], 0xff) << 8)
                | (unit(from[at + Mesh.GRIME], 0xff) << 16);
    }

    private static void packBones(float[] from, int at, int[] to, int word) {
        int bones = 0;
        int weights = 0;
        for (int bone = 0; bone < 4; bone++) {
            bones |= (int) from[at + Mesh.BONES + bone] << (Byte.SIZE * bone);
            weights |= unit(from[at + Mesh.WEIGHTS + bone], 0xff) << (Byte.SIZE * bone);
        }
        to[word] = bones;
        to[word + 1] = weights;
    }

    private static int signed(float part) {
        return (int) (part * (Short.MAX_VALUE - 8)) & 0xffff;
    }

    private static int root(float channel) {
        return unit((float) Math.sqrt(channel) / SHORT_RANGE, 0xffff);
    }

    private static int unit(float share, int full) {
        return share >= 1 ? full : share > 0 ? (int) (share * full + 0.5f) : 0;
    }
}
