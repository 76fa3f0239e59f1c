package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.FishingGear;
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
        deck.at(-14, 0, 0).apart(own -> DeckGear.house(own, colour, 7, 6.8f, 3));
        for (int hold = 0; hold < 2; hold++) {
            Pen hatch = deck.at(-5.5f + 11 * hold, 0, 0);
            HarbourPaints.steel(hatch, HarbourPaints.SLATE).block(7.4f, 0.8f, 6, 0.03f);
            float tiers = hold == 0 ? 5.2f : 2.6f;
            hatch.at(0, 0.8f, 0).apart(own -> ShippingContainer.stack(own, 6.1f, tiers, 4.9f));
        }
        DeckGear.derrick(deck);
        DeckGear.mast(pen.at(15.5f, COASTER.top(0.89f), 0), 7);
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
            HarbourPaints.steel(pen, HarbourPaints.WHITE).near(own -> DeckGear.rail(own, COASTER, side, 0, 1));
            COASTER.on(pen, 0.9f, 3.9f, side).near(DeckGear::anchor);
            for (float along = 0.08f; along < 0.25f; along += 0.04f) {
                Steelwork.disc(COASTER.on(pen, along, 3.1f, side).paint(Material.GLASS), 0.19f, 0.1f);
            }
        }
        HarbourPaints.steel(pen, HarbourPaints.WHITE)
                .at(COASTER.gunwale(0, -1))
                .turnY(-QUARTER)
                .fine(own -> Steelwork.handrail(own, 2 * COASTER.gunwale(0, 1).z));
        HarbourPaints.ink(pen, HarbourPaints.WHITE)
                .at(COASTER.at(0, 2.9f).setComponent(2, 0))
                .leaning(COASTER.at(0, 4).sub(COASTER.at(0, 3)).setComponent(2, 0))
                .turnY(-QUARTER)
                .at(0, 0, 0.03f)
                .fine(own -> HarbourSigns.write(own, HarbourPaints.numbered(NAMES, plot.variant() + 1), 4.5f, 0.6f));
        DeckGear.moor(pen, town, COASTER);
    }

    /** A fishing boat afloat. The pen is at the map's origin. */
    public static void moored(Pen map, Neighbours town, Plot plot) {
        trawler(plot.enter(map), plot);
        DeckGear.moor(plot.enter(map), town, TRAWLER);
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
        pen.at(-5.25f, 0.75f, 0).turnY(QUARTER).near(own -> DeckGear.screw(own, 0.45f));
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
        Steelwork.eachSide(
                wheelhouse.at(0, 1.2f, 0), 2.4f, 2, (side, length) -> DeckGear.windows(side, length, 0.6f, 0.7f));
        DeckGear.mast(wheelhouse.at(0, 2, 0), 2);
        DeckGear.mast(deck.at(2, 0, 0), 5.2f);
        Pen rigging = HarbourPaints.ink(deck, HarbourPaints.BLACK);
        rigging.rod(2, 5, 0, 5.3f, 0.9f, 0, 0.012f);
        rigging.rod(2, 5, 0, -2.1f, 3.9f, 0, 0.012f);
        Pen gallows = HarbourPaints.steel(deck, HarbourPaints.ORANGE);
        gallows.rod(-4.9f, 2.4f, -0.8f, -4.9f, 2.4f, 0.8f, 0.06f);
        deck.at(0.5f, 0, 0).scale(0.7f, 0.45f, 1).apart(FishingGear::nets);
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
}
