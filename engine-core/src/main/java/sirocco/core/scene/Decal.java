package sirocco.core.scene;

import org.joml.Vector3f;

/** A mark that is projected on whatever surface lies within a shallow box, so that it never hangs over an edge. */
public final class Decal {
    /** The pictures that a decal can have. */
    public enum Mark {
        /** A crater in plaster, with the coat flaked off round it. */
        FLAKED,
        /** A chipped star in stone or concrete. */
        CHIPPED,
        /** A hole in sheet metal, with a ring of lost paint. */
        PUNCHED,
        /** A hole in wood, torn along the grain, which runs up. */
        SPLINTERED,
        /** A web of cracks in glass or glaze. */
        CRACKED,
        /** A dimple in loose ground. */
        DIMPLED,
        /** A frayed hole in cloth or rubber. */
        TORN,
        /** Stones and grit that a blast has strewn. */
        RUBBLE,
        SCORCH,
        SPATTER
    }

    public Mark mark = Mark.CHIPPED;

    /** Picks among the mark's pictures; any number will do. */
    public int variant;

    public final Vector3f position = new Vector3f();
    public final Vector3f normal = new Vector3f(0, 1, 0);

    /** The unit vector along the surface to the picture's top. */
    public final Vector3f up = new Vector3f(0, 0, -1);

    /** Metres from the middle to a side. */
    public float radius;

    /** Metres that it reaches in front of its plane. It reaches three times as far behind, into a recess. */
    public float depth;

    /** The linear albedo of what the mark lays bare or leaves behind. */
    public final Vector3f colour = new Vector3f();

    public float opacity = 1;

    /** From 0 to 1: how hot its middle still glows. */
    public float heat;
}
