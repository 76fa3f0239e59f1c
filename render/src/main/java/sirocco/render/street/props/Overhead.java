package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Neighbours;

/** What hangs across a street. The pen is at the middle of the span, at the height of its ends. */
public record Overhead(Pen pen, float span, float depth) {
    private static final float SHORTEST = 0.1f;

    public Overhead {
        span = Math.max(SHORTEST, span);
    }

    public void cables() {
        for (int cable = pen.count(3, 5); cable > 0; cable--) {
            Vector3f from = point(-span / 2 - 0.3f, pen.range(-0.3f, 0.1f), pen.range(-0.2f, 0.2f) * depth);
            Vector3f to = point(span / 2 + 0.3f, pen.range(-0.5f, 0.1f), pen.range(-1, 1) * depth);
            float sag = span * pen.range(0.03f, 0.11f);
            float radius = pen.range(0.007f, 0.012f);
            if (cable == 1 || pen.grade() != Grade.SKETCH) {
                line(from, to, sag, radius);
            }
        }
    }

    public void laundry() {
        Vector3f from = point(-span / 2, 0, 0);
        Vector3f to = point(span / 2, -0.1f, 0);
        float sag = span * 0.05f;
        line(from, to, sag, 0.007f);
        if (pen.altitude() % Neighbours.STOREY > 2.4f) {
            for (Vector3f end : List.of(from, to)) {
                pen.paint(Material.RUSTED_METAL).rod(end, point(end.x, -2.5f, 0), 0.022f);
            }
        }
        for (float x = 0.4f; x < span - 1; ) {
            float width = pen.chance(0.3f) ? pen.range(0.8f, 1.2f) : pen.range(0.45f, 0.65f);
            float along = (x + width / 2) / span;
            float drop = pen.range(0.6f, width > 0.7f ? 1.2f : 0.8f);
            pen.at(hanging(from, to, sag, along))
                    .turnZ(sag * 4 * (2 * along - 1) / span)
                    .apart(own -> Textiles.garment(own, width, drop));
            x += width + pen.range(0.06f, 0.5f);
        }
    }

    /** Pennants, with bulbs between them for the evening. */
    public void bunting() {
        Vector3f from = point(-span / 2 - 0.2f, 0, 0);
        Vector3f to = point(span / 2 + 0.2f, 0, 0);
        float sag = span * 0.07f;
        line(from, to, sag, 0.008f);
        int pennants = Math.round(span / 0.36f);
        List<Vector3fc> dyes = List.of(Palette.RED, Palette.LINEN, Palette.TEAL, Palette.SAFFRON);
        for (int i = 1; i < pennants; i++) {
            Vector3f left = hanging(from, to, sag, (i - 0.36f) / pennants);
            Vector3f right = hanging(from, to, sag, (i + 0.36f) / pennants);
            Vector3f middle = hanging(from, to, sag, (float) i / pennants);
            Vector3f tip = new Vector3f(middle).add(pen.range(-0.04f, 0.04f), -0.32f, pen.range(-0.1f, 0.1f));
            Pen hung = pen.swaying((x, y, z) -> swing(x) + 0.3f * (middle.y - y));
            if (i % 3 == 0) {
                hung.paint(Material.LAMP, Palette.TUNGSTEN)
                        .at(middle)
                        .near(own -> own.at(0, -0.06f, 0).lump(0.07f, 0.1f, 0.07f, 0));
            } else if (pen.chance(0.93f)) {
                hung.paint(Material.CLOTH, dyes.get(i % dyes.size()))
                        .varied(0.3f)
                        .leaf(left, tip, right);
            }
        }
        for (int side : ShapeCurves.BOTH) {
            pen.at(side * span / 5, -sag - 0.2f, 0).light(Palette.TUNGSTEN, 3, 8, false);
        }
    }

    /** Lengths of cloth that shade the street, tied to both walls. */
    public void canopy() {
        int lengths = Math.max(1, Math.round(depth / 1.3f));
        float width = depth / lengths;
        for (int i = 0; i < lengths; i++) {
            float z = (i + 0.5f) * width - depth / 2;
            float sag = span * pen.range(0.06f, 0.11f);
            float twist = pen.range(-0.5f, 0.5f);
            int seed = pen.seed();
            pen.paint(
                            Material.CLOTH,
                            pen.pick(List.of(Palette.LINEN, Palette.TERRACOTTA, Palette.SAFFRON, Palette.LINEN)))
                    .dirty(SpatialField.blotches(1.2f, 0.1f, 0.45f, seed))
                    .swaying((x, y, depthward) -> 2 * swing(x))
                    .cloth(
                            24,
                            7,
                            (u, v) -> point(
                                    (u - 0.5f) * span,
                                    hump(u) * (twist * (v - 0.5f) - sag - 0.1f * hump(v))
                                            + 0.1f * Noise.at(u * 2, v * 4, 0.5f, seed),
                                    z + (0.5f - v) * width * (0.95f - 0.15f * hump(u))));
        }
    }

    /** Reeds laid across poles, which stripe the ground with light. */
    public void slats() {
        Pen wood = pen.paint(Material.PLANKS);
        for (float z = 0.15f - depth / 2; z < depth / 2; z += 1.2f) {
            wood.varied(0.3f)
                    .rod(
                            -span / 2 - 0.2f,
                            pen.range(-0.03f, 0.03f),
                            z,
                            span / 2 + 0.2f,
                            pen.range(-0.03f, 0.03f),
                            z,
                            0.055f);
        }
        pen.at(0, -0.05f, 0).near(own -> {
            Ironwork.iron(own).rod(0, 0.05f, -0.65f, 0, 0.05f, 0.65f, 0.008f);
            Ironwork.iron(own).rod(0, 0, 0, 0, 0.05f, 0, 0.006f);
            Ironwork.lantern(own, Palette.TUNGSTEN);
        });
        pen.at(0, -0.7f, 0).light(Palette.TUNGSTEN, 5, 8, false);
        pen.paint(Material.PAINTED_WOOD, Palette.STRAW).apart(own -> {
            float pitch = own.grade().choose(0.11f, 0.22f, 0.44f);
            for (float x = 0.1f - span / 2; x < span / 2; x += pitch * own.range(0.7f, 1.4f)) {
                float z = depth / 2 + own.range(-0.3f, 0.3f);
                float end = x + own.range(-0.06f, 0.06f);
                float w = pitch * 0.3f;
                float y = own.range(0.06f, 0.1f);
                own.varied(0.4f)
                        .leaf(point(x - w, y, z), point(x + w, y, z), point(end + w, y, -z), point(end - w, y, -z));
            }
        });
    }

    private float swing(float x) {
        return 0.05f * hump(ShapeCurves.clamp(x / span + 0.5f));
    }

    private void line(Vector3fc from, Vector3fc to, float sag, float radius) {
        pen.cable().swaying((x, y, z) -> swing(x)).tube(18, radius, along -> hanging(from, to, sag, along));
    }
}
