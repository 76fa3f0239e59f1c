package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.hanging;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.Comparator;
import java.util.List;
import org.joml.Matrix4fc;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Cargo;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.harbour.yard.ShippingContainer;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;

/** The ships and boats. Each has its bow toward +X, and its pen at the middle of its waterline. */
public final class Vessels {
    private static final ShipHull COASTER = new ShipHull(40, 9, 1.6f, 4.4f, 1.9f);
    private static final ShipHull TRAWLER = new ShipHull(11, 3.5f, 1.2f, 1.5f, 1);
    private static final ShipHull CARRIER = new ShipHull(130, 20, 2, 9, 3);

    /** Metres from one deck of a ship's house to the next. */
    private static final float DECK = 2.5f;

    /** The farthest that a ship's lines are taken to a bollard. */
    private static final float LONGEST_LINE = 13;

    private static final List<String> NAMES = List.of("CALIMA", "KHAMSIN", "MARIN", "GHIBLI", "LEVECHE");
    private static final List<Vector3fc> HULLS = List.of(
            HarbourPaints.NAVY, HarbourPaints.GREEN, HarbourPaints.BLUE, HarbourPaints.RED, HarbourPaints.BLACK);

    private Vessels() {}

    /** A small freighter, made fast to the bollards near it. The pen is at the map's origin. */
    public static void coaster(Pen map, Neighbours town, Plot plot) {
        Pen pen = plot.enter(map);
        Vector3fc colour = HarbourPaints.numbered(HULLS, plot.variant());
        COASTER.draw(pen, colour, HarbourPaints.steel(pen, HarbourPaints.OXIDE));
        Pen deck = pen.at(0, COASTER.freeboard(), 0);
        deck.at(-14, 0, 0).apart(own -> house(own, colour));
        for (int hold = 0; hold < 2; hold++) {
            Pen hatch = deck.at(-5.5f + 11 * hold, 0, 0);
            HarbourPaints.steel(hatch, HarbourPaints.SLATE).block(7.4f, 0.8f, 6, 0.03f);
            float tiers = hold == 0 ? 5.2f : 2.6f;
            hatch.at(0, 0.8f, 0).apart(own -> ShippingContainer.stack(own, 6.1f, tiers, 4.9f));
        }
        derrick(deck);
        mast(pen.at(15.5f, COASTER.top(0.89f), 0), 7);
        for (int side : BOTH) {
            HarbourSigns.write(
                    HarbourPaints.ink(COASTER.on(pen, 0.76f, 2.9f, side), HarbourPaints.WHITE)
                            .at(0, 0, 0.06f),
                    HarbourPaints.numbered(NAMES, plot.variant() + 1),
                    3.6f,
                    0.6f);
            HarbourSigns.write(
                    HarbourPaints.ink(COASTER.on(pen, 0.45f, 1.9f, side), HarbourPaints.WHITE)
                            .at(0, 0, 0.04f),
                    HarbourPaints.numbered(HarbourSigns.LINES, plot.variant()) + " LINE",
                    13,
                    1.2f);
            HarbourPaints.steel(pen, HarbourPaints.WHITE).near(own -> rail(own, COASTER, side));
            COASTER.on(pen, 0.9f, 3.9f, side).near(Vessels::anchor);
            for (float along = 0.08f; along < 0.25f; along += 0.04f) {
                Steelwork.disc(COASTER.on(pen, along, 3.1f, side).paint(Material.GLASS), 0.19f, 0.1f);
            }
        }
        moor(pen, town, COASTER);
    }

    /** A fishing boat afloat. The pen is at the map's origin. */
    public static void moored(Pen map, Neighbours town, Plot plot) {
        trawler(plot.enter(map), plot);
        moor(plot.enter(map), town, TRAWLER);
    }

    /** The same boat, hauled out on a cradle of timbers. The pen stands on the ground. */
    public static void slipped(Pen pen, Plot plot) {
        trawler(pen.at(0, TRAWLER.draught() + 0.2f, 0), plot);
        Pen timber = pen.paint(Material.PLANKS).dirty(0.5f);
        for (float x = -4.4f; x < 3; x += 1.15f) {
            for (int course = 0; course < 3; course++) {
                timber.varied(0.3f)
                        .at(x, 0.24f * course, 0)
                        .turnY(pen.range(-0.03f, 0.03f))
                        .block(0.3f, 0.235f, 3.3f - 0.1f * course, 0.02f);
            }
        }
        for (int side : BOTH) {
            timber.at(-0.9f, 0, side * 1.2f).block(7.8f, 0.45f, 0.28f, 0.02f);
        }
        Pen screw = pen.at(-5.25f, 0.75f, 0)
                .turnY(QUARTER)
                .paint(Material.BARE_METAL, Palette.BRASS)
                .dirty(0.6f);
        for (int blade = 0; blade < 3; blade++) {
            screw.turnZ(blade * TURN / 3).at(0, 0.24f, 0).turnY(0.5f).near(own -> Steelwork.disc(own, 0.21f, 0.02f));
        }
    }

