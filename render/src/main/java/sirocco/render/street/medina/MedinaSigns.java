package sirocco.render.street.medina;

import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.joml.Vector3fc;
import sirocco.core.mesh.Material;
import sirocco.render.street.parts.Glazing;
import sirocco.render.street.parts.Ironwork;
import sirocco.render.street.pen.Grade;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Palette;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.pen.ShapeCurves;

/** Shop signs, posters and graffiti. The pen stands at the middle of the lower edge. */
final class MedinaSigns {
    /** A trade, whose name is its word in French, with its word in the keys of {@link Lettering#arabic} and its words in English. */
    enum Trade {
        CAFE("mqhY", "tea|coffee"),
        HOTEL("fndQ", "inn|guest"),
        EPICERIE("bqalT", "grocer|grocery"),
        BOULANGERIE("mxbzT", "baker|bakery"),
        TAILLEUR("xyaV", "tailor|cloth"),
        EPICES("twAbL", "spice|grain"),
        PHARMACIE("SydlyT", "pharmacy|chemist"),
        RESTAURANT("mVeM", "kitchen|grill"),
        BAZAR("swQ", "bazaar|carpet|pottery"),
        COIFFEUR("HlaQ", "barber");

        private final String arabic;

        private final String english;

        Trade(String arabic, String english) {
            this.arabic = arabic;
            this.english = english;
        }

        static Trade any(Pen pen) {
            return pen.pick(List.of(values()));
        }

        /** Translates a text for a sign: the first trade that one of its words stands for. */
        static Optional<Trade> translate(String text) {
            return Stream.of(values())
                    .filter(trade -> Pattern.compile("(?i)\\b(" + trade + "|" + trade.english + ")\\b")
                            .matcher(text)
                            .find())
                    .findFirst();
        }
    }

    private static final List<Vector3fc> DARK =
            List.of(Palette.OXBLOOD, Palette.BLUE, Palette.GREEN, Palette.TEAL, Palette.RED);

    private MedinaSigns() {}

    static void board(Pen pen, Trade trade, float width, float height) {
        Vector3fc dark = pen.pick(DARK);
        Vector3fc pale = pen.chance(0.7f) ? Palette.LINEN : Palette.SAFFRON;
        boolean darkBoard = pen.chance(0.55f);
        Pen hung = pen.turnZ(pen.range(-0.015f, 0.015f));
        Pen board = hung.paint(Material.PAINTED_METAL, darkBoard ? dark : pale)
                .worn(pen.range(0.01f, 0.1f))
                .dirty(0.5f);
        if (pen.grade() == Grade.SKETCH) {
            board.panel(-width / 2, 0, width / 2, height, 0.07f);
            return;
        }
        board.block(-width / 2, 0, 0, width / 2, height, 0.07f, 0.008f);
        board.darker(0.5f).fine(own -> Glazing.frame(own.at(0, -0.01f, 0.035f), width + 0.02f, height + 0.02f, 0.03f));
        Pen ink =
                hung.paint(Material.PLAIN, darkBoard ? pale : dark).dirty(0.25f).at(0, 0, 0.076f);
        Lettering.arabic(ink.at(0, height * 0.36f, 0), trade.arabic, width * 0.7f, height * 0.54f);
        ink.fine(own -> Lettering.latin(own.at(0, height * 0.12f, 0), trade.name(), width * 0.8f, height * 0.18f));
    }

    /** A sign that stands out from the wall and is read from along the street. */
    static void projecting(Pen pen) {
        Ironwork.iron(pen).rod(0, 0.66f, 0, 0, 0.66f, 1.15f, 0.015f);
        Ironwork.iron(pen).rod(0, 1.1f, 0, 0, 0.66f, 1.05f, 0.008f);
        Trade trade = Trade.any(pen);
        for (int side : ShapeCurves.BOTH) {
            board(pen.at(0, 0.08f, 0.65f).turnY(side * ShapeCurves.QUARTER).scale(1, 1, 0.4f), trade, 0.9f, 0.56f);
        }
    }

    static void graffiti(Pen pen, float width) {
        Vector3fc paint = pen.pick(List.of(Palette.IRON, Palette.OXBLOOD, Palette.IRON));
        // The words are "freedom", "peace" and "the homeland".
        String word = pen.pick(List.of("HryT", "slaM", "wVN"));
        Lettering.arabic(
                pen.paint(Material.PLASTER, Palette.blend(paint, Palette.SANDSTONE, 0.15f))
                        .turnZ(pen.range(-0.12f, 0.12f)),
                word,
                width,
                0.45f);
    }

    /** A bill with a torn corner. */
    static void poster(Pen pen) {
        Pen paper = pen.turnZ(pen.range(-0.05f, 0.05f))
                .paint(Material.PLASTER, Palette.LIME)
                .dirty(0.35f);
        float tear = pen.range(0.02f, 0.2f);
        paper.face(
                point(-0.21f, 0, 0),
                point(0.21f - tear, 0, 0),
                point(0.21f, tear * 0.8f, 0),
                point(0.21f, 0.6f, 0),
                point(-0.21f, 0.6f, 0));
        Pen ink = paper.paint(Material.PLASTER, Palette.blend(pen.pick(DARK), Palette.LIME, 0.15f))
                .at(0, 0, 0.002f);
        ink.panel(-0.18f, 0.25f, 0.18f, 0.57f, 0);
        Pen picture = paper.at(0, 0.25f, 0.004f);
        if (pen.chance(0.5f)) {
            candidate(picture);
        } else {
            for (int line = 0; line < 3; line++) {
                Lettering.arabic(picture.at(0, 0.06f + 0.09f * line, 0), Trade.any(pen).arabic, 0.32f, 0.08f);
            }
        }
        Lettering.arabic(ink.at(0, 0.11f, 0), Trade.any(pen).arabic, 0.3f, 0.12f);
        for (float y = 0.02f; y < 0.07f; y += 0.018f) {
            ink.panel(-0.17f, y, pen.range(-0.05f, 0.02f), y + 0.007f, 0);
        }
    }

    /** The head and shoulders on an election poster. */
    private static void candidate(Pen paper) {
        Pen dark = paper.paint(Material.PLASTER, Palette.INDIGO);
        dark.face(
                point(-0.14f, 0, 0),
                point(0.14f, 0, 0),
                point(0.11f, 0.09f, 0),
                point(0, 0.125f, 0),
                point(-0.11f, 0.09f, 0));
        paper.face(point(0, 0.02f, 0.001f), point(0.035f, 0.115f, 0.001f), point(-0.035f, 0.115f, 0.001f));
        dark.at(0, 0.22f, 0.001f).turnX(ShapeCurves.QUARTER).lathe(10, 0.058f, 0, 0, 0);
        paper.paint(Material.PLASTER, Palette.ROSE)
                .at(0, 0.18f, 0.002f)
                .scale(1, 1.35f, 1)
                .turnX(ShapeCurves.QUARTER)
                .lathe(10, 0.05f, 0, 0, 0);
    }
}
