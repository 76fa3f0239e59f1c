package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.mix;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.Comparator;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;

/** What vessels are fitted out with. Unless it says otherwise, each stands on the pen, and the bow is toward +X. */
final class DeckGear {
    /** Metres from one deck of a ship's house to the next. */
    static final float DECK = 2.5f;

    /** The farthest that a ship's lines are taken to a bollard. */
    private static final float LONGEST_LINE = 13;

    private static final int BLADES = 4;

    private DeckGear() {}

    /** Decks of cabins, the highest of them the bridge, and the funnel. */
    static void house(Pen deck, Vector3fc colour, float length, float width, int decks) {
        Pen white = HarbourPaints.steel(deck, HarbourPaints.WHITE).darker(0.8f);
        for (int level = 0; level < decks; level++) {
            boolean bridge = level == decks - 1;
            Pen floor = white.at(0, level * DECK, 0);
            Steelwork.eachSide(floor, length, width, (side, span) -> {
                Pen plating = side.dirty((x, y, z) -> 0.05f + 0.12f * y);
                Steelwork.plate(plating, -span / 2, 0, span / 2, DECK, 0);
                plating.apart(own -> {
                    if (bridge || own.grade() != Grade.FINE) {
                        windows(own.at(0, 1.2f, 0), span, bridge ? 0.9f : 0.5f, bridge ? 0.86f : 0.36f);
                    } else {
                        new CabinDeck(own, span, 0.5f).cabins();
                    }
                });
                plating.fine(own -> new CabinDeck(own, span, 0.5f).framing());
            });
            Pen over = floor.at(0, DECK, 0);
            gallery(over.darker(0.45f), length / 2 + 0.5f, width / 2 + 0.8f);
            over.near(own -> Steelwork.handrail(own, length + 0.9f, width + 1.5f));
        }
        Pen roof = deck.at(0, decks * DECK, 0);
        mast(roof.at(1.8f, 0, 0), 4.5f);
        roof.fine(own -> aerials(own, length, width));
        Pen funnel = roof.at(-2, 0, 0).turnZ(0.08f).scale(1.3f, 1, 1);
        HarbourPaints.steel(funnel, colour).lathe(32, 1.05f, -0.2f, 1, 1.3f);
        HarbourPaints.steel(funnel, HarbourPaints.YELLOW).lathe(32, 1, 1.3f, 0.96f, 2.2f);
        HarbourPaints.steel(funnel, HarbourPaints.BLACK).lathe(32, 0.96f, 2.2f, 0.92f, 3, 0, 3.05f);
        for (int side : BOTH) {
            Pen lifeboat = HarbourPaints.steel(deck, HarbourPaints.ORANGE)
                    .at(-0.8f, DECK + 0.65f, side * (width / 2 + 0.45f))
                    .turnZ(QUARTER);
            lifeboat.lathe(16, 0, -1.9f, 0.45f, -1.4f, 0.58f, -0.5f, 0.58f, 0.7f, 0.42f, 1.5f, 0, 1.8f);
            lifeboat.turnZ(-QUARTER).fine(DeckGear::lifeboatGear);
        }
        deck.at(length / 2 + 1.5f, 2 * DECK, 0).light(Palette.SODIUM, 30, 18, false);
        HarbourLamps.flood(deck.at(length / 2 + 0.3f, 2 * DECK - 0.14f, 0), 0.5f);
    }

    /** The cabin, fender and straps of an enclosed lifeboat that lies along X, and the falls that it hangs from. */
    private static void lifeboatGear(Pen boat) {
        Pen black = HarbourPaints.ink(boat, HarbourPaints.BLACK);
        boat.block(-1.1f, 0.2f, -0.42f, 1, 0.72f, 0.42f, 0.12f);
        boat.block(-1.05f, 0.6f, -0.28f, -0.4f, 1.02f, 0.28f, 0.06f);
        black.box(-0.95f, 0.78f, -0.29f, -0.5f, 0.94f, 0.29f);
        for (int side : BOTH) {
            black.tube(12, 0.04f, u -> point(3.6f * u - 1.75f, 0, side * 0.6f * (float) Math.pow(hump(u), 0.35f)));
            black.box(0.2f + side * 0.35f - 0.2f, 0.45f, -0.43f, 0.2f + side * 0.35f + 0.2f, 0.6f, 0.43f);
            black.rod(side * 1.3f, 0.3f, 0, side * 1.3f, DECK - 0.65f, 0, 0.025f);
            HarbourPaints.ink(boat, HarbourPaints.WHITE)
                    .at(side * 0.6f, 0, 0)
                    .turnZ(QUARTER)
                    .lathe(16, 0.59f, -0.04f, 0.59f, 0.04f);
        }
    }

