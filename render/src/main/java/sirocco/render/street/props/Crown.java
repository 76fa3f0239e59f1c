package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.InstancedModel;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;

/**
 * How a kind of broad-leaved tree branches above its fork: into limbs, those into branches, and those into sprays of
 * small leaves. Lengths are metres.
 *
 * @param girth the radius of a limb at the fork
 * @param reach how far out the longest limb goes
 * @param branches to a limb
 * @param spray the length of one
 */
public record Crown(
        float girth, float reach, int limbs, int branches, float spray, Vector3fc green, InstancedModel foliage) {
    public static final InstancedModel NARROW_LEAVES =
            new InstancedModel("narrow_leaves", 7, pen -> drawSpray(pen, false));

    /** They take twice the triangles at the fine grade. */
    public static final InstancedModel BROAD_LEAVES =
            new InstancedModel("broad_leaves", 10, pen -> drawSpray(pen, pen.grade() == Grade.FINE));

    /** The angle between one limb or shoot and the next, in radians. */
    private static final float GOLDEN_ANGLE = 2.4f;

    private static final int SHOOTS = 8;

    /** Metres below the fork at which the limbs begin, inside the trunk, or up to twice that. */
    private static final float CROTCH = 0.3f;

    /** Multiplies the green of a spray that the summer has yellowed. */
    private static final Vector3fc PARCHED = new Vector3f(1.35f, 1.12f, 0.85f);

    /** From a fork at the pen up to a height above it. It is cut back from the walls of rooms and yards. */
    public void grow(Pen wood, float height, Neighbours town) {
        for (int limb = 0; limb < limbs; limb++) {
            Pen fork = wood.at(0, -CROTCH * (1 + (float) limb / limbs), 0).turnY(limb * GOLDEN_ANGLE);
            float wanted = reach * (limb == 0 ? 0.2f : wood.range(0.5f, 1));
            float rise = CROTCH + Math.max(0.6f, height - 0.6f * spray - wanted * wood.range(0.35f, 0.9f));
            float out = cutBack(fork, wanted, town);
            float phase = wood.range(0, TURN);
            Pen.Path path = along -> point(
                    0.14f * out * along * sin(along * 7 + phase),
                    rise * (along + 0.04f * hump(along) * sin(along * 9 + phase)),
                    out * along * ramp(-0.35f, 0.35f, along));
            Boughs.grow(fork, 6, along -> girth * (1.25f - 1.2f * along) * (1 - 0.35f * hump(along)), path);
            fork.apart(own -> branch(own, path, town));
        }
    }

    /** The reach of a limb that stops short of the first wall before the pen. */
    private static float cutBack(Pen fork, float reach, Neighbours town) {
        for (float along = 0.4f; along < reach + 0.1f; along += 0.1f) {
            if (town.toThinWall(fork.world(0, 0.3f * along, along)) < 0.15f) {
                return Math.min(reach, along);
            }
        }
        return reach;
    }

    private void branch(Pen wood, Pen.Path limb, Neighbours town) {
        for (int i = 0; i < branches; i++) {
            float along = mix(0.45f, 1, (i + 1f) / branches);
            Vector3fc root = limb.at(along);
            Vector3f way = point(0, wood.range(-0.1f, 0.7f), 1)
                    .rotateY(i * GOLDEN_ANGLE + wood.range(-0.5f, 0.5f))
                    .add(0, 0, 0.45f)
                    .normalize();
            float length = spray * wood.range(0.3f, 0.85f);
            Vector3f tip = new Vector3f(root).fma(length, way);
            Vector3f aside = point(wood.range(-1, 1), wood.range(-0.3f, 1), wood.range(-1, 1))
                    .fma(0.4f, way);
            if (town.toThinWall(wood.world(root.x(), root.y(), root.z())) > length + 0.1f) {
                wood.apart(own -> own.tube(
                        own.grade() == Grade.FINE ? 3 : 1,
                        share -> 0.028f - 0.02f * share,
                        share -> hanging(root, tip, 0.12f * length, share)));
                leaves(wood.at(tip).leaning(way), along, town);
                wood.at(root.lerp(tip, 0.3f, new Vector3f()))
                        .leaning(aside)
                        .near(own -> leaves(own, 0.6f * along, town));
            }
        }
    }

    /** A spray is paler the nearer it is to the light, from 0 to 1. */
    private void leaves(Pen stem, float light, Neighbours town) {
        float size = spray * stem.range(0.8f, 1.2f);
        Pen spray = stem.spun().scale(size).at(0, -0.15f, 0);
        float dry = stem.range(0, 1) * light;
        if (town.toThinWall(spray.world(0, 0.45f, 0)) > 0.45f * size) {
            spray.paint(Material.LEAVES, Palette.blend(green, green.mul(PARCHED, new Vector3f()), dry))
                    .darker(mix(0.65f, 1, light))
                    .varied(0.2f)
                    .copy(foliage);
        }
    }

    /** White shoots that fan out from a stem a metre long, up the pen. A few large leaves darken its middle. */
    private static void drawSpray(Pen pen, boolean broad) {
        Pen white = pen.paint(Material.LEAVES).swaying((x, y, z) -> 0.04f * y);
        int leaves = (int) pen.grade().choose(23, 4, 0);
        for (int shoot = 0; shoot < SHOOTS; shoot++) {
            float share = (float) shoot / (SHOOTS - 1);
            Vector3f root = point(0, 0.1f + 0.45f * share, 0);
            Vector3f way = point(0, mix(0.1f, 1, share), mix(1, 0.25f, share))
                    .rotateY(shoot * GOLDEN_ANGLE)
                    .normalize(pen.range(0.4f, 0.6f));
            for (int i = 0; i < leaves; i++) {
                float along = (i + 1f) / leaves;
                leaf(
                        white.darker(mix(0.7f, 1, along)).varied(0.25f),
                        strayed(pen, root, 0.09f - 0.05f * along).fma(along, way),
                        way,
                        pen.grade().choose(0.095f, 0.22f, 0),
                        broad);
            }
            for (int i = 0; i < pen.grade().choose(2, 1, 1); i++) {
                leaf(
                        white.darker(pen.grade().choose(0.6f, 0.7f, 0.85f)),
                        strayed(pen, root, 0.05f).fma(0.2f * i, way),
                        way,
                        pen.grade().choose(0.14f, 0.28f, 0.62f),
                        broad);
            }
        }
    }

    /** A triangle, or a folded kite if it is broad, seen from both sides. It is lit as facing out of its spray. */
    private static void leaf(Pen pen, Vector3f base, Vector3fc shoot, float length, boolean broad) {
        Vector3f along = strayed(pen, shoot, 0.55f).normalize(length * pen.range(0.75f, 1.25f));
        Vector3f across = strayed(pen, point(0, 0, 0), 1)
                .cross(along)
                .normalize((broad || pen.grade() != Grade.FINE ? 0.28f : 0.22f) * length);
        Vector3f normal = strayed(pen, base, 0.25f).sub(0, 0.15f, 0);
        float u = pen.range(0, 1);
        float v = pen.range(0, 1);
        pen.draw(mesh -> {
            int foot = mesh.vertex(new Vector3f(base).fma(broad ? 0 : -1, across), normal, u, v);
            int tip = mesh.vertex(new Vector3f(base).add(along), normal, u, v + 0.5f * length);
            for (int hand : broad ? BOTH : List.of(1)) {
                Vector3f edge =
                        new Vector3f(base).fma(0.4f, along).fma(hand, across).add(0, 0.1f * length, 0);
                int side = mesh.vertex(edge, normal, u + 0.3f * length * hand, v);
                mesh.triangle(foot, side, tip);
                mesh.triangle(foot, tip, side);
            }
        });
    }

    private static Vector3f strayed(Pen pen, Vector3fc from, float most) {
        return new Vector3f(from).add(pen.range(-most, most), pen.range(-most, most), pen.range(-most, most));
    }
}
