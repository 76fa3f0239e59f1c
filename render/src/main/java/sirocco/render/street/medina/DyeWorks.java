package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;
import sirocco.render.street.site.Plot;

/** A tannery's vats, and the cloth that dries over them. Lengths are metres. */
record DyeWorks(Pen pen, Plot plot) {
    private static final List<Vector3fc> DYES =
            List.of(Palette.OXBLOOD, Palette.SAFFRON, Palette.INDIGO, Palette.RED, Palette.ORANGE, Palette.TEAL);

    private static final float VAT = 1.4f;
    private static final float RIM = 0.14f;

    /** From a vat's lip down to its dye, and to the masonry between the vats. */
    private static final float TO_DYE = 0.045f;

    private static final float TO_MASONRY = 0.17f;
    private static final float BOLT_WIDTH = 0.85f;

    /** Round vats, sunk in rows in one block of masonry. */
    void vats() {
        pen.paint(Material.PLASTER, Palette.ADOBE)
                .worn(0.3f)
                .dirty((x, y, z) -> 0.8f - 0.5f * y)
                .block(plot.width(), plot.height() - TO_MASONRY, plot.depth(), 0.05f);
        int dye = pen.count(0, DYES.size());
        for (float x = (VAT - plot.width()) / 2; x < plot.width() / 2; x += VAT) {
            for (float z = (VAT - plot.depth()) / 2; z < plot.depth() / 2; z += VAT) {
                vat(pen.at(x, plot.height() + pen.range(-0.02f, 0.02f), z), DYES.get(dye++ % DYES.size()));
            }
        }
    }

    /** Lengths of cloth thrown over a beam from wall to wall. The pen is at the beam's middle. */
    void cloth() {
        float half = plot.width() / 2;
        pen.paint(Material.PLANKS).darker(0.6f).rod(-half - 0.1f, 0, 0, half + 0.1f, 0, 0, 0.06f);
        for (float x = 1 - half; x + BOLT_WIDTH < half - 1; x += BOLT_WIDTH + pen.range(0.08f, 0.4f)) {
            bolt(pen.at(x, 0.065f, 0).paint(Material.CLOTH, pen.pick(DYES)).varied(0.15f));
        }
    }

    /** The pen is level with its lip. */
    private static void vat(Pen lip, Vector3fc dye) {
        float outer = VAT / 2 - 0.02f;
        float inner = outer - RIM;
        lip.paint(Material.PLASTER, Palette.blend(Palette.CREAM, dye, lip.range(0.45f, 0.8f)))
                .worn(0.25f)
                .dirty(0.15f)
                .lathe(
                        16,
                        outer,
                        -0.3f,
                        outer,
                        -0.04f,
                        outer - 0.04f,
                        0,
                        inner + 0.03f,
                        0,
                        inner,
                        -0.04f,
                        inner,
                        -0.2f);
        lip.clean().paint(Material.PAINTED_METAL, dye).darker(0.85f).lathe(16, inner + 0.02f, -TO_DYE, 0, -TO_DYE);
        if (lip.chance(0.3f)) {
            lip.paint(Material.PLANKS).spun().near(paddle -> paddle.rod(0, -0.2f, 0, 0.85f, 0.3f, 0, 0.022f));
        }
    }

    /** It hangs down both sides of the beam, in folds that deepen towards its hems. */
    private static void bolt(Pen cloth) {
        float phase = cloth.range(0, TURN);
        for (int side : ShapeCurves.BOTH) {
            float drop = side > 0 ? cloth.range(1.9f, 2.7f) : cloth.range(0.9f, 1.7f);
            cloth.swaying((x, y, z) -> -0.04f * y)
                    .cloth(
                            8,
                            5,
                            (u, v) -> point(
                                    BOLT_WIDTH * (u + 0.08f * v * (0.5f - u)),
                                    -drop * v * v,
                                    side * 0.09f * ShapeCurves.ramp(0, 0.2f, v)
                                            + 0.06f * v * ShapeCurves.sin(phase + 2.5f * TURN * u)));
        }
    }
}