    /** Radar, a dome, whips, searchlights and the funnel's pipes, on the roof of a house. */
    private static void aerials(Pen roof, float length, float width) {
        Pen white = HarbourPaints.steel(roof, HarbourPaints.WHITE);
        Pen black = HarbourPaints.ink(roof, HarbourPaints.BLACK);
        Steelwork.lattice(white.at(0.6f, 0, 0), 4.2f, 1.1f, 0.4f, 0.045f);
        white.at(0.6f, 4.2f, 0).turnY(0.5f).block(0.2f, 0.16f, 2.2f, 0.04f);
        for (int side : BOTH) {
            float z = side * (width / 2 - 0.3f);
            white.at(-0.3f * length, 0, z)
                    .lathe(14, 0.08f, 0, 0.08f, 1.3f, 0.3f, 1.4f, 0.38f, 1.7f, 0.28f, 2, 0, 2.12f);
            white.rod(0.2f * length, 0, z, 0.2f * length, 4.5f + side, z, 0.016f);
            white.rod(0.45f * length, 0, z, 0.45f * length, 1.3f, z, 0.035f);
            Steelwork.disc(black.at(0.45f * length, 1.45f, z).turnY(QUARTER), 0.22f, 0.35f);
            black.rod(-2.4f, 2.8f, side * 0.3f, -2.7f, 3.8f, side * 0.3f, 0.15f);
            roof.cable().rod(0.6f, 4.1f, 0, -length / 2, 1, z, 0.007f);
        }
    }

    /** A deck that stands out all round. It is one sheet with a rim, since what looks thicker would pass for cover. */
    private static void gallery(Pen pen, float x, float z) {
        pen.leaf(point(-x, 0, z), point(x, 0, z), point(x, 0, -z), point(-x, 0, -z));
        Steelwork.eachSide(
                pen,
                2 * x,
                2 * z,
                (side, span) -> side.leaf(
                        point(-span / 2, -0.04f, 0),
                        point(span / 2, -0.04f, 0),
                        point(span / 2, 0.14f, 0),
                        point(-span / 2, 0.14f, 0)));
    }

    /** A row along a wall, each window taking a share of its bay. */
    static void windows(Pen sill, float length, float height, float share) {
        int count = Math.max(1, Math.round(length / 0.95f));
        float pitch = (length - 0.3f) / count;
        // A visor over the row.
        sill.at(0, height + 0.1f, 0).turnX(0.35f).fine(own -> own.box(-length / 2, 0, 0, length / 2, 0.025f, 0.3f));
        for (int i = 0; i < count; i++) {
            float x = (i + 0.5f - count / 2f) * pitch;
            Pen glass = sill.chance(0.2f)
                    ? sill.clean().paint(Material.LAMP, Palette.TUNGSTEN).darker(0.09f)
                    : sill.clean().paint(Material.GLASS);
            glass.panel(x - share * pitch / 2, 0, x + share * pitch / 2, height, 0.03f);
            HarbourPaints.ink(sill, HarbourPaints.SLATE)
                    .at(x, -0.03f, 0.01f)
                    .fine(own -> Glazing.frame(own, share * pitch + 0.06f, height + 0.06f, 0.045f));
        }
    }

