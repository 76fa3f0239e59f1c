package sirocco.render.street.village;

import static sirocco.render.street.village.VillagePaints.enamel;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;

/** What is painted, pasted or screwed flat on a wall, to be seen from close by. The pen is at the middle of each. */
final class WallNotices {
    /** Metres of wall that a painted advertisement takes to each side. */
    static final float ADVERTISEMENT = 1.5f;

    private static final List<String> TRADES = List.of("VINO E OLIO", "SALE TABACCHI", "CANTINA SOCIALE", "FRANTOIO");
    private static final List<String> FOUNDED = List.of("DAL 1908", "DAL 1926", "DAL 1951");
    private static final List<String> HEADINGS = List.of("AVVISO", "SAGRA", "FESTA", "VENDESI");

    private WallNotices() {}

    /** Capitals that were painted straight on the render, and have faded nearly to its colour. */
    static void advertisement(Pen pen, Vector3fc render) {
        Pen paint = pen.at(0, 0, 0.004f)
                .paint(Material.STUCCO, Palette.blend(render, VillagePaints.LIMEWASH, 0.45f))
                .worn(0)
                .dirty(0.5f);
        Pen ink = render.y() > 0.36f
                ? paint.paint(Material.STUCCO, Palette.blend(render, Palette.OXBLOOD, 0.55f))
                : paint;
        Lettering.latin(ink, pen.pick(TRADES), 2 * ADVERTISEMENT, 0.34f);
        Lettering.latin(ink.at(0, -0.42f, 0), pen.pick(FOUNDED), ADVERTISEMENT, 0.19f);
    }

    /** Bills that have been pasted side by side and over each other. */
    static void bills(Pen pen) {
        int bills = pen.count(2, 3);
        for (int bill = 0; bill < bills; bill++) {
            Pen sheet = pen.at(0.36f * (bill - (bills - 1) / 2f), pen.range(-0.1f, 0.1f), 0.02f + 0.003f * bill)
                    .turnZ(pen.range(-0.05f, 0.05f));
            Vector3fc paper = Palette.blend(Palette.LINEN, pen.pick(VillagePaints.RENDERS), pen.range(0, 0.35f));
            sheet.paint(Material.PLAIN, paper).dirty(0.25f).panel(-0.2f, -0.28f, 0.2f, 0.28f, 0);
            Pen ink = sheet.paint(Material.PLAIN, Palette.blend(paper, Palette.SOOT, 0.8f))
                    .at(0, 0, 0.0015f);
            Lettering.latin(ink.at(0, 0.17f, 0), pen.pick(HEADINGS), 0.32f, 0.065f);
            for (float y = -0.21f; y < 0.12f; y += 0.04f) {
                float half = pen.range(0.08f, 0.16f);
                Lettering.stroke(ink, -half, y, half, y, 0.007f);
            }
        }
    }

    /** An electricity meter in a steel box, with a conduit that runs up from it. */
    static void meter(Pen pen) {
        Pen steel = enamel(pen, VillagePaints.GREYSTONE).worn(0.25f).dirty(0.55f);
        steel.block(-0.16f, -0.22f, 0, 0.16f, 0.22f, 0.08f, 0.01f);
        steel.darker(0.85f).block(-0.135f, -0.195f, 0.07f, 0.135f, 0.195f, 0.09f, 0.005f);
        pen.paint(Material.GLASS).panel(-0.06f, 0.03f, 0.06f, 0.13f, 0.092f);
        steel.darker(0.7f).rod(0.1f, 0.2f, 0.03f, 0.1f, 1.2f, 0.03f, 0.014f);
    }
}
