package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.cos;
import static sirocco.render.street.pen.ShapeCurves.hump;
import static sirocco.render.street.pen.ShapeCurves.point;
import static sirocco.render.street.pen.ShapeCurves.sin;

import java.util.List;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.props.Clutter;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** Goods that wait on the quay. The pen stands on the middle of each one's floor. */
public final class Cargo {
    static final float PALLET = 0.14f;

    private static final float DRUM_RADIUS = 0.29f;
    private static final float DRUM_HEIGHT = 0.88f;
    private static final Vector3fc CARDBOARD = new Vector3f(0.36f, 0.25f, 0.14f);

    private Cargo() {}

    /** A load of some kind on a pallet, or a pile of empty ones. */
    public static void pallets(Pen pen, float width, float height, float depth) {
        int kind = pen.count(0, 4);
        if (kind == 0 || height < 2 * PALLET) {
            empties(pen, width, height, depth);
            return;
        }
        pen.apart(own -> pallet(own, width, depth));
        Pen load = pen.at(0, PALLET, 0);
        float tall = height - PALLET;
        switch (kind) {
            case 1, 2 ->
                courses(load.paint(Material.PLASTER, CARDBOARD).dirty(0.25f), width, tall, depth, 0.42f, 0.012f);
            case 3 ->
                courses(
                        load.paint(Material.CLOTH, pen.pick(List.of(HarbourPaints.WHITE, HarbourPaints.IVORY)))
                                .dirty(0.4f),
                        width,
                        tall,
                        depth,
                        0.17f,
                        0.065f);
            default -> sheeted(load, width, tall, depth);
        }
        for (int side : BOTH) {
            HarbourPaints.ink(load, kind == 4 ? HarbourPaints.ORANGE : HarbourPaints.NAVY)
                    .at(side * width / 4, -0.02f, 0)
                    .near(own -> strap(own, tall + 0.025f, depth));
        }
    }

    public static void drums(Pen pen) {
        pen.apart(own -> pallet(own, 1.22f, 1.22f));
        Vector3fc colour = pen.pick(HarbourPaints.DOORS);
        for (int i = 0; i < 4; i++) {
            Pen drum = pen.turnY(i * QUARTER).at(0.3f, PALLET, 0.3f).spun();
            HarbourPaints.steel(drum, pen.chance(0.75f) ? colour : pen.pick(HarbourPaints.DOORS))
                    .varied(0.25f)
                    .apart(Cargo::drum);
        }
    }

    /** A plastic tank in a steel cage. */
    public static void tote(Pen pen) {
        float height = 1.14f;
        pen.apart(own -> pallet(own, 1.2f, 1));
        float level = pen.range(0.4f, 1);
        Pen tank = pen.paint(Material.PLAIN, HarbourPaints.WHITE).dirty(0.4f);
        tank.shaded((x, y, z) -> y < level ? 0.62f : 1)
                .block(-0.57f, PALLET, -0.47f, 0.57f, height - 0.03f, 0.47f, 0.07f);
        Pen cage = HarbourPaints.steel(pen, HarbourPaints.ZINC).darker(0.7f);
        Steelwork.eachSide(cage, 1.18f, 0.98f, (side, length) -> {
            float pitch = side.grade().choose(0.17f, 0.25f, 0.4f);
            for (float x : Skin.lines(-length / 2, length / 2, pitch, Stream.empty())) {
                side.panel(x - 0.011f, PALLET, x + 0.011f, height, 0.004f);
            }
            for (float y : Skin.lines(PALLET + 0.03f, height, 0.25f, Stream.empty())) {
                side.rod(-length / 2, y, 0, length / 2, y, 0, 0.012f);
            }
        });
        pen.near(own -> {
            HarbourPaints.hollow(own).at(0, height - 0.03f, 0).lathe(12, 0.11f, 0, 0.11f, 0.05f, 0, 0.05f);
            HarbourPaints.ink(own, HarbourPaints.ZINC).box(-0.22f, 0.62f, 0.49f, 0.22f, 0.98f, 0.51f);
            HarbourSigns.diamond(own.at(0, 0.8f, 0.51f), 0.2f);
        });
    }

