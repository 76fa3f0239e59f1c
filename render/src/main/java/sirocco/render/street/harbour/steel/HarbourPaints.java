package sirocco.render.street.harbour.steel;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.random.Xoshiro;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;

/** The harbour's colours, as linear albedo, and the finishes that its pieces share. */
public final class HarbourPaints {
    public static final Vector3fc YELLOW = new Vector3f(0.48f, 0.32f, 0.065f);
    public static final Vector3fc ORANGE = new Vector3f(0.39f, 0.14f, 0.06f);
    public static final Vector3fc RED = new Vector3f(0.28f, 0.06f, 0.045f);
    public static final Vector3fc OXIDE = new Vector3f(0.22f, 0.06f, 0.04f);
    public static final Vector3fc GREEN = new Vector3f(0.07f, 0.125f, 0.085f);
    public static final Vector3fc TEAL = new Vector3f(0.08f, 0.19f, 0.2f);
    public static final Vector3fc BLUE = new Vector3f(0.075f, 0.14f, 0.22f);
    public static final Vector3fc NAVY = new Vector3f(0.035f, 0.06f, 0.115f);
    public static final Vector3fc WHITE = new Vector3f(0.6f, 0.59f, 0.55f);
    public static final Vector3fc IVORY = new Vector3f(0.52f, 0.49f, 0.39f);
    public static final Vector3fc ZINC = new Vector3f(0.33f, 0.355f, 0.37f);
    public static final Vector3fc MIST = new Vector3f(0.23f, 0.32f, 0.37f);
    public static final Vector3fc SLATE = new Vector3f(0.095f, 0.11f, 0.125f);
    public static final Vector3fc BLACK = new Vector3f(0.028f, 0.03f, 0.033f);

    /** Multiplies limestone into granite. */
    public static final Vector3fc GRANITE = new Vector3f(0.46f, 0.53f, 0.66f);

    /** Multiplies concrete, to take the sand out of it. */
    public static final Vector3fc COLD = new Vector3f(0.82f, 0.88f, 0.98f);

    public static final Vector3fc LAMPLIGHT = new Vector3f(1, 0.95f, 0.82f);

    public static final List<Vector3fc> DOORS = List.of(BLUE, GREEN, OXIDE, TEAL, RED, NAVY, YELLOW);

    private HarbourPaints() {}

    /** Enamel that the salt has got under, here and there. */
    public static Pen steel(Pen pen, Vector3fc colour) {
        return pen.paint(Material.PAINTED_METAL, colour)
                .worn(SpatialField.blotches(1.7f, 0, 0.025f, 3))
                .dirty(SpatialField.blotches(2.3f, 0.08f, 0.45f, 4));
    }

    /** Paint that is brushed or stencilled on, and has little rust of its own. */
    public static Pen ink(Pen pen, Vector3fc colour) {
        return pen.clean()
                .paint(Material.PAINTED_METAL, colour)
                .darker(0.85f)
                .worn(0.03f)
                .dirty(0.5f);
    }

    public static Pen concrete(Pen pen) {
        return pen.clean().paint(Material.CONCRETE, COLD).dirty(0.4f);
    }

    /** The dark inside of a slot or a pipe. */
    public static Pen hollow(Pen pen) {
        return pen.clean().paint(Material.RUBBER);
    }

    public static Pen rope(Pen pen) {
        return pen.clean().paint(Material.BURLAP).dirty(0.4f);
    }

    /** Black or white, whichever reads on a ground. */
    public static Vector3fc against(Vector3fc ground) {
        return ground.y() > 0.28f ? NAVY : WHITE;
    }

    /** One of some choices, for any variant. */
    public static <T> T numbered(List<T> choices, int variant) {
        return choices.get(Math.floorMod(Xoshiro.mix(variant), choices.size()));
    }
}
