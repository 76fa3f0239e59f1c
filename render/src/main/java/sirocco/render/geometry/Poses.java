package sirocco.render.geometry;

import sirocco.core.scene.Draw;

/** The transforms and bones of one frame's draws, kept so that the next frame can tell how each has moved. */
final class Poses {
    /** Draws and bones past these are left out. */
    static final int MAX_DRAWS = 1024;

    static final int MAX_BONES = 10_900;

    /** The floats of a transform's three rows. */
    static final int ROWS = 12;

    /** A bone is its rows, and then those of the frame before, as {@code geometry/placement.glsl} reads them. */
    static final int BONE_FLOATS = 2 * ROWS;

    final float[] transforms = new float[MAX_DRAWS * ROWS];
    final float[] bones = new float[MAX_BONES * BONE_FLOATS];
    final int[] firstBone = new int[MAX_DRAWS + 1];
    private final int[] keys = new int[MAX_DRAWS];
    private int count;

    int count() {
        return count;
    }

    int boneCount(int pose) {
        return firstBone[pose + 1] - firstBone[pose];
    }

    void clear() {
        count = 0;
    }

    /** Returns whether there was room. */
    boolean add(Draw draw) {
        int first = firstBone[count];
        if (count == MAX_DRAWS || first + draw.bones.size() > MAX_BONES) {
            return false;
        }
        keys[count] = draw.key;
        MeshBuffer.putRows(draw.transform, transforms, count * ROWS);
        for (int bone = 0; bone < draw.bones.size(); bone++) {
            MeshBuffer.putRows(draw.bones.get(bone), bones, (first + bone) * BONE_FLOATS);
        }
        firstBone[++count] = first + draw.bones.size();
        return true;
    }

    /** Gives the bones of a pose those of another as their last. */
    void follow(int pose, Poses before, int last) {
        int from = before.firstBone[last] * BONE_FLOATS;
        for (int bone = firstBone[pose]; bone < firstBone[pose + 1]; bone++, from += BONE_FLOATS) {
            System.arraycopy(before.bones, from, bones, bone * BONE_FLOATS + ROWS, ROWS);
        }
    }

    /** The pose of the same thing as a draw, or -1. The search starts where it most likely is. */
    int find(Draw draw, int guess) {
        for (int tried = 0; tried < count; tried++) {
            int pose = (guess + tried) % count;
            if (keys[pose] == draw.key) {
                return boneCount(pose) == draw.bones.size() ? pose : -1;
            }
        }
        return -1;
    }
}
