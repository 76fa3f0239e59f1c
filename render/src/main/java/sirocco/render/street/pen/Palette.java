package sirocco.render.street.pen;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;

/** The colours that every theme may use, as linear albedo: pale washes, a few strong dyes, and lamps. */
public final class Palette {
    public static final Vector3fc CREAM = new Vector3f(0.6f, 0.525f, 0.4f);
    public static final Vector3fc LIME = new Vector3f(0.67f, 0.64f, 0.575f);
    public static final Vector3fc OCHRE = new Vector3f(0.54f, 0.38f, 0.2f);
    public static final Vector3fc ROSE = new Vector3f(0.5f, 0.32f, 0.23f);
    public static final Vector3fc SANDSTONE = new Vector3f(0.48f, 0.405f, 0.3f);
    public static final Vector3fc ADOBE = new Vector3f(0.42f, 0.28f, 0.175f);
    public static final Vector3fc TERRACOTTA = new Vector3f(0.33f, 0.15f, 0.085f);
    public static final Vector3fc CEMENT = new Vector3f(0.36f, 0.33f, 0.28f);

    public static final Vector3fc BLUE = new Vector3f(0.05f, 0.125f, 0.23f);
    public static final Vector3fc SKY = new Vector3f(0.19f, 0.30f, 0.36f);
    public static final Vector3fc TEAL = new Vector3f(0.065f, 0.18f, 0.17f);
    public static final Vector3fc GREEN = new Vector3f(0.06f, 0.115f, 0.07f);
    public static final Vector3fc OLIVE = new Vector3f(0.125f, 0.125f, 0.07f);
    public static final Vector3fc BROWN = new Vector3f(0.115f, 0.065f, 0.038f);
    public static final Vector3fc OXBLOOD = new Vector3f(0.16f, 0.045f, 0.033f);
    public static final Vector3fc RED = new Vector3f(0.34f, 0.06f, 0.04f);
    public static final Vector3fc SAFFRON = new Vector3f(0.53f, 0.31f, 0.07f);
    public static final Vector3fc ORANGE = new Vector3f(0.62f, 0.19f, 0.02f);
    public static final Vector3fc INDIGO = new Vector3f(0.035f, 0.048f, 0.105f);
    public static final Vector3fc LINEN = new Vector3f(0.56f, 0.51f, 0.41f);
    public static final Vector3fc STRAW = new Vector3f(0.34f, 0.24f, 0.13f);
    public static final Vector3fc GREY = new Vector3f(0.27f, 0.28f, 0.28f);
    public static final Vector3fc IRON = new Vector3f(0.035f, 0.033f, 0.032f);
    public static final Vector3fc SOOT = new Vector3f(0.02f, 0.02f, 0.02f);
    public static final Vector3fc BRASS = new Vector3f(1, 0.68f, 0.26f);

    /** Multiplies concrete into dressed sandstone. */
    public static final Vector3fc WARM = new Vector3f(1, 0.91f, 0.76f);

    public static final Vector3fc TUNGSTEN = new Vector3f(1, 0.62f, 0.3f);
    public static final Vector3fc SODIUM = new Vector3f(1, 0.52f, 0.18f);
    public static final Vector3fc FLUORESCENT = new Vector3f(0.7f, 0.92f, 0.85f);

    public static final List<Vector3fc> JOINERY = List.of(BLUE, SKY, TEAL, BROWN, GREEN, BLUE, BROWN, SKY);
    public static final List<Vector3fc> DYES = List.of(RED, SAFFRON, BLUE, TEAL, OXBLOOD, LINEN, TERRACOTTA, INDIGO);
    public static final List<Vector3fc> WASHING = List.of(LINEN, LIME, LIME, SKY, RED, SAFFRON, INDIGO, ROSE, TEAL);
    public static final List<Vector3fc> GLAZES =
            List.of(TERRACOTTA, TERRACOTTA, TERRACOTTA, ADOBE, ADOBE, BLUE, GREEN, LINEN);
    public static final List<Vector3fc> PACKETS = List.of(RED, LINEN, SAFFRON, BLUE, GREEN, STRAW, LIME, BROWN, STRAW);

    private Palette() {}

    public static Vector3fc blend(Vector3fc from, Vector3fc to, float share) {
        return from.lerp(to, share, new Vector3f());
    }
}
