package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.stream.Stream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.harbour.yard.ShippingContainer;
import sirocco.render.street.harbour.yard.YardMarks;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.SpatialField;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/**
 * A ship whose waist is fought over. The pen is on the waterline under the middle of that deck. The bow is toward +X,
 * and the quay, with two gaps in the bulwark for stairs, toward +Z.
 */
public final class Freighter {
    private static final ShipHull HULL = new ShipHull(64, 12, 1.6f, 4.1f, 2.4f);

    /** Metres from the middle of the waist to each of its ends, and to the middle of the hull. */
    private static final float WAIST = 14;

    private static final float MIDSHIPS = 4;
    private static final float BULWARK = 1.05f;
    private static final float PLATING = 0.14f;

    /** Metres from the middle of the waist to each side of a gap in the bulwark. */
    private static final float GAP_FROM = 8;

    private static final float GAP_TO = 10;

    private static final float HOUSE_LENGTH = 9;
    private static final float HOUSE_WIDTH = 11.2f;
    private static final float HATCH_LENGTH = 7;
    private static final float HATCH_WIDTH = 5;
    private static final float COAMING = 0.9f;
    private static final Vector3fc HATCH = point(8, 0, -1);
    private static final Vector3fc DERRICK = point(0, 0, -4.4f);
    private static final float BAY_LENGTH = 12.2f;
    private static final float BAY_WIDTH = 9.8f;
    private static final String NAME = "TRAMONTANA";

    private Freighter() {}

    /** The pen is at the map's origin. */
    public static void draw(Pen map, Neighbours town, Plot plot) {
        Pen hull = plot.enter(map).at(MIDSHIPS, 0, 0);
        Pen deck = plot.enter(map).at(0, HULL.freeboard(), 0);
        HULL.draw(
                hull,
                HarbourPaints.NAVY,
                HarbourPaints.steel(hull, HarbourPaints.GREEN).at(0, -0.07f, 0));
        DeckGear.moor(hull, town, HULL);
        for (int side : BOTH) {
            hull.apart(own -> markings(own, side));
        }
        deck.apart(Freighter::plates);
        deck.apart(Freighter::bulwarks);
        deck.at(-WAIST - HOUSE_LENGTH / 2, 0, 0).apart(Freighter::house);
        for (int end : BOTH) {
            deck.at(end * HATCH.x(), 0, HATCH.z()).apart(own -> hatch(own, end < 0 ? "NO 3" : "NO 2"));
        }
        deck.at(DERRICK).apart(DeckGear::derrick);
        HarbourLamps.flood(deck.at(DERRICK).at(0, 4.86f, 0.7f), 0.5f);
        deck.at(0, 4.4f, -2.5f).light(Palette.SODIUM, 30, 18, false);
        Pen bay = deck.at(WAIST + PLATING + BAY_LENGTH / 2, 0, 0);
        HarbourPaints.steel(bay, HarbourPaints.SLATE).block(BAY_LENGTH, COAMING, BAY_WIDTH, 0.03f);
        bay.at(0, COAMING, 0).apart(own -> ShippingContainer.stack(own, BAY_LENGTH, 5.2f, BAY_WIDTH));
        DeckGear.mast(hull.at(27, HULL.top(0.92f), 0), 10);
    }

    private static void markings(Pen hull, int side) {
        HarbourSigns.write(ink(hull, 0.44f, 2.1f, side), "OSTRO LINE", 12, 1.2f);
        HarbourSigns.write(ink(hull, 0.68f, 2.6f, side), NAME, 4.6f, 0.55f);
        HULL.on(hull, 0.9f, 4, side).scale(1.3f).near(DeckGear::anchor);
        Pen white = HarbourPaints.steel(hull, HarbourPaints.WHITE);
        white.near(own -> DeckGear.rail(own, HULL, side, 0, along(-WAIST)));
        white.near(own -> DeckGear.rail(own, HULL, side, along(WAIST), 1));
    }

    private static Pen ink(Pen hull, float along, float y, int side) {
        return HarbourPaints.ink(HULL.on(hull, along, y, side), HarbourPaints.WHITE)
                .at(0, 0, 0.04f);
    }

    private static float along(float x) {
        return 0.5f + (x - MIDSHIPS) / HULL.length();
    }

    /** Welded plates, rusty along the scuppers, and the lines of the walkway. */
    private static void plates(Pen deck) {
        float half = HULL.beam() / 2;
        int seed = deck.seed();
        Pen steel = deck.paint(Material.PAINTED_METAL, Palette.blend(HarbourPaints.GREEN, HarbourPaints.ZINC, 0.2f))
                .worn((x, y, z) ->
                        0.04f + 0.2f * ramp(half - 1, half, Math.abs(z)) + 0.14f * Noise.at(x / 2, 0.5f, z / 2, seed))
                .dirty(SpatialField.blotches(1.8f, 0.2f, 0.6f, seed));
        float[] xs = Skin.lines(-WAIST, WAIST, 4, Stream.empty());
        float[] zs = Skin.lines(-half, half, 2, Stream.empty());
        for (int column = 1; column < xs.length; column++) {
            for (int row = 1; row < zs.length; row++) {
                Steelwork.plate(
                        steel.varied(0.22f).turnX(-QUARTER), xs[column - 1], zs[row - 1], xs[column], zs[row], 0.015f);
            }
            Steelwork.flat(steel.darker(0.45f), xs[column] - 0.015f, -half, xs[column] + 0.015f, half, 0.022f);
        }
        YardMarks.outline(deck.at(0, 0.015f, 3.6f), 2 * WAIST - 1.5f, 2.4f);
    }