    static void mast(Pen foot, float height) {
        Pen white = HarbourPaints.steel(foot, HarbourPaints.IVORY);
        white.lathe(8, 0.022f * height, -0.2f, 0.008f * height, height, 0, height);
        white.rod(0, 0.75f * height, -0.18f * height, 0, 0.75f * height, 0.18f * height, 0.03f);
        white.at(0.1f, 0.5f * height, 0).turnY(0.6f).block(0.12f, 0.1f, 0.3f * height, 0.02f);
        foot.clean()
                .paint(Material.LAMP, HarbourPaints.LAMPLIGHT)
                .at(0, height, 0)
                .block(0.14f, 0.16f, 0.14f, 0);
        white.fine(own -> {
            own.at(0, 0.6f * height, 0).block(0.12f * height, 0.04f, 0.12f * height, 0);
            HarbourLamps.flood(own.at(0.06f * height, 0.6f * height - 0.13f, 0), 0.25f);
            own.at(0, 0, 0.02f * height).scale(0.6f, 1, 1).apart(rungs -> Steelwork.ladder(rungs, 0.6f * height));
            for (int side : BOTH) {
                float yard = side * 0.18f * height;
                own.rod(0, 0.62f * height, 0, 0, 0.75f * height, 0.8f * yard, 0.018f);
                own.cable().rod(0, 0.95f * height, 0, 0, 0.75f * height, yard, 0.007f);
                own.cable().rod(0, 0.75f * height, yard, -0.2f * height, -0.2f, yard, 0.007f);
                own.cable().rod(0, 0.95f * height, 0, side * 0.3f * height, -0.2f, 0, 0.007f);
            }
        });
    }

    /** The ship's own crane, between its holds. */
    static void derrick(Pen deck) {
        Pen steel = HarbourPaints.steel(deck, HarbourPaints.YELLOW);
        steel.lathe(16, 0.65f, 0, 0.5f, 5);
        steel.at(0, 5, 0).block(1.7f, 2, 1.7f, 0.1f);
        Steelwork.eachSide(steel.at(0, 5, 0), 1.7f, 1.7f, (side, span) -> {
            windows(side.at(0, 1.05f, 0), span, 0.65f, 0.85f);
            Steelwork.hazard(side, 0.1f - span / 2, 0.12f, span / 2 - 0.1f, 0.36f, HarbourSigns.lift(side));
        });
        HarbourPaints.steel(deck, HarbourPaints.BLACK).lathe(16, 0.62f, 4.6f, 0.72f, 4.7f, 0.72f, 5);
        steel.turnY(-QUARTER).at(0, 2.4f, 0.52f).near(own -> Steelwork.ladder(own, 2.6f));
        steel.rod(0.5f, 3, 0, 3.6f, 6.4f, 0, 0.12f);
        Vector3f tip = point(11, 9.5f, 0);
        Steelwork.beam(steel, point(0.6f, 5.4f, 0), tip, 0.45f);
        HarbourPaints.ink(deck, HarbourPaints.BLACK).rod(point(0, 7, 0), tip, 0.025f);
        Steelwork.hook(steel.at(tip), 2, 0.5f);
    }

    /** Along one side, between two shares of the hull's length. */
    static void rail(Pen steel, ShipHull hull, int side, float start, float end) {
        int posts = Math.round(hull.length() * (end - start) / 1.4f);
        for (int post = 0; post < posts; post++) {
            Vector3f from = hull.gunwale(mix(start, end, (float) post / posts), side);
            Vector3f to = hull.gunwale(mix(start, end, (post + 1f) / posts), side);
            steel.at(from).rod(0, 0, 0, 0, 1, 0, 0.025f);
            steel.at(0, 1, 0).rod(from, to, 0.025f);
            steel.at(0, 0.5f, 0).rod(from, to, 0.015f);
        }
    }

    static void anchor(Pen plating) {
        Pen iron = plating.paint(Material.RUSTED_METAL).at(0, 0, 0.05f);
        iron.block(-0.07f, -0.6f, -0.2f, 0.07f, 0.6f, 0.1f, 0.04f);
        if (plating.grade() != Grade.FINE) {
            iron.extrude(
                    0.25f, 0, -0.55f, -0.05f, -0.5f, -0.8f, 0.5f, -0.8f, 0.55f, -0.05f, 0.3f, -0.55f, -0.3f, -0.55f);
            return;
        }
        Steelwork.disc(HarbourPaints.hollow(plating).darker(0.4f).at(0, 0.55f, 0), 0.3f, 0.1f);
        Steelwork.ring(iron.at(0, 0.55f, 0), 0.32f, 0.08f);
        Steelwork.ring(iron.at(0, 0.62f, 0.06f), 0.12f, 0.035f);
        for (int side : BOTH) {
            iron.tube(
                    10,
                    u -> 0.15f - 0.11f * u,
                    u -> point(side * 0.55f * sin(1.6f * u), -0.15f - 0.55f * cos(1.6f * u), 0));
            iron.at(side * 0.5f, -0.42f, 0.03f)
                    .turnZ(-side * 0.2f)
                    .extrude(0.07f, 0.02f, -0.17f, 0.08f, 0, -0.05f, 0.17f, 0.08f, 0, 0.6f);
        }
    }

