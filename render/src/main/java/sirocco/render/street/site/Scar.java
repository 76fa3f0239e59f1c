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
        int pits = kind == Kind.FIRE ? 0 : kind == Kind.SHELL ? 34 : wall.count(7, 16);
        float slope = wall.range(-0.6f, 0.6f);
        for (int i = 0; i < pits; i++) {
            float angle = wall.range(0, TURN);
            float reach = radius * (kind == Kind.SHELL ? wall.range(0.7f, 1.7f) : wall.range(0, 1));
            float dx = reach * ShapeCurves.cos(angle);
            float dy = kind == Kind.SHELL
                    ? reach * ShapeCurves.sin(angle)
                    : 0.4f * reach * ShapeCurves.sin(angle) + slope * dx;
            if (isWall.test(x + dx, y + dy)) {
                crater(wall.at(x + dx, y + dy, 0.003f + 0.0001f * i), wall.range(0.03f, 0.075f));
            }
        }
    }

    /** Flat, but shaded as a hollow. */
    private static void crater(Pen pen, float size) {
        int corners = 6;
        pen.paint(Material.PLASTER, Palette.SANDSTONE)
                .shaded((x, y, z) -> distance(x, y) < size * 0.3f ? 0.12f : 0.85f)
                .draw(mesh -> {
                    int middle = mesh.vertex(point(0, 0, 0), point(0, -0.3f, 1), 0, 0);
                    for (int corner = 0; corner < corners; corner++) {
                        float angle = (corner + pen.range(-0.3f, 0.3f)) * TURN / corners;
                        Vector3f out = point(ShapeCurves.cos(angle), ShapeCurves.sin(angle), 0);
                        Vector3f rim = new Vector3f(out).mul(size * pen.range(0.6f, 1.2f));
                        mesh.vertex(rim, out.negate().add(0, 0, 0.9f), rim.x, rim.y);
                    }
                    for (int corner = 0; corner < corners; corner++) {
                        mesh.triangle(middle, middle + 1 + corner, middle + 1 + (corner + 1) % corners);
                    }
                });
    }

    private static float distance(float dx, float dy) {
        return (float) Math.sqrt(dx * dx + dy * dy);
    }
}
