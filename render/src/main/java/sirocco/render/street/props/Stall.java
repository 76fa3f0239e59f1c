package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.function.Predicate;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.Box;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.parts.Textiles;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/**
 * A market stall: a boarded counter under an awning on four crooked poles, and one trade's goods.
 *
 * @param inTheWay where its spare crates may not stand
 */
public record Stall(Pen pen, int trade, Predicate<Box> inTheWay) {
    private static final float HALF = 1.2f;
    private static final float DEPTH = 0.55f;
    private static final float TOP = 0.84f;
    private static final float RIDGE = 2.78f;
    private static final float EAVES = 2.26f;

    /** Where goods are hung, above the counter's top. */
    private static final float RAIL = 1.5f;

    private static final List<Vector3fc> AWNINGS =
            List.of(Palette.RED, Palette.SAFFRON, Palette.TEAL, Palette.OXBLOOD, Palette.BLUE);

    public void draw() {
        int kind = Math.floorMod(trade, AWNINGS.size());
        counter();
        frame();
        pen.at(0, RIDGE, -0.05f)
                .apart(own -> Textiles.awning(own, HALF + 0.16f, 1.1f, RIDGE - EAVES, AWNINGS.get(kind), kind != 1));
        pen.at(0, RIDGE, -0.05f)
                .turnY(ShapeCurves.PI)
                .apart(own ->
                        Textiles.awning(own, HALF + 0.16f, 0.8f, RIDGE - EAVES - 0.1f, AWNINGS.get(kind), kind != 1));
        pen.avoiding(inTheWay).near(Stall::underfoot);
        Pen top = pen.at(0, TOP, 0);
        switch (kind) {
            case 0 -> top.apart(own -> produce(own, Wares.FRUIT));
            case 1 -> top.apart(Stall::spices);
            case 2 -> top.apart(own -> produce(own, Wares.VEGETABLES));
            case 3 -> top.near(Stall::cloth);
            default -> top.near(Stall::pottery);
        }
        pen.near(own -> {
            own.paint(Material.RUBBER).rod(0.3f, 2.55f, 0.2f, 0.3f, 2.08f, 0.2f, 0.005f);
            own.paint(Material.LAMP, Palette.TUNGSTEN).at(0.3f, 2.04f, 0.2f).lump(0.07f, 0.1f, 0.07f, 0);
        });
        pen.at(0.3f, 1.9f, 0.25f).light(Palette.TUNGSTEN, 2.5f, 6, false);
    }

    private void counter() {
        Pen wood = pen.paint(Material.PLANKS).dirty((x, y, z) -> 0.6f - 0.6f * y);
        Pen boards = pen.chance(0.5f)
                ? wood
                : wood.paint(Material.PAINTED_WOOD, pen.pick(Palette.JOINERY)).worn(0.3f);
        boards.darker(pen.grade() == Grade.FINE ? 0.25f : 0.9f)
                .block(2 * HALF - 0.12f, TOP - 0.02f, 2 * DEPTH - 0.12f, 0);
        wood.near(own -> own.at(0, TOP - 0.05f, 0).block(2 * HALF + 0.06f, 0.05f, 2 * DEPTH + 0.06f, 0.01f));
        boards.fine(own -> {
            for (int side = 0; side < 4; side++) {
                float half = side % 2 == 0 ? HALF : DEPTH;
                Pen face = own.turnY(side * ShapeCurves.QUARTER).at(0, 0, HALF + DEPTH - half - 0.04f);
                for (float y = 0.05f; y < TOP - 0.15f; y += 0.15f) {
                    face.varied(0.35f)
                            .turnZ(own.range(-0.008f, 0.008f))
                            .block(0.02f - half, y, -0.02f, half - 0.02f, y + 0.135f, own.range(0, 0.01f), 0.005f);
                }
            }
        });
        pen.near(own -> {
            Pen skirt = own.paint(
                            Material.CLOTH,
                            own.pick(List.of(Palette.STRAW, Palette.OXBLOOD, Palette.INDIGO, Palette.OLIVE)))
                    .dirty(0.45f);
            Textiles.drape(
                    skirt.at(own.range(-0.2f, 0.2f), TOP, DEPTH + 0.06f), own.range(1.6f, 2), own.range(0.45f, 0.7f));
            for (int side : BOTH) {
                Textiles.drape(
                        skirt.turnY(side * ShapeCurves.QUARTER).at(0, TOP, HALF + 0.05f),
                        0.95f,
                        own.range(0.25f, 0.45f));
            }
        });
    }

    private void frame() {
        Pen wood = pen.paint(Material.PLANKS).darker(0.7f);
        for (int side : BOTH) {
            float x = side * HALF;
            pole(wood, point(x, 0, -DEPTH), point(x * 1.08f, EAVES + 0.14f, -0.7f));
            pole(wood, point(x, 0, DEPTH), point(x * 1.08f, EAVES + 0.1f, 0.72f));
            wood.near(own -> {
                own.rod(x * 1.11f, RIDGE + 0.02f, -0.12f, x * 1.11f, EAVES - 0.05f, 1.1f, 0.02f);
                own.rod(x * 1.12f, RIDGE + 0.02f, 0.02f, x * 1.12f, EAVES + 0.04f, -0.9f, 0.02f);
            });
        }
        wood.near(own -> {
            own.rod(-HALF - 0.25f, RIDGE - 0.03f, -0.05f, HALF + 0.25f, RIDGE - 0.03f, -0.05f, 0.025f);
            own.rod(-HALF - 0.25f, TOP + RAIL, -0.7f, HALF + 0.25f, TOP + RAIL, -0.7f, 0.022f);
            own.rod(-HALF - 0.25f, EAVES - 0.02f, 1.03f, HALF + 0.25f, EAVES - 0.02f, 1.03f, 0.02f);
        });
    }

