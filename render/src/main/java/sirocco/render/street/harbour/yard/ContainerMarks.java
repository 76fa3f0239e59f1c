package sirocco.render.street.harbour.yard;

import static sirocco.render.street.pen.ShapeCurves.TURN;
import static sirocco.render.street.pen.ShapeCurves.point;

import sirocco.render.street.harbour.steel.HarbourSigns;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Pen;

/** What is painted on the side of a container, so long and so tall. The pen is flat, at its lower left. */
record ContainerMarks(Pen flat, float span, float tall) {
    /** A line's name, in that line's own lettering and beside its own device. */
    void brand(String line) {
        float size = Math.min(1, span / 5.5f);
        Pen middle = flat.at(span / 2, tall / 2, 0).scale(size);
        Pen corner = flat.at(0.3f, 0.68f * tall, 0).scale(size);
        switch (Math.floorMod(HarbourSigns.LINES.indexOf(line), 5)) {
            case 0 -> Lettering.latin(middle.at(0, -0.3f, 0).slanted(0.25f), line, 4, 0.6f, 1.6f);
            case 1 -> {
                ring(middle.at(-1.6f, 0, 0));
                Lettering.latin(middle.at(0.7f, -0.22f, 0), line, 3, 0.45f, 1.7f);
            }
            case 2 -> {
                Lettering.latin(corner.at(1.1f, 0, 0), line, 2.1f, 0.32f, 1.7f);
                flat.panel(0.3f, 0.68f * tall - 0.24f, 0.55f * span, 0.68f * tall - 0.15f, 0);
            }
            case 3 -> {
                for (int chevron = 0; chevron < 3; chevron++) {
                    corner.at(0.26f * chevron, -0.1f, 0).slanted(0.5f).panel(0, 0, 0.17f, 0.5f, 0);
                }
                Lettering.latin(corner.at(2.2f, 0, 0).slanted(0.25f), line, 2.1f, 0.3f, 1.5f);
            }
            default -> {
                Lettering.latin(middle.at(0, -0.1f, 0), line, 3.2f, 0.55f, 1.75f);
                middle.fine(own -> Lettering.latin(own.at(0, -0.48f, 0), "SEA FREIGHT", 2.2f, 0.17f, 1.3f));
            }
        }
    }

    /** A sun over a wave. */
    private static void ring(Pen pen) {
        pen.sheet(14, 1, (u, v) -> point(0, 0.36f + 0.14f * v, 0).rotateZ(-u * TURN));
        pen.panel(-0.37f, -0.14f, 0.37f, -0.02f, 0);
    }
}
