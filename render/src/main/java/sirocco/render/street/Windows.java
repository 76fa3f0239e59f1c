package sirocco.render.street;

import static sirocco.render.street.ShapeCurves.BOTH;
import static sirocco.render.street.ShapeCurves.PI;
import static sirocco.render.street.ShapeCurves.point;

import org.joml.Vector3fc;
import sirocco.core.mesh.Material;

/** What fills and frames a window. The pen stands on the wall's face, at the middle of the sill. */
record Windows(Pen pen, BuildingStyle style, Opening hole) {
    /** The size of {@link InstancedModel#SHUTTER}, in metres. */
    private static final float LEAF_WIDTH = 0.5f;

    private static final float LEAF_HEIGHT = 1.6f;

    /** Metres that a sketched panel stands off its wall, which is enough for the depth buffer from across the map. */
    private static final float STAND_OFF = 0.03f;

    void shuttered() {
        glazing();
        sill();
        surround();
        if (hole.arched() || (style.order() == BuildingStyle.Order.MEDINA && pen.chance(0.5f))) {
            pen.near(own -> Ironwork.grille(own, hole.width(), hole.spring(), 0.16f));
        } else {
            shutters();
        }
        pen.near(own -> {
            if (own.chance(0.2f)) {
                float side = own.chance(0.5f) ? 0.35f : -0.35f;
                own.at(side, -0.75f, 0)
                        .turnZ(own.range(-0.02f, 0.02f))
                        .paint(Material.PLAIN)
                        .copy(InstancedModel.AIR_CONDITIONER);
            } else if (own.chance(0.2f)) {
                Plants.potted(own.at(own.range(-0.25f, 0.25f), 0, 0.02f), 0.5f);
            } else if (own.chance(0.12f)) {
                Textiles.garment(own.at(0, 0.01f, 0.14f), hole.width() * 0.8f, own.range(0.6f, 0.9f));
            }
        });
    }

    void barred() {
        glazing();
        sill();
        surround();
        pen.near(own -> Ironwork.grille(own, hole.width(), hole.height(), 0.07f));
    }

    /** Black inside, with a charred frame and one shutter that hangs by a hinge. */
    void gutted() {
        Pen charred = back(pen, hole).paint(Material.PLASTER, Palette.SOOT);
        charred.face(outline(pen, hole));
        charred.paint(Material.PLANKS).darker(0.25f).near(own -> {
            own.box(-0.03f, 0, 0, 0.03f, hole.height() * 0.4f, 0.06f);
            frame(own, hole.width() - 0.03f, hole.spring(), 0.06f);
        });
        sill();
        style.painted(pen)
                .darker(0.3f)
                .at(-hole.width() / 2, 0, 0.08f)
                .turnY(-2.7f)
                .turnZ(-0.4f)
                .scale(0.9f, hole.spring() / LEAF_HEIGHT, 1)
                .copy(InstancedModel.SHUTTER);
    }

    /** A screen of pierced blocks. */
    void vent() {
        back(pen, hole).paint(Material.PLAIN, Palette.SOOT).face(outline(pen, hole));
        pen.fine(own -> {
            Pen clay = style.trimmed(own);
            for (int i = 1; i < 3; i++) {
                float x = hole.width() * (i / 3f - 0.5f);
                float y = hole.height() * i / 3;
                clay.box(x - 0.02f, 0, -0.1f, x + 0.02f, hole.height(), -0.03f);
                clay.box(-hole.width() / 2, y - 0.02f, -0.1f, hole.width() / 2, y + 0.02f, -0.035f);
            }
        });
    }

    /** One that players climb through: its glass is gone and its shutters are thrown back. */
    void open() {
        sill();
        surround();
        pen.near(own ->
                twoSidedFrame(style.painted(own).at(0, 0, -0.2f), hole.width() - 0.03f, hole.height() - 0.02f, 0.05f));
        for (int side : BOTH) {
            if (pen.chance(0.88f)) {
                leaf(side, pen.range(2.85f, 3.08f));
            }
        }
    }

    /** Glass in a painted frame. After dusk, some of the rooms behind are lit. */
    void glazing() {
        Pen back = back(pen, hole);
        boolean lit = pen.chance(0.3f);
        Vector3fc glow = pen.chance(0.8f) ? Palette.TUNGSTEN : Palette.FLUORESCENT;
        float strength = pen.range(0.12f, 0.45f);
        Pen glass = lit
                ? back.paint(Material.LAMP, glow).shaded((x, y, z) -> strength * (0.35f + 0.5f * y))
                : back.paint(Material.GLASS);
        glass.dirty(0.3f).face(outline(pen, hole));
        back.near(own -> {
            Pen wood = own.chance(0.5f)
                    ? style.painted(own)
                    : style.painted(own).paint(Material.PAINTED_WOOD, Palette.LINEN);
            float half = hole.width() / 2;
            float transom = hole.arched() ? hole.spring() : hole.height() * 0.72f;
            wood.batten(-0.035f, 0, 0.035f, hole.height(), 0.05f);
            wood.batten(-half, transom - 0.025f, half, transom + 0.025f, 0.045f);
            wood.fine(close -> {
                frame(close, hole.width() - 0.03f, hole.arched() ? hole.spring() : hole.height() - 0.015f, 0.06f);
                close.batten(-half, transom * 0.5f - 0.012f, half, transom * 0.5f + 0.012f, 0.03f);
                if (close.chance(0.55f)) {
                    curtain(close, transom);
                }
            });
        });
    }