    /** Spare crates and baskets against both ends. */
    private static void underfoot(Pen pen) {
        for (int side : BOTH) {
            Pen end = pen.at(side * (HALF + 0.2f), 0, pen.range(-0.25f, 0.25f)).turnY(ShapeCurves.QUARTER);
            if (pen.chance(0.3f)) {
                Oddments.basket(end);
                continue;
            }
            for (int crate = pen.count(0, 1); crate >= 0; crate--) {
                Oddments.fruitCrate(end.at(0, crate * 0.26f, 0).turnY(pen.range(-0.15f, 0.15f)));
            }
        }
    }

    private static void pole(Pen wood, Vector3fc foot, Vector3fc head) {
        float bow = wood.range(-0.035f, 0.035f);
        wood.varied(0.3f)
                .tube(
                        5,
                        0.032f,
                        along -> foot.lerp(head, along, new Vector3f()).add(bow * ShapeCurves.hump(along), 0, 0));
    }

    private static void produce(Pen top, List<Vector3fc> kinds) {
        int first = top.count(0, kinds.size());
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 4; column++) {
                Pen tray = top.at(
                                (column - 1.5f) * (Wares.TRAY_WIDTH + 0.025f), 0.05f + 0.14f * row, 0.3f - 0.46f * row)
                        .turnX(0.28f)
                        .askew(0.03f);
                Wares.tray(tray, kinds.get((first + column + 2 * row) % kinds.size()));
            }
        }
        top.paint(Material.PLANKS).near(own -> own.box(-HALF + 0.05f, 0, -0.4f, HALF - 0.05f, 0.16f, -0.12f));
        top.fine(own -> {
            for (int string = 0; string < 3; string++) {
                garland(own.at(own.range(-1.1f, 1.1f), RAIL, -0.7f), own.chance(0.7f) ? Palette.RED : Palette.OLIVE);
            }
        });
    }

    /** Peppers drying on a string. */
    private static void garland(Pen pen, Vector3fc colour) {
        int count = pen.count(24, 36);
        pen.paint(Material.BURLAP).rod(0, 0, 0, 0, -0.25f - 0.012f * count, 0, 0.005f);
        for (int i = 0; i < count; i++) {
            float length = pen.range(0.1f, 0.16f);
            float curl = pen.range(0.03f, 0.085f);
            pen.paint(Material.LEATHER, Palette.blend(colour, Palette.BROWN, pen.range(0.2f, 0.6f)))
                    .varied(0.4f)
                    .turnY(i * 2.4f)
                    .at(0, -0.22f - 0.012f * i, 0.008f)
                    .tube(
                            3,
                            along -> 0.002f + 0.017f * ShapeCurves.hump(0.2f + 0.8f * along),
                            along -> point(0, -length * along, curl * ShapeCurves.sin(2 * along)));
        }
    }

    private static void spices(Pen top) {
        top.paint(Material.PLANKS).box(-HALF + 0.04f, 0, -0.5f, HALF - 0.04f, 0.15f, -0.02f);
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 5; column++) {
                Wares.spice(top.at((column - 2) * 0.46f, 0.15f * row, 0.28f - 0.52f * row), top.range(0.18f, 0.22f));
            }
        }
        top.fine(own -> {
            for (int string = 0; string < 4; string++) {
                garland(
                        own.at(own.range(-1.1f, 1.1f), RAIL, -0.7f),
                        own.chance(0.6f) ? Palette.OXBLOOD : Palette.LINEN);
            }
        });
    }

    private static void cloth(Pen top) {
        for (int row = 0; row < 2; row++) {
            for (int column = 0; column < 5; column++) {
                Wares.folded(top.at((column - 2) * 0.46f, 0, 0.27f - 0.52f * row), 0.4f, 0.44f);
            }
        }
        for (float x = -0.95f; x < 1.1f; x += top.range(0.35f, 0.6f)) {
            Textiles.drape(
                    top.paint(Material.CLOTH, top.pick(Palette.DYES))
                            .at(x, RAIL, -0.67f)
                            .swaying((across, y, z) -> -0.08f * y),
                    0.34f,
                    top.range(0.55f, 0.85f));
        }
        Textiles.rug(top.at(0, -0.7f, -DEPTH - 0.04f).turnY(ShapeCurves.PI), 1.6f, 0.7f);
    }

    private static void pottery(Pen top) {
        top.paint(Material.PLANKS).box(-HALF + 0.04f, 0, -0.5f, HALF - 0.04f, 0.16f, -0.15f);
        Wares.row(top.at(0, 0, 0.38f), 2.3f, Wares.POTTERY);
        Wares.row(top.at(0, 0, 0.07f), 2.3f, Wares.POTTERY);
        Wares.row(top.at(0, 0.16f, -0.33f).scale(1.3f), 1.75f, Wares.POTTERY);
        for (float x = -0.9f; x < 1; x += top.range(0.4f, 0.7f)) {
            Ironwork.lantern(
                    top.at(x, RAIL, -0.7f).scale(top.range(0.8f, 1.2f)),
                    top.pick(List.of(Palette.TUNGSTEN, Palette.RED, Palette.TEAL)));
        }
    }
}
