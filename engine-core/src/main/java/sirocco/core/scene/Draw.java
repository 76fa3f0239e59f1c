package sirocco.core.scene;

import java.util.List;
import org.joml.Matrix4f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.look.Camouflage;

/** One mesh to draw in this frame. The renderer finds its motion from the last frame's draw with the same key. */
public final class Draw {
    public static final int MAX_BONES = 64;

    /** The handle that {@code render:mesh} gave. */
    public int mesh;

    /** The same for the same thing from frame to frame, and different for every other. */
    public int key;

    /** From the mesh's space to the world, also for the weapon in hand. */
    public final Matrix4f transform = new Matrix4f();

    /** For a skinned mesh, each bone's move from the rest pose, in the mesh's space. The caller keeps the matrices. */
    public List<Matrix4f> bones = List.of();

    /** Multiplies the colour of the vertices. */
    public final Vector3f tint = new Vector3f(1);

    /** What a gun is painted with. */
    public @Nullable Camouflage camouflage;

    /** Whether it is drawn over the world with the weapon's field of view, so that it never enters a wall. */
    public boolean inHand;

    /** Whether it is a clear lens, which is laid over the lit scene. Only what is in hand can be. */
    public boolean glass;

    /** Whether it only casts a shadow, as the viewed player's own body does. */
    public boolean shadowOnly;

    /** Whether it is seen but casts no shadow, as the viewed player's own legs are. */
    public boolean shadowless;

    /** Whether it is a body whose hips are at its transform's origin, which may be given a blob shadow. */
    public boolean figure;

    void reset(int newMesh, int newKey) {
        mesh = newMesh;
        key = newKey;
        transform.identity();
        bones = List.of();
        tint.set(1);
        camouflage = null;
        inHand = false;
        glass = false;
        shadowOnly = false;
        shadowless = false;
        figure = false;
    }
}