    /** A container ship, as it is seen from afar. */
    public static void distant(Pen pen) {
        CARRIER.draw(pen, pen.pick(HULLS), HarbourPaints.ink(pen, HarbourPaints.OXIDE));
        Pen deck = pen.at(0, CARRIER.freeboard(), 0);
        Pen white = HarbourPaints.ink(deck, HarbourPaints.WHITE).at(-50, 0, 0);
        white.block(11, 17, 15, 0);
        white.at(1, 17, 0).block(7, 2.6f, 20, 0);
        white.paint(Material.LAMP, Palette.TUNGSTEN).at(1, 18, 0).block(7.2f, 0.9f, 17, 0);
        HarbourPaints.ink(white, HarbourPaints.RED).at(-8, 0, 0).block(4, 21, 5, 0);
        for (float x = -35; x < 36; x += 13) {
            deck.at(x, 0, 0).apart(own -> ShippingContainer.distant(own, 16));
        }
    }

    private static void trawler(Pen pen, Plot plot) {
        Vector3fc colour = HarbourPaints.numbered(
                List.of(HarbourPaints.BLUE, HarbourPaints.RED, HarbourPaints.TEAL, HarbourPaints.GREEN),
                plot.variant());
        TRAWLER.draw(pen, colour, pen.paint(Material.PLANKS).dirty(0.5f));
        Pen deck = pen.at(0, TRAWLER.freeboard(), 0);
        Pen wheelhouse = HarbourPaints.steel(deck, HarbourPaints.WHITE).at(-2.1f, 0, 0);
        wheelhouse.block(2.4f, 2, 2, 0.06f);
        HarbourPaints.steel(wheelhouse, colour).at(0.1f, 2, 0).block(2.8f, 0.09f, 2.25f, 0.03f);
        Steelwork.eachSide(wheelhouse.at(0, 1.2f, 0), 2.4f, 2, (side, length) -> windows(side, length, 0.6f, 0.7f));
        mast(wheelhouse.at(0, 2, 0), 2);
        mast(deck.at(2, 0, 0), 5.2f);
        Pen rigging = HarbourPaints.ink(deck, HarbourPaints.BLACK);
        rigging.rod(2, 5, 0, 5.3f, 0.9f, 0, 0.012f);
        rigging.rod(2, 5, 0, -2.1f, 3.9f, 0, 0.012f);
        Pen gallows = HarbourPaints.steel(deck, HarbourPaints.ORANGE);
        gallows.rod(-4.9f, 2.4f, -0.8f, -4.9f, 2.4f, 0.8f, 0.06f);
        deck.at(0.5f, 0, 0).scale(0.7f, 0.45f, 1).apart(Cargo::nets);
        for (int side : BOTH) {
            gallows.rod(-4.4f, 0, side * 1.3f, -4.9f, 2.45f, side * 0.75f, 0.06f);
            HarbourSigns.write(
                    HarbourPaints.ink(TRAWLER.on(pen, 0.66f, 0.75f, side), HarbourPaints.WHITE)
                            .at(0, 0, 0.04f),
                    "PS " + (10 + Math.floorMod(plot.variant(), 90)),
                    1.5f,
                    0.32f);
            wheelhouse.turnY(side < 0 ? PI : 0).at(0, 0.65f, 1).near(Quayside::lifebuoy);
            for (float along = 0.2f; along < 0.6f; along += 0.16f) {
                TRAWLER.on(pen, along, 0.85f, side)
                        .at(0, 0, 0.08f)
                        .turnX(QUARTER)
                        .near(own -> Clutter.tyre(own, 0.3f, 0.17f));
            }
        }
    }

