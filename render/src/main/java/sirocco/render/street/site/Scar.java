package sirocco.render.street.site;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** A mark that the fighting has left on a facade, in the wall's own metres. */
public record Scar(Kind kind, float x, float y, float radius) {
    public enum Kind {
        /** A burst of bullets. */
        BURST,
        /** A shell's hit, which strips the plaster and sprays splinters. */
        SHELL,
        /** Soot above a window that has burned. */
        FIRE
    }

    public static List<Scar> on(Pen wall, float length, float height, List<Opening> openings) {
        List<Scar> scars = new ArrayList<>();
        for (int burst = wall.count(0, 3); burst > 0; burst--) {
            scars.add(new Scar(
                    Kind.BURST,
                    wall.range(0.3f, length - 0.3f),
                    wall.range(1, Math.min(5.5f, height - 1)),
                    wall.range(0.5f, 1)));
        }
        if (wall.chance(0.3f)) {
            scars.add(new Scar(
                    Kind.SHELL, wall.range(1, length - 1), wall.range(2.8f, height - 0.8f), wall.range(0.9f, 1.4f)));
        }
        for (Opening opening : openings) {
            if (opening.kind() == Opening.Kind.GUTTED) {
                scars.add(new Scar(Kind.FIRE, opening.x(), opening.top(), opening.width()));
            }
        }
        return scars;
    }

    /** The share of plaster that it has knocked off at a point. */
    public float wear(float px, float py) {
        return kind == Kind.SHELL ? ShapeCurves.ramp(radius, 0.25f * radius, distance(px - x, py - y)) : 0;
    }

    /** How much it has blackened a point, from 0 to 1. */
    public float soot(float px, float py) {
        return switch (kind) {
            case BURST -> 0;
            case SHELL -> 0.5f * ShapeCurves.ramp(1.7f * radius, 0.5f * radius, distance(px - x, py - y));
            case FIRE ->
                0.92f
                        * ShapeCurves.ramp(
                                1.35f * radius, 0.3f * radius, distance(px - x, (py - y) * (py > y ? 0.5f : 1.1f)));
        };
    }

    /** Draws its pits wherever {@code isWall} finds plaster under them. */
    public void pit(Pen wall, BiPredicate<Float, Float> isWall) {
        int pits = kind == Kind.FIRE ? 0 : kind == Kind.SHELL ? 24 : wall.count(5, 11);
        float slope = wall.range(-0.6f, 0.6f);
        for (int i = 0; i < pits; i++) {
            float angle = wall.range(0, TURN);
            float reach = radius * (kind == Kind.SHELL ? wall.range(0.7f, 1.7f) : wall.range(0, 1));
            float dx = reach * ShapeCurves.cos(angle);
            float dy = kind == Kind.SHELL
                    ? reach * ShapeCurves.sin(angle)
                    : 0.4f * reach * ShapeCurves.sin(angle) + slope * dx;
            if (isWall.test(x + dx, y + dy)) {
                crater(
                        wall.at(x + dx, y + dy, 0.003f + 0.0001f * i),
                        0.022f + 0.04f * wall.range(0, 1) * wall.range(0.4f, 1));
            }
        }
    }

    /** Flat, but shaded as a hollow: facets of fresh plaster that fall to a dark pit, and are darkest under its lip. */
    private static void crater(Pen pen, float size) {
        int corners = 7;
        Vector3f[] rim = new Vector3f[corners];
        for (int corner = 0; corner < corners; corner++) {
            rim[corner] = point(size * pen.range(0.45f, 1.3f), 0, 0)
                    .rotateZ((corner + pen.range(-0.35f, 0.35f)) * TURN / corners);
        }
        pen.paint(Material.PLASTER, Palette.CREAM)
                .worn(0)
                .shaded((x, y, z) -> distance(x, y) < 0.1f * size ? 0.25f : 1.2f - 0.4f * y / size)
                .draw(mesh -> {
                    for (int corner = 0; corner < corners; corner++) {
                        Vector3f from = rim[corner];
                        Vector3f to = rim[(corner + 1) % corners];
                        Vector3f normal = new Vector3f(from)
                                .add(to)
                                .normalize(-pen.range(0.2f, 0.55f))
                                .add(0, 0, 1);
                        mesh.triangle(
                                mesh.vertex(point(0, 0, 0), normal, 0, 0),
                                mesh.vertex(from, normal, from.x, from.y),
                                mesh.vertex(to, normal, to.x, to.y));
                    }
                });
        pen.paint(Material.PLASTER, Palette.BROWN)
                .worn(0)
                .darker(0.5f)
                .at(0, 0, 0.001f)
                .scale(0.3f)
                .face(rim[0], rim[2], rim[4], rim[5]);
    }

    private static float distance(float dx, float dy) {
        return (float) Math.sqrt(dx * dx + dy * dy);
    }
}