    /** From the bow and the stern to the nearest bollard of each. */
    static void moor(Pen pen, Neighbours town, ShipHull hull) {
        Matrix4fc aboard = pen.fromWorld();
        for (float along : new float[] {0.03f, 0.3f, 0.62f, 0.92f}) {
            Vector3f fairlead = hull.at(along, hull.top(along));
            town.plots().stream()
                    .filter(plot -> plot.kind().equals(Quayside.BOLLARD))
                    .map(plot -> aboard.transformPosition(plot.foot(), new Vector3f())
                            .add(0, 0.3f, 0))
                    .filter(post -> Math.abs(post.z) < hull.beam() / 2 + 4
                            && Math.abs(post.x - fairlead.x) < Math.min(LONGEST_LINE, hull.length() / 2))
                    .min(Comparator.comparingDouble(post -> Math.abs(post.x - fairlead.x * 1.15f)))
                    .ifPresent(post -> {
                        Vector3f from = ShipHull.mirrored(fairlead, Math.signum(post.z));
                        HarbourPaints.rope(pen)
                                .darker(0.6f)
                                .tube(
                                        14,
                                        0.015f + 0.0005f * hull.length(),
                                        share -> hanging(from, post, 0.13f * from.distance(post), share));
                    });
        }
    }

    /** A bronze propeller about the pen, whose shaft runs along Z. */
    static void screw(Pen pen, float radius) {
        Pen bronze = pen.clean()
                .paint(Material.BARE_METAL, Palette.BRASS)
                .dirty(0.6f)
                .scale(radius);
        bronze.turnX(QUARTER).lathe(14, 0, -0.45f, 0.16f, -0.3f, 0.22f, 0, 0.18f, 0.3f, 0, 0.32f);
        for (int blade = 0; blade < BLADES; blade++) {
            bronze.turnZ(blade * TURN / BLADES).cloth(4, 8, (u, v) -> {
                float across = (u - 0.5f) * (0.2f + 0.5f * (float) Math.sqrt(hump(v * v)));
                return point(across + 0.15f * v * v, mix(0.15f, 1, v), across * (0.9f - 0.5f * v));
            });
        }
    }

    /** A watertight door. The pen is on its wall, under its middle. */
    static void door(Pen wall) {
        Pen steel = HarbourPaints.steel(wall, HarbourPaints.IVORY);
        steel.block(-0.42f, 0.25f, -0.1f, 0.42f, 2.05f, 0.07f, 0.05f);
        steel.near(own -> {
            Steelwork.disc(own.paint(Material.GLASS).at(0, 1.65f, 0.07f), 0.12f, 0.02f);
            Steelwork.ring(own.darker(0.5f).at(0, 1.65f, 0.075f), 0.13f, 0.02f);
            Pen wheel = HarbourPaints.steel(own, HarbourPaints.RED).at(0, 1.1f, 0.13f);
            Steelwork.ring(wheel, 0.16f, 0.016f);
            for (int spoke = 0; spoke < 3; spoke++) {
                wheel.turnZ(spoke * TURN / 3).rod(0, 0, -0.06f, 0, 0.16f, 0, 0.012f);
            }
        });
    }

    /** The figures by which a hull's draught is read, from the pen up. */
    static void draughtMarks(Pen plating, float height) {
        float step = 0.4f;
        for (int mark = 0; (mark + 1) * step < height; mark++) {
            HarbourSigns.write(
                    HarbourPaints.ink(plating, HarbourPaints.WHITE).at(0, mark * step, 0),
                    Integer.toString(4 * mark + 4),
                    0.4f,
                    step / 2);
        }
    }
}
