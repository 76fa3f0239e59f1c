package sirocco.render.street.village;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;

/** The village's colours, as linear albedo, and pens for what it is built of. */
final class VillagePaints {
    static final Vector3fc LIMESTONE = new Vector3f(0.44f, 0.41f, 0.35f);
    static final Vector3fc GREYSTONE = new Vector3f(0.3f, 0.3f, 0.28f);
    static final Vector3fc SANDSTONE = new Vector3f(0.4f, 0.31f, 0.19f);
    static final Vector3fc OLD_LIME = new Vector3f(0.46f, 0.39f, 0.28f);
    static final Vector3fc CLAY = new Vector3f(0.4f, 0.17f, 0.085f);
    static final Vector3fc LIMEWASH = new Vector3f(0.64f, 0.61f, 0.54f);
    static final Vector3fc COPPER = new Vector3f(0.11f, 0.065f, 0.045f);
    static final Vector3fc BRONZE = new Vector3f(0.075f, 0.105f, 0.08f);
    static final Vector3fc BOTTLE = new Vector3f(0.02f, 0.06f, 0.025f);
    static final Vector3fc WINE = new Vector3f(0.13f, 0.02f, 0.03f);
    static final Vector3fc GRAPE = new Vector3f(0.03f, 0.02f, 0.042f);
    static final Vector3fc HAY = new Vector3f(0.52f, 0.41f, 0.22f);
    static final Vector3fc POOL = new Vector3f(0.03f, 0.07f, 0.06f);

    static final Vector3fc CYPRESS = new Vector3f(0.078f, 0.105f, 0.042f);
    static final Vector3fc OLIVE = new Vector3f(0.22f, 0.25f, 0.14f);
    static final Vector3fc VINE = new Vector3f(0.17f, 0.24f, 0.07f);
    static final Vector3fc IVY = new Vector3f(0.095f, 0.15f, 0.055f);

    /** Ochre, yellow, sienna, straw, rose and cream. */
    static final List<Vector3fc> RENDERS = List.of(
            new Vector3f(0.49f, 0.31f, 0.14f),
            new Vector3f(0.54f, 0.39f, 0.19f),
            new Vector3f(0.42f, 0.25f, 0.155f),
            new Vector3f(0.62f, 0.5f, 0.29f),
            new Vector3f(0.56f, 0.3f, 0.2f),
            new Vector3f(0.52f, 0.38f, 0.2f),
            new Vector3f(0.62f, 0.56f, 0.43f));

    /** These multiply rubble, from grey to honey. */
    static final List<Vector3fc> QUARRIES = List.of(
            new Vector3f(1, 1, 1),
            new Vector3f(0.86f, 0.84f, 0.82f),
            new Vector3f(1, 0.91f, 0.76f),
            new Vector3f(1, 0.92f, 0.8f));

    static final List<Vector3fc> SHUTTERS = List.of(
            new Vector3f(0.04f, 0.13f, 0.07f),
            new Vector3f(0.13f, 0.07f, 0.04f),
            new Vector3f(0.16f, 0.24f, 0.16f),
            new Vector3f(0.035f, 0.1f, 0.06f),
            new Vector3f(0.21f, 0.27f, 0.31f),
            new Vector3f(0.17f, 0.05f, 0.035f));

    static final List<Vector3fc> BLOOMS = List.of(
            new Vector3f(0.62f, 0.025f, 0.02f),
            new Vector3f(0.62f, 0.025f, 0.02f),
            new Vector3f(0.68f, 0.14f, 0.26f),
            new Vector3f(0.75f, 0.72f, 0.66f),
            new Vector3f(0.28f, 0.17f, 0.55f));

    private VillagePaints() {}

    static Pen rubble(Pen pen) {
        return pen.paint(Material.RUBBLE).worn(0).dirty((x, y, z) -> Math.max(0.2f, 0.65f - 0.5f * y));
    }

    /** Cut stone. */
    static Pen dressed(Pen pen) {
        return dressed(pen, LIMESTONE);
    }

    static Pen dressed(Pen pen, Vector3fc colour) {
        return pen.paint(Material.STUCCO, colour).worn(0).dirty(0.42f);
    }

    /** One rough stone, which is like no other in colour. */
    static Pen fieldStone(Pen pen) {
        return dressed(pen, Palette.blend(LIMESTONE, pen.chance(0.55f) ? GREYSTONE : SANDSTONE, pen.range(0, 0.9f)))
                .darker(0.9f)
                .varied(0.3f)
                .shaded(SpatialField.blotches(0.22f, 0.72f, 1, 3));
    }

    static Pen brick(Pen pen) {
        return pen.paint(Material.BRICK).worn(0).dirty(0.35f);
    }

    /** Terracotta, for a pot or a single tile or brick. */
    static Pen clay(Pen pen) {
        return pen.paint(Material.STUCCO, CLAY).worn(0).dirty(0.35f);
    }

    /** Chestnut that has weathered dark. */
    static Pen timber(Pen pen) {
        return pen.paint(Material.PLANKS).darker(0.7f).worn(0).dirty(0.3f);
    }

    static Pen enamel(Pen pen, Vector3fc colour) {
        return pen.paint(Material.PAINTED_METAL, colour).worn(0.07f).dirty(0.3f);
    }

    /** The dark of a hole. */
    static Pen gloom(Pen pen) {
        return pen.clean().paint(Material.PLASTER, Palette.SOOT);
    }

    static Pen water(Pen pen) {
        return pen.clean().paint(Material.WATER, POOL);
    }
}