    private static void bulwarks(Pen deck) {
        float half = HULL.beam() / 2;
        bulwark(deck.at(0, 0, -half), -WAIST, WAIST);
        Pen quayside = deck.turnY(PI).at(0, 0, -half);
        bulwark(quayside, -WAIST, -GAP_TO);
        bulwark(quayside, -GAP_FROM, GAP_FROM);
        bulwark(quayside, GAP_TO, WAIST);
        bulwark(deck.turnY(-QUARTER).at(0, 0, -WAIST - PLATING), -half, half);
        for (int end : BOTH) {
            Pen sill = deck.at(end * (GAP_FROM + GAP_TO) / 2, 0.03f, half).turnX(-QUARTER);
            Steelwork.hazard(sill, (GAP_FROM - GAP_TO) / 2, 0, (GAP_TO - GAP_FROM) / 2, 0.3f, 0);
        }
    }

    /** Plating under a rail, with its stays. The pen is on its outside, and looks inboard. */
    private static void bulwark(Pen pen, float from, float to) {
        Pen white = HarbourPaints.steel(pen, HarbourPaints.WHITE).worn((x, y, z) -> 0.02f + 0.16f * ramp(0.4f, 0, y));
        white.box(from, 0, 0.01f, to, BULWARK - 0.05f, 0.03f);
        white.near(own -> Steelwork.plate(own, from, 0, to, BULWARK - 0.05f, 0.036f));
        HarbourPaints.steel(pen, HarbourPaints.NAVY).block(from, BULWARK - 0.06f, -0.03f, to, BULWARK, PLATING, 0.02f);
        for (float x : Skin.lines(from + 0.03f, to - 0.03f, 1.2f, Stream.empty())) {
            white.darker(0.8f)
                    .at(x, 0, 0)
                    .turnY(-QUARTER)
                    .extrude(0.04f, 0, 0.03f, 0, 0.28f, 0, PLATING - 0.02f, BULWARK - 0.06f, 0.03f, BULWARK - 0.06f);
        }
        if (to - from > HULL.beam()) {
            pen.at(1.75f, 0.58f, 0.04f).near(Quayside::lifebuoy);
        }
    }

    private static void house(Pen deck) {
        DeckGear.house(deck, HarbourPaints.NAVY, HOUSE_LENGTH, HOUSE_WIDTH, 4);
        Pen front = deck.turnY(QUARTER).at(0, 0, HOUSE_LENGTH / 2);
        for (int side : BOTH) {
            front.at(side * 3.75f, 0, 0).apart(DeckGear::door);
            front.at(side * 2.6f, 0.7f, 0).near(Quayside::lifebuoy);
        }
        HarbourSigns.write(
                HarbourPaints.ink(front, HarbourPaints.RED).at(0, DeckGear.DECK + 1.85f, 0.03f),
                "SAFETY FIRST",
                8,
                0.5f);
        HarbourSigns.write(
                HarbourPaints.ink(front, HarbourPaints.NAVY).at(0, 2 * DeckGear.DECK + 1.85f, 0.03f), NAME, 7, 0.5f);
    }

    /** A coaming with its brackets, under folding covers. */
    private static void hatch(Pen deck, String name) {
        float lid = 0.22f;
        int covers = 4;
        Pen grey = HarbourPaints.steel(deck, HarbourPaints.ZINC);
        grey.block(HATCH_LENGTH - 0.24f, COAMING - lid, HATCH_WIDTH - 0.24f, 0);
        Steelwork.eachSide(grey, HATCH_LENGTH - 0.24f, HATCH_WIDTH - 0.24f, (side, length) -> {
            for (float x : Skin.lines(0.1f - length / 2, length / 2 - 0.1f, 0.9f, Stream.empty())) {
                side.darker(0.7f).batten(x - 0.025f, 0, x + 0.025f, COAMING - lid, 0.11f);
            }
            HarbourPaints.ink(side, HarbourPaints.WHITE)
                    .at(0, COAMING - lid + 0.04f, 0.13f)
                    .near(own -> HarbourSigns.write(own, name, 1, 0.14f));
        });
        for (int cover = 0; cover < covers; cover++) {
            HarbourPaints.steel(deck, HarbourPaints.OXIDE)
                    .varied(0.2f)
                    .at(HATCH_LENGTH * ((cover + 0.5f) / covers - 0.5f), COAMING - lid, 0)
                    .block(HATCH_LENGTH / covers - 0.03f, lid, HATCH_WIDTH, 0.025f);
        }
    }
}
