package sirocco.render.street.harbour.ship;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.stream.Stream;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourLamps;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.harbour.yard.Cargo;
import sirocco.render.street.harbour.yard.Quayside;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** A tug on its blocks, and the gate that keeps the sea from it. The pen stands on the dock's floor. */
public final class DryDock {
    private static final ShipHull TUG = new ShipHull(18, 5.6f, 1.6f, 1, 0.8f);

    /** Metres from the floor to the keel, and from the middle of the hull to the last of its blocks. */
    private static final float BLOCKS = 0.6f;

    private static final float LAST_BLOCK = 6.6f;

    /** Metres along the hull to the middle of the wheelhouse and of the funnel. Gangways land between them. */
    private static final float WHEELHOUSE = 3;

    private static final float FUNNEL = -3.2f;

    private static final float WINCH = -6.2f;

    private DryDock() {}

    /** Its bow is toward +X. */
    public static void tug(Pen floor) {
        Pen waterline = floor.at(0, BLOCKS + TUG.draught(), 0);
        TUG.draw(
                waterline, HarbourPaints.BLACK, waterline.paint(Material.PLANKS).dirty(0.5f));
        floor.apart(DryDock::blocks);
        floor.at(-TUG.length() / 2, 0, 0).apart(DryDock::sternGear);
        for (int side : BOTH) {
            waterline.apart(own -> topsides(own, side));
        }
        Pen deck = waterline.at(0, TUG.freeboard(), 0);
        deck.at(WHEELHOUSE, 0, 0).apart(DryDock::wheelhouse);
        deck.at(FUNNEL, 0, 0).apart(DryDock::funnel);
        deck.at(WINCH, 0, 0).apart(DryDock::winch);
        deck.at(-7.8f, 0.1f, 1).near(Cargo::coil);
        deck.at(5.6f, 0.28f, -0.6f).near(Cargo::coil);
        deck.at(7, 0.48f, 0).apart(Quayside::bollard);
    }

    /** Stiffened plating, which stands against the dock's seaward wall and looks into the dock. */
    public static void gate(Pen pen, Plot plot) {
        float half = Math.max(0.5f, plot.width() / 2);
        float height = Math.max(1, plot.height());
        float depth = 0.4f;
        int seed = pen.seed();
        Pen steel = HarbourPaints.steel(pen.at(0, 0, -depth / 2), HarbourPaints.SLATE)
                .worn((x, y, z) -> 0.1f + 0.3f * ramp(1.2f, 0, y) + 0.25f * Noise.at(1.5f * x, seed));
        Steelwork.plate(steel, -half, 0, half, height, 0.08f);
        for (float x : Skin.lines(0.08f - half, half - 0.08f, 1.3f, Stream.empty())) {
            steel.box(x - 0.08f, 0, 0, x + 0.08f, height - 0.01f, depth - 0.04f);
        }
        for (float y : Skin.lines(0.1f, height - 0.1f, 1, Stream.empty())) {
            steel.darker(0.8f).block(-half, y - 0.1f, 0, half, y + 0.11f, depth, 0.015f);
        }
        Steelwork.hazard(steel, -half, height - 0.2f, half, height, depth + HarbourSigns.lift(pen));
        steel.at(half - 0.75f, 0.3f, 0.1f).near(own -> DeckGear.draughtMarks(own, height - 0.5f));
    }

    /** Timbers on a bed of concrete. */
    private static void blocks(Pen floor) {
        float bed = 0.3f;
        HarbourPaints.concrete(floor).darker(0.6f).block(2 * LAST_BLOCK + 0.8f, bed, 3.4f, 0.03f);
        HarbourPaints.hollow(floor).block(2 * LAST_BLOCK, BLOCKS, 1.6f, 0);
        for (float x : Skin.lines(-LAST_BLOCK, LAST_BLOCK, 1.1f, Stream.empty())) {
            Pen timber = floor.paint(Material.PLANKS).dirty(0.5f).at(x, bed, 0);
            timber.varied(0.35f).turnY(floor.range(-0.03f, 0.03f)).block(0.42f, BLOCKS - bed, 3.3f, 0.02f);
            for (int side : BOTH) {
                timber.varied(0.35f)
                        .at(0, BLOCKS - bed, side * 1.3f)
                        .turnX(-side * 0.3f)
                        .block(0.34f, 0.3f, 0.6f, 0.02f);
            }
        }
    }

