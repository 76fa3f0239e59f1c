package sirocco.render.street.village;

import static sirocco.render.street.parts.Ironwork.iron;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.village.VillagePaints.clay;
import static sirocco.render.street.village.VillagePaints.dressed;
import static sirocco.render.street.village.VillagePaints.rubble;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Piece;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.Box;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.GroundPlane;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** Geraniums and herbs, in pots, boxes and beds, and the weeds that nobody planted. */
final class Flowers {
    private static final Vector3fc DRY_GRASS = new Vector3f(0.36f, 0.3f, 0.12f);
    private static final Vector3fc GREEN_GRASS = new Vector3f(0.13f, 0.18f, 0.05f);

    /** Metres that a terrace must stand above the ground before it, for plants to spill down its wall. */
    private static final float LEAST_DROP = 1.6f;

    private Flowers() {}

    /** A pot about {@code size} high and as wide. */
    static void pot(Pen pen, float size) {
        Pen pot = clay(pen.clean()).varied(0.3f).scale(size);
        if (pen.grade() == Grade.SKETCH) {
            pot.lathe(12, 0.3f, 0, 0.5f, 1, 0, 0.9f);
        } else {
            pot.lathe(14, 0.3f, 0, 0.44f, 0.82f, 0.5f, 0.84f, 0.5f, 1, 0.42f, 1, 0.4f, 0.88f, 0, 0.88f);
        }
        plant(pen.at(0, 1.35f * size, 0), size * pen.range(1.2f, 1.6f), 0.7f);
    }

    /** One that hangs in a ring on a wall. */
    static void wallPot(Pen pen) {
        iron(pen).box(-0.01f, 0.12f, 0, 0.01f, 0.15f, 0.1f);
        pot(pen.at(0, 0, 0.13f), 0.2f);
    }

    static void windowBox(Pen pen, float width) {
        clay(pen).near(own -> own.block(width, 0.17f, 0.18f, 0.012f));
        Vector3fc bloom = pen.pick(VillagePaints.BLOOMS);
        for (int i = -1; i <= 1; i++) {
            Pen spot = pen.at(i * width / 3, pen.range(0.14f, 0.26f), 0.02f)
                    .scale(0.46f, pen.range(0.42f, 0.6f), 0.4f)
                    .spun();
            Foliage.clump(spot, VillagePaints.IVY);
            Foliage.petals(spot, bloom);
        }
    }

    static void pots(Pen pen, Plot plot) {
        for (int i = -1; i <= 1; i++) {
            pot(pen.at(i * plot.width() * 0.32f, 0, pen.range(-0.04f, 0.04f)), pen.range(0.34f, 0.46f));
        }
    }

    /** A raised bed of rubble under a coping. */
    static void bed(Pen pen, Plot plot) {
        float top = plot.height() - 0.08f;
        rubble(pen).block(plot.width() - 0.06f, top, plot.depth() - 0.06f, 0.03f);
        dressed(pen).at(0, top, 0).block(plot.width(), 0.08f, plot.depth(), 0.02f);
        pen.paint(Material.DIRT).darker(0.4f).at(0, top, 0).block(plot.width() - 0.3f, 0.09f, plot.depth() - 0.3f, 0);
        for (float x = 0.3f - plot.width() / 2; x < plot.width() / 2 - 0.2f; x += pen.range(0.2f, 0.34f)) {
            plant(
                    pen.at(x, plot.height() + 0.08f, pen.range(-0.3f, 0.3f) * plot.depth())
                            .scale(1, 0.7f, 1),
                    pen.range(0.45f, 0.65f),
                    0.65f);
        }
    }

    /** Grass on bare earth, and capers that hang over the terraces, for one square of ground. */
    static void wild(Pen map, Neighbours town, Box tile) {
        map.fine(own -> grass(own, town, tile));
        for (GroundPlane plane : town.terrain().within(tile)) {
            for (int side = 0; side < 4 && plane.paving() == Piece.EARTH && !plane.slopes(); side++) {
                Pen edge = plane.plot().outside(map, side).at(0, plane.plot().height(), 0);
                for (float x = 0.5f; x < plane.plot().length(side) - 0.4f; x += 0.55f) {
                    Vector3f brink = edge.world(x, 0, -0.05f);
                    if (tile.covers(brink.x, brink.z)) {
                        spill(edge.at(x, 0, 0), town);
                    }
                }
            }
        }
    }

    private static void spill(Pen brink, Neighbours town) {
        Vector3f inside = brink.world(0, 0, -0.2f);
        Vector3f outside = brink.world(0, -0.2f, 0.3f);
        float growth = Noise.at(inside.x * 0.35f, 0.5f, inside.z * 0.35f, 21);
        float drop = inside.y - town.floorAt(outside);
        if (growth < -0.05f
                || drop < LEAST_DROP
                || Math.abs(town.terrain().at(inside) - inside.y) > 0.05f
                || town.isBuilt(outside)
                || town.toThinWall(outside) < 0.6f
                || town.isBuilt(brink.world(0, 0.3f, -0.2f))) {
            return;
        }
        Vector3fc green =
                Noise.at(inside.x * 0.1f, 0.5f, inside.z * 0.1f, 22) > 0 ? VillagePaints.IVY : VillagePaints.VINE;
        Pen crown = brink.at(0, 0.06f, -0.02f).spun().scale(1, 0.6f, 1).scale(brink.range(0.6f, 0.95f));
        Foliage.clump(crown, green);
        if (growth > 0.25f) {
            Foliage.petals(
                    crown,
                    VillagePaints.BLOOMS.get(
                            Math.floorMod((int) (inside.x / 9 + inside.z / 7), VillagePaints.BLOOMS.size())));
        }
        float fall = Math.min(drop - 0.8f, 5 * growth * brink.range(0.4f, 1));
        for (float y = 0.4f; y < fall; y += 0.42f) {
            Foliage.clump(
                    brink.at(brink.range(-0.15f, 0.15f), -y, 0.08f)
                            .scale(0.8f, 0.9f, 0.38f)
                            .turnZ(brink.range(0, TURN)),
                    green);
        }
    }

    private static void grass(Pen pen, Neighbours town, Box tile) {
        for (int i = 0; i < 4 * tile.size().x * tile.size().z; i++) {
            float x = pen.range(tile.minX(), tile.maxX());
            float z = pen.range(tile.minZ(), tile.maxZ());
            Vector3f spot = point(x, town.terrain().at(x, z) + 0.2f, z);
            float lush = Noise.at(x * 0.4f, 0.5f, z * 0.4f, 23);
            boolean earth = town.terrain().planeAt(x, z).paving() == Piece.EARTH;
            if (!earth
                    || lush < 0.12f
                    || town.isBuilt(spot)
                    || town.terrain().isWet(spot)
                    || town.isIn(Piece.PLATFORM, spot)
                    || !town.isOverStreet(spot)) {
                continue;
            }
            Foliage.tuft(
                    pen.at(x, spot.y - 0.2f, z).spun().scale(pen.range(0.6f, 1.2f)),
                    Palette.blend(DRY_GRASS, GREEN_GRASS, pen.range(0, 1)));
        }
    }

    private static void plant(Pen middle, float size, float flowering) {
        Pen spot = middle.spun().scale(size);
        Foliage.clump(spot, middle.chance(0.7f) ? VillagePaints.IVY : VillagePaints.VINE);
        if (middle.chance(flowering)) {
            Foliage.petals(spot, middle.pick(VillagePaints.BLOOMS));
        }
    }
}