    /** A wooden reel of cable, lying on one cheek. */
    public static void reel(Pen pen) {
        float radius = 0.75f;
        float cheek = 0.08f;
        float coil = 0.66f;
        Pen wood = pen.paint(Material.PLANKS).dirty(0.4f).spun();
        for (float y : new float[] {0, 1 - cheek}) {
            wood.at(0, y, 0).lathe(36, 0, 0, radius, 0, radius, cheek, 0, cheek);
        }
        Pen cable = pen.paint(
                        Material.POLYMER,
                        pen.pick(List.of(HarbourPaints.BLACK, HarbourPaints.BLACK, HarbourPaints.SLATE)))
                .dirty(0.4f);
        int turns = Math.round(pen.grade().choose(12, 6, 1));
        for (int turn = 0; turn < turns; turn++) {
            float pitch = (1 - 2 * cheek) / turns;
            cable.at(0, cheek + turn * pitch, 0)
                    .lathe(28, coil - 0.035f, 0, coil, 0.3f * pitch, coil, 0.7f * pitch, coil - 0.035f, pitch);
        }
        wood.at(0, 1, 0).near(own -> {
            Pen iron = own.paint(Material.RUSTED_METAL);
            iron.block(0.32f, 0.012f, 0.32f, 0);
            HarbourPaints.hollow(own).lathe(12, 0.06f, 0.018f, 0, 0.018f);
            for (int bolt = 0; bolt < 6; bolt++) {
                iron.turnY(bolt * TURN / 6).at(0.42f, 0, 0).block(0.05f, 0.025f, 0.05f, 0);
            }
        });
    }

    /** Two layers of three steel pipes, with stoppers in their ends. */
    public static void pipes(Pen pen, Plot plot) {
        float radius = 0.232f;
        float bearer = 0.07f;
        float half = Math.max(0.4f, plot.width() / 2);
        Pen steel = pen.chance(0.5f)
                ? pen.paint(Material.RUSTED_METAL).dirty(0.3f)
                : HarbourPaints.steel(pen, pen.pick(List.of(HarbourPaints.SLATE, HarbourPaints.GREEN)));
        Vector3fc stoppers = pen.pick(List.of(HarbourPaints.YELLOW, HarbourPaints.RED, HarbourPaints.BLUE));
        for (int i = 0; i < 6; i++) {
            Pen pipe = steel.varied(0.3f)
                    .at(
                            pen.range(-0.04f, 0.04f),
                            bearer + radius + (i < 3 ? 0 : 2 * radius + 0.04f),
                            (i % 3 - 1) * 2 * radius)
                    .turnZ(QUARTER);
            pipe.lathe(20, radius - 0.025f, -half, radius, -half, radius, half, radius - 0.025f, half);
            for (int end = 0; end < 2; end++) {
                HarbourPaints.ink(pipe, stoppers)
                        .turnX(end * PI)
                        .lathe(20, radius - 0.025f, half, radius - 0.04f, half - 0.07f, 0, half - 0.07f);
            }
        }
        for (int side : BOTH) {
            Pen rest = pen.paint(Material.PLANKS).at(side * 0.6f * half, 0, 0);
            rest.block(0.1f, bearer, 1.44f, 0.008f);
            rest.at(0, bearer + 2 * radius, 0).block(0.1f, 0.04f, 1.44f, 0);
            HarbourPaints.ink(rest, HarbourPaints.ORANGE).at(0.15f, 0, 0).near(own -> strap(own, 1.04f, 1.4f));
        }
    }

    /** A shed's steel racking, full on every shelf. */
    public static void racking(Pen pen, Plot plot) {
        float width = Math.max(0.6f, plot.width());
        float shelf = 1;
        int bays = Math.max(1, Math.round(width / 1.35f));
        Pen blue = HarbourPaints.steel(pen, HarbourPaints.BLUE);
        for (int frame = 0; frame <= bays; frame += frame + 2 > bays ? 1 : 2) {
            float x = (width - 0.07f) * ((float) frame / bays - 0.5f);
            for (int side : BOTH) {
                blue.at(x, 0, side * 0.47f).block(0.07f, 3 * shelf, 0.07f, 0);
                blue.near(own -> own.rod(x, 1.5f + side * 1.3f, 0.47f, x, 1.5f, -0.47f, 0.016f));
            }
        }
        for (int level = 0; level < 3; level++) {
            Pen deck = pen.at(0, level * shelf, 0);
            for (int side : level > 0 ? BOTH : List.<Integer>of()) {
                HarbourPaints.steel(deck, HarbourPaints.ORANGE)
                        .at(0, -0.09f, side * 0.47f)
                        .block(width - 0.1f, 0.09f, 0.05f, 0);
            }
            for (int bay = 0; bay < bays; bay++) {
                deck.at((width - 0.1f) * ((bay + 0.5f) / bays - 0.5f), 0, 0)
                        .apart(own -> pallets(own, width / bays - 0.14f, own.range(0.8f, 0.9f), 0.94f));
            }
        }
    }

