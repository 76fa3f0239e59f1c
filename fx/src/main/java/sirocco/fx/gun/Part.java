package sirocco.fx.gun;

import java.util.Arrays;
import java.util.List;
import org.joml.Matrix4f;

/** The pieces of a gun that move apart. Each is a bone of its mesh, in this order. */
public enum Part {
    BODY,
    MAGAZINE,
    /** What a shot throws back: a bolt carrier or a slide. */
    BOLT,
    /** What the hand pulls to chamber a round: a charging handle. */
    HANDLE,
    TRIGGER,
    /** A red dot, or a scope's cross. */
    RETICLE,
    /** A scope's glass, which is taken away when the eye is behind it. */
    LENS;

    /** The bones of a gun that nobody holds. */
    public static final List<Matrix4f> AT_REST = Arrays.stream(values())
            .map(part -> new Matrix4f().scaling(part == RETICLE ? 0 : 1))
            .toList();
}