    /** The screw and the rudder. The pen is under the transom. */
    private static void sternGear(Pen floor) {
        Pen steel = HarbourPaints.steel(floor, HarbourPaints.OXIDE);
        steel.box(-1, 0.12f, -0.09f, 2.2f, 0.26f, 0.09f);
        steel.box(0.6f, 0.2f, -0.08f, 2.2f, BLOCKS + 0.1f, 0.08f);
        steel.rod(-0.1f, 1.05f, 0, 0.8f, 1.05f, 0, 0.12f);
        DeckGear.screw(floor.at(-0.05f, 1.05f, 0).turnY(QUARTER), 0.75f);
        steel.block(-1.3f, 0.3f, -0.06f, -0.5f, 2, 0.06f, 0.04f);
        steel.rod(-0.7f, 0.2f, 0, -0.7f, 2.6f, 0, 0.06f);
        steel.box(-0.8f, 2.5f, -0.12f, 0.3f, 2.66f, 0.12f);
    }

    private static void topsides(Pen waterline, int side) {
        HarbourSigns.write(
                HarbourPaints.ink(TUG.on(waterline, 0.62f, 0.32f, side), HarbourPaints.WHITE)
                        .at(0, 0, 0.04f),
                "ZEPHYR",
                2.2f,
                0.42f);
        TUG.on(waterline, 0.5f, -0.55f, side).at(0, 0, 0.02f).near(own -> DeckGear.draughtMarks(own, 1.4f));
        for (float along : new float[] {0.08f, 0.19f, 0.3f, 0.39f, 0.74f, 0.83f, 0.92f}) {
            TUG.on(waterline, along, TUG.top(along) - 0.55f, side)
                    .at(0, 0, 0.1f)
                    .turnX(QUARTER)
                    .apart(own -> Clutter.tyre(own, 0.42f, 0.24f));
        }
    }

    private static void wheelhouse(Pen deck) {
        float length = 3;
        float width = 3.2f;
        float cabin = 2.2f;
        float bridge = 2;
        Pen white = HarbourPaints.steel(deck, HarbourPaints.WHITE);
        white.block(length, cabin + bridge, width, 0.12f);
        Steelwork.eachSide(
                white,
                length,
                width,
                (side, span) -> DeckGear.windows(side.at(0, cabin + 0.8f, 0), span - 0.1f, 0.85f, 0.84f));
        for (float y : new float[] {cabin, cabin + bridge}) {
            HarbourPaints.steel(deck, HarbourPaints.RED).at(0, y, 0).block(length + 0.3f, 0.1f, width + 0.3f, 0.03f);
        }
        deck.turnY(-QUARTER).at(0, 0, length / 2).apart(DeckGear::door);
        for (int turn = 0; turn < 2; turn++) {
            deck.turnY(turn * PI).at(0, 1.3f, width / 2).near(Quayside::lifebuoy);
        }
        DeckGear.mast(deck.at(0, cabin + bridge, 0), 4);
        HarbourLamps.flood(deck.at(-length / 2 - 0.2f, cabin + bridge - 0.14f, 0), 0.4f);
        deck.at(-length / 2 - 0.9f, cabin + 1, 0).light(Palette.SODIUM, 18, 14, false);
    }

    /** The drum of the towing hawser, between two cheeks. */
    private static void winch(Pen deck) {
        float radius = 0.5f;
        float half = 0.7f;
        Pen green = HarbourPaints.steel(deck, HarbourPaints.GREEN);
        green.block(1.2f, 0.3f, 2 * half + 0.3f, 0.02f);
        Pen axle = green.at(0, radius + 0.1f, 0);
        for (int side : BOTH) {
            Steelwork.disc(axle.at(0, 0, side * half), radius + 0.05f, 0.12f);
        }
        int turns = 12;
        for (int turn = 0; turn < turns; turn++) {
            float pitch = 2 * half / turns;
            HarbourPaints.rope(axle)
                    .turnX(QUARTER)
                    .at(0, turn * pitch - half, 0)
                    .lathe(18, radius - 0.12f, 0, radius - 0.07f, pitch / 2, radius - 0.12f, pitch);
        }
    }

    /** On the engine's casing. */
    private static void funnel(Pen deck) {
        float casing = 1;
        Pen white = HarbourPaints.steel(deck, HarbourPaints.WHITE);
        white.block(2.4f, casing, 2.4f, 0.08f);
        Steelwork.eachSide(white.at(0, 0.3f, 0), 2.4f, 2.4f, (side, span) -> Steelwork.louvre(side, 1.4f, 0.45f));
        Pen stack = deck.at(0, casing, 0);
        HarbourPaints.steel(stack, HarbourPaints.RED).lathe(32, 0.8f, 0, 0.76f, 1.5f);
        HarbourPaints.steel(stack, HarbourPaints.WHITE).lathe(32, 0.76f, 1.5f, 0.75f, 2);
        HarbourPaints.steel(stack, HarbourPaints.BLACK).lathe(32, 0.75f, 2, 0.72f, 2.6f, 0, 2.65f);
    }
}