    /** Something too low or too flat to pass for cover. The pen stands against a wall. */
    public static void leftByWall(Pen pen) {
        float roll = pen.range(0, 1);
        if (roll < 0.3f) {
            pallet(pen.at(0, 0.5f, 0.1f).turnX(QUARTER - 0.16f), 0.8f, 1);
        } else if (roll < 0.5f) {
            coil(pen.at(0, 0, 0.4f));
        } else if (roll < 0.66f) {
            Clutter.tyre(pen.at(0, 0.32f, 0.2f).turnX(QUARTER - 0.25f), 0.33f, 0.18f);
        } else if (roll < 0.84f) {
            Pen cone = pen.at(0, 0, 0.35f)
                    .spun()
                    .paint(Material.PLAIN, HarbourPaints.ORANGE)
                    .dirty(0.4f);
            HarbourPaints.hollow(cone).block(0.34f, 0.03f, 0.34f, 0.01f);
            cone.lathe(12, 0.125f, 0.03f, 0.025f, 0.55f, 0, 0.55f);
            cone.paint(Material.PLAIN, HarbourPaints.WHITE).lathe(12, 0.087f, 0.25f, 0.06f, 0.39f);
        } else {
            for (int can = 0; can < 3; can++) {
                HarbourPaints.steel(pen, pen.pick(HarbourPaints.DOORS))
                        .at(0.3f * can - 0.3f, 0, pen.range(0.2f, 0.35f))
                        .lathe(12, 0.125f, 0, 0.135f, 0.33f, 0.12f, 0.33f, 0.12f, 0.31f, 0, 0.31f);
            }
        }
    }

    /** A rope, coiled down. */
    public static void coil(Pen pen) {
        int turns = 5;
        HarbourPaints.rope(pen).tube(14 * turns, 0.024f, along -> {
            float radius = 0.26f + 0.035f * sin(23 * along);
            return point(
                    radius * sin(along * turns * TURN), 0.025f + 0.13f * along, radius * cos(along * turns * TURN));
        });
    }

    private static void pallet(Pen pen, float width, float depth) {
        Pen wood = (pen.chance(0.2f)
                        ? pen.paint(Material.PAINTED_WOOD, HarbourPaints.BLUE).worn(0.3f)
                        : pen.paint(Material.PAINTED_WOOD, Palette.STRAW).worn(0.35f))
                .varied(0.3f)
                .dirty(0.35f);
        if (pen.grade() == Grade.SKETCH) {
            wood.darker(0.7f).block(width, PALLET, depth, 0);
            return;
        }
        int boards = pen.grade() == Grade.FINE ? 6 : 1;
        for (int board = 0; board < boards; board++) {
            float z = depth * ((float) board / boards - 0.5f);
            wood.varied(0.25f)
                    .box(-width / 2, PALLET - 0.024f, z + 0.015f, width / 2, PALLET, z + depth / boards - 0.015f);
        }
        for (int bearer = -1; bearer <= 1; bearer++) {
            wood.darker(0.8f)
                    .at(bearer * (width / 2 - 0.045f), 0.02f, 0)
                    .block(0.08f, PALLET - 0.044f, depth - 0.03f, 0);
            wood.at(0, 0, bearer * (depth / 2 - 0.06f)).fine(own -> own.block(width, 0.02f, 0.1f, 0));
        }
    }