    /** Three decks of cabins, the highest of them the bridge, and the funnel. */
    private static void house(Pen deck, Vector3fc colour) {
        float length = 7;
        float width = 6.8f;
        Pen white = HarbourPaints.steel(deck, HarbourPaints.WHITE);
        for (int level = 0; level < 3; level++) {
            boolean bridge = level == 2;
            Pen floor = white.at(0, level * DECK, 0);
            Steelwork.eachSide(floor, length, width, (side, span) -> {
                Steelwork.plate(side.dirty((x, y, z) -> 0.1f + 0.2f * y), -span / 2, 0, span / 2, DECK, 0);
                windows(side.at(0, 1.2f, 0), span, bridge ? 0.9f : 0.5f, bridge ? 0.86f : 0.36f);
            });
            Pen over = floor.at(0, DECK, 0);
            over.block(length + 1, 0.12f, width + 1.6f, 0.02f);
            over.near(own -> Steelwork.handrail(own, length + 0.9f, width + 1.5f));
        }
        Pen roof = deck.at(0, 3 * DECK, 0);
        mast(roof.at(1.8f, 0, 0), 4.5f);
        Pen funnel = roof.at(-2, 0, 0).turnZ(0.08f).scale(1.3f, 1, 1);
        HarbourPaints.steel(funnel, colour).lathe(32, 1.05f, -0.2f, 1, 1.3f);
        HarbourPaints.steel(funnel, HarbourPaints.YELLOW).lathe(32, 1, 1.3f, 0.96f, 2.2f);
        HarbourPaints.steel(funnel, HarbourPaints.BLACK).lathe(32, 0.96f, 2.2f, 0.92f, 3, 0, 3.05f);
        for (int side : BOTH) {
            Pen lifeboat = HarbourPaints.steel(deck, HarbourPaints.ORANGE)
                    .at(-0.8f, DECK + 0.65f, side * (width / 2 + 0.45f))
                    .turnZ(QUARTER);
            lifeboat.lathe(16, 0, -1.9f, 0.45f, -1.4f, 0.58f, -0.5f, 0.58f, 0.7f, 0.42f, 1.5f, 0, 1.8f);
        }
        deck.at(length / 2 + 1.5f, 2 * DECK, 0).light(Palette.SODIUM, 30, 18, false);
        HarbourLamps.flood(deck.at(length / 2 + 0.3f, 2 * DECK - 0.14f, 0), 0.5f);
    }

    /** A row along a wall, each window taking a share of its bay. */
    private static void windows(Pen sill, float length, float height, float share) {
        int count = Math.max(1, Math.round(length / 0.95f));
        float pitch = (length - 0.3f) / count;
        for (int i = 0; i < count; i++) {
            float x = (i + 0.5f - count / 2f) * pitch;
            Pen glass = sill.chance(0.4f)
                    ? sill.clean().paint(Material.LAMP, Palette.TUNGSTEN).darker(0.4f)
                    : sill.clean().paint(Material.GLASS);
            glass.panel(x - share * pitch / 2, 0, x + share * pitch / 2, height, 0.03f);
        }
    }

    private static void mast(Pen foot, float height) {
        Pen white = HarbourPaints.steel(foot, HarbourPaints.IVORY);
        white.lathe(8, 0.022f * height, -0.2f, 0.008f * height, height, 0, height);
        white.rod(0, 0.75f * height, -0.18f * height, 0, 0.75f * height, 0.18f * height, 0.03f);
        white.at(0.1f, 0.5f * height, 0).turnY(0.6f).block(0.12f, 0.1f, 0.3f * height, 0.02f);
        foot.clean()
                .paint(Material.LAMP, HarbourPaints.LAMPLIGHT)
                .at(0, height, 0)
                .block(0.14f, 0.16f, 0.14f, 0);
    }

    /** The ship's own crane, between its holds. */
    private static void derrick(Pen deck) {
        Pen steel = HarbourPaints.steel(deck, HarbourPaints.YELLOW);
        steel.lathe(16, 0.65f, 0, 0.5f, 5);
        steel.at(0, 5, 0).block(1.7f, 2, 1.7f, 0.1f);
        Vector3f tip = point(11, 9.5f, 0);
        Steelwork.beam(steel, point(0.6f, 5.4f, 0), tip, 0.45f);
        HarbourPaints.ink(deck, HarbourPaints.BLACK).rod(point(0, 7, 0), tip, 0.025f);
        Steelwork.hook(steel.at(tip), 2, 0.5f);
    }

    private static void rail(Pen steel, ShipHull hull, int side) {
        int posts = Math.round(hull.length() / 1.4f);
        for (int post = 0; post < posts; post++) {
            Vector3f from = ShipHull.mirrored(hull.at((float) post / posts, hull.top((float) post / posts)), side);
            Vector3f to = ShipHull.mirrored(hull.at((post + 1f) / posts, hull.top((post + 1f) / posts)), side);
            steel.at(from).rod(0, 0, 0, 0, 1, 0, 0.025f);
            steel.at(0, 1, 0).rod(from, to, 0.025f);
            steel.at(0, 0.5f, 0).rod(from, to, 0.015f);
        }
    }

    private static void anchor(Pen plating) {
        Pen iron = plating.paint(Material.RUSTED_METAL).at(0, 0, 0.05f);
        iron.block(-0.08f, -0.6f, -0.2f, 0.08f, 0.6f, 0.1f, 0.02f);
        iron.extrude(
                0.25f, 0.02f, -0.55f, -0.05f, -0.5f, -0.8f, 0.5f, -0.8f, 0.55f, -0.05f, 0.3f, -0.55f, -0.3f, -0.55f);
    }

    /** From the bow and the stern to the nearest bollard of each. */
    private static void moor(Pen pen, Neighbours town, ShipHull hull) {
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
                                .tube(
                                        14,
                                        0.015f + 0.0005f * hull.length(),
                                        share -> hanging(from, post, 0.05f * from.distance(post), share));
                    });
        }
    }
}