    void shutters() {
        boolean closed = pen.chance(0.25f);
        for (int side : BOTH) {
            float ajar = pen.chance(0.3f) ? pen.range(0.5f, 2.2f) : pen.range(2.75f, 3.08f);
            leaf(side, closed ? pen.range(0, 0.12f) : ajar);
        }
    }

    void surround() {
        float half = hole.width() / 2;
        float top = hole.height();
        if (hole.arched()) {
            pen.near(own -> Doors.voussoirs(style.trimmed(own), hole, 0.17f));
        } else if (style.order() == BuildingStyle.Order.COLONIAL) {
            pen.near(own -> {
                Pen trim = style.trimmed(own);
                trim.block(-half - 0.22f, top + 0.17f, -0.02f, half + 0.22f, top + 0.25f, 0.13f, 0.015f);
                trim.block(-half - 0.14f, top - 0.005f, -0.02f, half + 0.14f, top + 0.17f, 0.035f, 0.012f);
                for (int side : BOTH) {
                    trim.fine(close -> close.batten(side * (half - 0.005f), 0, side * (half + 0.13f), top, 0.025f));
                }
            });
        } else if (style.order() == BuildingStyle.Order.MEDINA && hole.kind() == Opening.Kind.WINDOW) {
            pen.near(own -> Mouldings.tiles(own.at(0, top + 0.4f, 0), -half - 0.25f, half + 0.25f, 0.36f));
        } else {
            pen.near(own -> own.paint(Material.PLANKS)
                    .varied(0.3f)
                    .turnZ(own.range(-0.012f, 0.012f))
                    .block(-half - 0.25f, top - 0.03f, -0.2f, half + 0.22f, top + 0.13f, 0.03f, 0.015f));
        }
    }

    /** The back of a recess, or the wall's face where the recess is not cut. */
    static Pen back(Pen pen, Opening hole) {
        return pen.at(0, 0, Skin.isCut(hole, pen.grade()) ? 0.02f - hole.depth() : STAND_OFF);
    }

    static Vector3fc[] outline(Pen pen, Opening hole) {
        return hole.outline(pen.grade()).toArray(Vector3fc[]::new);
    }

    /** Four bars round a rectangle that stands on the pen. */
    static void frame(Pen wood, float width, float height, float bar) {
        float half = width / 2;
        wood.batten(-half, 0, bar - half, height, 0.055f);
        wood.batten(half - bar, 0, half, height, 0.055f);
        wood.batten(bar - half, 0, half - bar, bar, 0.052f);
        wood.batten(bar - half, height - bar, half - bar, height, 0.052f);
    }

    private static void twoSidedFrame(Pen wood, float width, float height, float bar) {
        frame(wood, width, height, bar);
        frame(wood.turnY(PI), width, height, bar);
    }

    /** One louvred leaf, hinged on its left edge. */
    static void shutter(Pen pen) {
        Pen wood = pen.paint(Material.PAINTED_WOOD)
                .worn((x, y, z) -> 0.24f - 0.11f * y)
                .dirty(0.35f);
        if (pen.grade() != Grade.FINE) {
            wood.darker(0.75f)
                    .leaf(
                            point(0, 0, 0),
                            point(LEAF_WIDTH, 0, 0),
                            point(LEAF_WIDTH, LEAF_HEIGHT, 0),
                            point(0, LEAF_HEIGHT, 0));
            return;
        }
        twoSidedFrame(wood.at(LEAF_WIDTH / 2, 0, 0).scale(1, 1, 0.4f), LEAF_WIDTH, LEAF_HEIGHT, 0.06f);
        wood.box(0.06f, 0.62f, -0.018f, LEAF_WIDTH - 0.06f, 0.7f, 0.018f);
        for (float y = 0.06f; y < LEAF_HEIGHT - 0.1f; y += 0.062f) {
            wood.darker(0.85f)
                    .leaf(
                            point(0.05f, y, 0.017f),
                            point(0.45f, y, 0.017f),
                            point(0.45f, y + 0.056f, -0.017f),
                            point(0.05f, y + 0.056f, -0.017f));
        }
    }

    /** {@code opened} runs from 0, closed, to a half turn, flat against the wall. */
    private void leaf(int side, float opened) {
        style.painted(pen)
                .varied(0.2f)
                .at(side * hole.width() / 2, 0.02f, 0.06f)
                .turnY(side < 0 ? -opened : PI + opened)
                .turnZ(pen.chance(0.12f) ? -0.045f : 0)
                .scale(hole.width() / 2 / LEAF_WIDTH - 0.01f, (hole.spring() - 0.04f) / LEAF_HEIGHT, 1)
                .copy(InstancedModel.SHUTTER);
    }

    private void sill() {
        float half = hole.width() / 2 + 0.14f;
        pen.near(own -> style.trimmed(own).dirty(0.5f).block(-half, -0.085f, -0.12f, half, 0.008f, 0.11f, 0.016f));
    }

    /** It hangs just before the glass, since glass is not seen through. */
    private void curtain(Pen own, float top) {
        float edge = (own.chance(0.5f) ? 1 : -1) * hole.width() / 2;
        float inner = edge * own.range(-0.6f, 0.4f);
        own.clean()
                .paint(Material.CLOTH, own.pick(Palette.WASHING))
                .darker(0.45f)
                .sheet(
                        10,
                        1,
                        (u, v) -> point(
                                ShapeCurves.mix(Math.min(edge, inner), Math.max(edge, inner), u),
                                v * top,
                                0.014f + 0.01f * ShapeCurves.sin(u * 17)));
    }
}