    private static void empties(Pen pen, float width, float height, float depth) {
        int count = Math.max(1, Math.round(height / PALLET));
        for (int i = 0; i < count; i++) {
            pen.at(pen.range(-0.025f, 0.025f), i * height / count, pen.range(-0.02f, 0.02f))
                    .turnY(pen.range(-0.035f, 0.035f))
                    .apart(own -> pallet(own, width, depth));
        }
        // Light would otherwise show through a pile that stops bullets.
        HarbourPaints.hollow(pen).near(own -> own.block(0.8f * width, Math.max(0, height - 0.04f), 0.6f * depth, 0));
    }

    /** Cartons or sacks, laid crosswise by turns. */
    private static void courses(Pen pen, float width, float height, float depth, float course, float bevel) {
        int courses = Math.max(1, Math.round(height / course));
        boolean sketch = pen.grade() == Grade.SKETCH;
        pen.apart(own -> {
            for (int level = 0; level < courses; level++) {
                int columns = sketch ? 1 : 2 + level % 2;
                int rows = sketch ? 1 : 2;
                for (int i = 0; i < columns * rows; i++) {
                    Pen item = own.varied(0.28f)
                            .at(
                                    width * ((i % columns + 0.5f) / columns - 0.5f),
                                    height * level / courses,
                                    depth * ((Math.floorDiv(i, columns) + 0.5f) / rows - 0.5f))
                            .turnY(own.range(-0.025f, 0.025f));
                    item.block(width / columns - 0.02f, height / courses - 0.004f, depth / rows - 0.02f, bevel);
                    if (bevel < 0.02f && own.chance(0.6f)) {
                        item.turnY(i < columns ? PI : 0)
                                .at(0, 0.12f, depth / rows / 2)
                                .fine(close -> close.paint(Material.PLASTER, HarbourPaints.WHITE)
                                        .panel(-0.09f, 0, 0.05f, 0.1f, -0.006f));
                    }
                }
            }
        });
    }

    /** Under a tarpaulin that is drawn into creases. */
    private static void sheeted(Pen pen, float width, float height, float depth) {
        int seed = pen.seed();
        Pen tarpaulin = pen.paint(
                        Material.POLYMER,
                        pen.pick(List.of(HarbourPaints.BLUE, HarbourPaints.GREEN, HarbourPaints.SLATE)))
                .dirty(0.4f);
        tarpaulin.block(width - 0.06f, height, depth - 0.06f, 0.05f);
        tarpaulin.near(own -> Steelwork.eachSide(
                own,
                width - 0.06f,
                depth - 0.06f,
                (side, length) -> side.sheet(
                        14,
                        4,
                        (u, v) -> point(
                                (u - 0.5f) * length,
                                v * (height - 0.05f),
                                hump(u) * (1 - v * v) * (0.03f + 0.05f * Noise.at(9 * u + 2 * v + length, seed))
                                        + 0.003f))));
    }

    private static void drum(Pen steel) {
        float radius = DRUM_RADIUS - 0.012f;
        steel.lathe(28, radius, 0, radius, DRUM_HEIGHT - 0.02f, 0, DRUM_HEIGHT - 0.02f);
        steel.near(own -> {
            for (float y : new float[] {0.02f, DRUM_HEIGHT / 3, 2 * DRUM_HEIGHT / 3}) {
                own.at(0, y, 0).lathe(28, radius, -0.02f, DRUM_RADIUS, 0, radius, 0.02f);
            }
            own.worn(0.35f)
                    .at(0, DRUM_HEIGHT, 0)
                    .lathe(28, radius, -0.03f, DRUM_RADIUS, 0, radius - 0.012f, 0, radius - 0.012f, -0.02f);
            HarbourPaints.ink(own, HarbourPaints.ZINC)
                    .at(0.17f, DRUM_HEIGHT - 0.02f, 0)
                    .lathe(8, 0.035f, 0, 0.035f, 0.015f, 0, 0.015f);
            own.at(0, DRUM_HEIGHT / 2, radius).fine(close -> HarbourSigns.diamond(close, 0.12f));
        });
    }

    /** A band over a load, along Z. */
    static void strap(Pen pen, float height, float depth) {
        pen.box(-0.018f, height - 0.004f, -depth / 2, 0.018f, height, depth / 2);
        for (int side : BOTH) {
            pen.box(-0.018f, 0, side * depth / 2, 0.018f, height, side * (depth / 2 + 0.004f));
        }
    }
}
