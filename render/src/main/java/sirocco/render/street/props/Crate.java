package sirocco.render.street.props;

import static sirocco.render.street.pen.ShapeCurves.BOTH;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.clamp;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import sirocco.core.mesh.Material;
import sirocco.core.noise.Noise;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.pen.SpatialField;

/** A shipping crate: boards nailed inside a frame, with steel corners and straps, and sometimes a tarpaulin. */
public record Crate(Pen pen, float size) {
    private static final float FRAME = 0.1f;
    private static final float BOARD = 0.16f;
    private static final float GAP = 0.009f;

    /** How far the boards lie inside the frame. */
    private static final float RECESS = 0.025f;

    private static final List<String> STENCILS = List.of("FRAGILE", "LOT 214", "TANGER", "KEEP DRY", "NO 07");

    public void draw() {
        Pen wood = (pen.chance(0.6f)
                        ? pen.paint(Material.PLANKS)
                        : pen.paint(Material.PAINTED_WOOD, Palette.blend(Palette.OLIVE, Palette.SKY, 0.2f)))
                .worn(0.07f)
                .dirty((x, y, z) -> 0.55f - 0.45f * y);
        float inner = size - 2 * RECESS - (pen.grade() == Grade.FINE ? 0.03f : 0);
        wood.darker(pen.grade().choose(0.15f, 0.8f, 1)).block(inner, inner + RECESS, inner, 0);
        for (int side = 0; side < 4; side++) {
            Pen face = wood.turnY(side * QUARTER).at(0, 0, size / 2 - RECESS);
            boolean braced = side % 2 == 0;
            face.near(own -> frame(own, braced));
            face.fine(own -> {
                boards(own);
                hardware(own);
                if (!braced) {
                    markings(own);
                }
            });
            if (pen.grade() == Grade.SKETCH) {
                face.darker(0.6f).panel(FRAME - size / 2, FRAME, size / 2 - FRAME, size - FRAME, RECESS);
            }
        }
        wood.fine(own -> boards(own.at(0, size - RECESS / 2, size / 2).turnX(-QUARTER)));
        if (pen.chance(0.4f)) {
            pen.fine(this::tarpaulin);
        }
    }

    private void frame(Pen face, boolean braced) {
        float half = size / 2;
        face.varied(0.2f).block(-half, 0, -0.07f, FRAME - half, size, RECESS, 0.006f);
        for (float y : new float[] {0.01f, size - FRAME - 0.005f}) {
            face.varied(0.2f).block(FRAME - half, y, -0.07f, half - 0.095f, y + FRAME, 0.022f, 0.006f);
        }
        if (braced) {
            face.at(0, half, 0).turnZ(QUARTER / 2).block(-size * 0.6f, -0.045f, 0, size * 0.6f, 0.045f, 0.018f, 0.006f);
        }
    }

    private void boards(Pen face) {
        float reach = size / 2 - RECESS;
        int count = Math.max(1, Math.round(size / BOARD));
        float pitch = 2 * reach / count;
        for (int board = 0; board < count; board++) {
            float y = RECESS + board * pitch;
            face.varied(0.35f).box(-reach, y + GAP / 2, -0.016f, reach, y + pitch - GAP / 2, face.range(-0.005f, 0));
        }
    }

    /** Bolted plates over the corners, and two straps. */
    private void hardware(Pen face) {
        Pen steel =
                face.paint(Material.PAINTED_METAL, Palette.GREY).darker(0.6f).worn(0.4f);
        for (int side : BOTH) {
            for (int end : BOTH) {
                Pen plate = steel.at(side * size / 2, size / 2 * (1 + end), RECESS);
                plate.box(0, 0, -0.004f, -side * 0.2f, -end * 0.07f, 0.004f);
                plate.box(0, -end * 0.07f, -0.004f, -side * 0.07f, -end * 0.2f, 0.004f);
                for (int arm : BOTH) {
                    plate.paint(Material.BARE_METAL)
                            .at(-side * (0.095f + arm * 0.06f), -end * (0.095f - arm * 0.06f), 0.004f)
                            .turnX(QUARTER)
                            .lathe(5, 0.013f, 0, 0, 0.01f);
                }
            }
            float x = side * 0.29f * size;
            steel.darker(0.4f).box(x - 0.014f, 0.01f, 0.023f, x + 0.014f, size, 0.026f);
        }
    }

    private void markings(Pen face) {
        Pen ink = face.paint(Material.PAINTED_WOOD, Palette.IRON).worn(0.3f);
        Lettering.latin(ink.at(0, 0.6f * size, 0.003f), face.pick(STENCILS), size * 0.5f, 0.085f * size, 1.4f);
        Pen label = face.clean()
                .paint(Material.PLASTER, face.pick(List.of(Palette.OCHRE, Palette.LINEN)))
                .dirty(0.3f);
        Pen middle = label.at(0, 0.33f * size, 0.003f).scale(size);
        middle.panel(-0.11f, -0.09f, 0.11f, 0.09f, 0);
        for (int side : BOTH) {
            Pen arrow = middle.paint(Material.PLAIN, Palette.IRON).at(side * 0.045f, 0, 0.002f);
            arrow.panel(-0.01f, -0.06f, 0.01f, 0.01f, 0);
            arrow.face(point(-0.032f, 0.01f, 0), point(0.032f, 0.01f, 0), point(0, 0.068f, 0));
        }
    }

    /** It lies on the lid and hangs in folds down each side. */
    private void tarpaulin(Pen own) {
        int seed = own.seed();
        float half = size / 2 + 0.012f;
        own.paint(Material.CLOTH, own.pick(List.of(Palette.OLIVE, Palette.GREEN, Palette.CEMENT)))
                .dirty(0.5f)
                .worn(SpatialField.blotches(0.3f, 0, 0.8f, seed))
                .cloth(24, 24, (u, v) -> {
                    float x = (2 * u - 1) * half * 1.5f;
                    float z = (1 - 2 * v) * half * 1.5f;
                    float over =
                            (float) StrictMath.hypot(Math.max(Math.abs(x) - half, 0), Math.max(Math.abs(z) - half, 0));
                    float fold = ShapeCurves.clamp(0.5f + Noise.at(x * 9, 0.5f, z * 9, seed));
                    float reach = half + 0.2f * over * fold;
                    return point(
                            Math.max(-reach, Math.min(reach, x)),
                            size
                                    + 0.008f
                                    + 0.04f * clamp(0.3f + 1.5f * Noise.at(6 * (x + z), 0.5f, 1.5f * (x - z), seed))
                                    - over * (0.8f + Noise.at(x * 1.5f, 0.5f, z * 1.5f, seed)),
                            Math.max(-reach, Math.min(reach, z)));
                });
    }
}
