package sirocco.render.street.harbour.steel;

import static sirocco.render.street.pen.ShapeCurves.PI;
import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.point;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.joml.Vector3fc;
import sirocco.render.street.pen.Lettering;
import sirocco.render.street.pen.Pen;

/** What is written about the harbour. The pen stands on a wall, under the middle of the sign. */
public final class HarbourSigns {
    /** The shipping lines, which are named for the other winds. */
    public static final List<String> LINES =
            List.of("LEVANTE", "OSTRO", "GREGALE", "PONENTE", "ETESIA", "LIBECCIO", "BORA");

    public static final List<String> FIRMS = List.of(
            "BONDED STORE",
            "SHIP CHANDLERS",
            "ICE WORKS",
            "SALT AND GRAIN",
            "ROPE WORKS",
            "COLD STORE",
            "FISH CANNERY",
            "MARINE ENGINES",
            "OSTRO FREIGHT",
            "LEVANTE LINE",
            "PORT OFFICE",
            "TUG COMPANY",
            "SAIL LOFT",
            "OIL AND PAINT");

    private static final List<String> NOTICES =
            List.of("KEEP CLEAR", "NO SMOKING", "DEEP WATER", "HARD HATS", "FIRE POINT", "NO ENTRY", "FORK LIFTS");

    private static final Pattern UNWRITABLE = Pattern.compile("[^A-Z0-9]+");

    /** A letter is about this share of its height wide, with the gap after it. */
    private static final float LETTER = 0.95f;

    private HarbourSigns() {}

    /** Metres that paint stands off its wall, which for a sketch must be enough from across the map. */
    public static float lift(Pen pen) {
        return pen.grade().choose(0.006f, 0.015f, 0.03f);
    }

    /** Any text, less what the alphabet lacks. It shrinks to fit a width. */
    public static void write(Pen ink, String text, float width, float height) {
        String letters = UNWRITABLE
                .matcher(text.toUpperCase(Locale.ROOT).replace("'", ""))
                .replaceAll(" ")
                .strip();
        if (letters.length() > 1 || letters.matches("[^I]")) {
            float fitted = Math.min(height, 1.25f * width / (LETTER * letters.length()));
            Lettering.latin(
                    ink.at(0, (height - fitted) / 2, 0),
                    letters,
                    Math.min(width, LETTER * fitted * letters.length()),
                    fitted,
                    fitted > 0.25f ? 1.35f : 1.1f);
        }
    }

    /** An enamel plate with a line of text, as wide as that needs. */
    public static void plate(Pen pen, String text, Vector3fc ground, float widest, float height) {
        float half = Math.min(widest, height * (0.55f * text.length() + 0.6f)) / 2;
        HarbourPaints.ink(pen, ground).worn(0.03f).block(-half, 0, 0, half, height, 0.035f, 0.006f);
        Pen ink = HarbourPaints.ink(pen, HarbourPaints.against(ground)).at(0, 0.24f * height, 0.035f + lift(pen));
        Consumer<Pen> words = own -> write(own, text, 2 * half - 0.5f * height, 0.52f * height);
        if (height > 0.5f) {
            ink.apart(words);
        } else {
            ink.near(words);
        }
    }

    /** A safety notice: a symbol over a word or two. */
    public static void notice(Pen pen) {
        boolean warning = pen.chance(0.5f);
        HarbourPaints.ink(pen, HarbourPaints.WHITE).worn(0.04f).box(-0.24f, 0, 0, 0.24f, 0.62f, 0.02f);
        Pen colour = HarbourPaints.ink(
                pen, warning ? HarbourPaints.YELLOW : pen.pick(List.of(HarbourPaints.RED, HarbourPaints.BLUE)));
        Pen symbol = colour.at(0, 0.39f, 0.026f);
        if (warning) {
            symbol.face(point(-0.19f, -0.16f, 0), point(0.19f, -0.16f, 0), point(0, 0.18f, 0));
        } else {
            symbol.turnX(QUARTER).lathe(18, 0.17f, 0, 0, 0);
        }
        pen.fine(own -> {
            Pen black = HarbourPaints.ink(own, HarbourPaints.BLACK).at(0, 0, 0.03f);
            if (warning) {
                Lettering.stroke(black, 0, 0.34f, 0, 0.46f, 0.03f);
                Lettering.stroke(black, 0, 0.275f, 0, 0.275f, 0.025f);
            } else {
                HarbourPaints.ink(black, HarbourPaints.WHITE).panel(-0.12f, 0.36f, 0.12f, 0.42f, 0);
            }
            write(black.at(0, 0.07f, 0), own.pick(NOTICES), 0.42f, 0.07f);
        });
    }

    /** The diamond that marks dangerous goods, about the pen. */
    public static void diamond(Pen pen, float size) {
        Pen turned = pen.turnZ(PI / 4);
        HarbourPaints.ink(turned, pen.pick(List.of(HarbourPaints.RED, HarbourPaints.YELLOW, HarbourPaints.WHITE)))
                .panel(-size / 2, -size / 2, size / 2, size / 2, 0.004f);
        HarbourPaints.ink(turned, HarbourPaints.BLACK).panel(0, 0, size / 3, size / 3, 0.008f);
    }
}
