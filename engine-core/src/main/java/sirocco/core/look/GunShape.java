package sirocco.core.look;

import static sirocco.core.field.Unit.ANGLE;
import static sirocco.core.field.Unit.FACTOR;
import static sirocco.core.field.Unit.MILLIMETRES;

import java.util.List;
import java.util.Optional;
import sirocco.core.field.AtMost;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.When;

/** One solid of a gun, or a row of like ones. Its paint and its bone hold for the shapes that follow it in a part. */
@Noun("a %s shape")
public record GunShape(
        @Doc("Which kind of shape it is") Kind type,
        @Doc("What it and the shapes after it are made of") Optional<GunPaint> paint,

        @Doc("What it and the shapes after it move or vanish with")
        Optional<GunBone> moves,

        @Doc("The factor on its paint's lightness") @Range(max = 4, unit = FACTOR) @Default("1")
        int shade,

        @Doc("Whether its surface is roughened for grip") @Default("false")
        boolean stippled,

        @Doc("Whether it is kept on the lowest preset however small it is, as sights must be") @Default("false")
        boolean essential,

        @Doc("The origin that its numbers count from") @Default("[0, 0, 0]")
        GunPoint at,

        @Doc("How it is turned about that origin") @Default("[0]")
        GunTurn turn,

        @Doc("Whether it is made as written, mirrored to the left, or both") @Default("right")
        Side side,

        @Doc("How many are made") @Range(min = 1, max = 48) @Default("1")
        int count,

        @Doc("How far each copy is from the one before") @Default("[0, 0, 0]")
        GunPoint step,

        @Doc("How far each copy is turned from the one before") @Default("[0]")
        GunTurn spin,

        @Doc("Its line, in points such as \"0,0 40,0~6 40,25\", where ~6 rounds a corner")
        @When(
                key = "type",
                is = {"plate", "block", "bar", "shroud", "tube", "boss", "mark"},
                otherwise = "0,0 0,0")
        @Chars(max = LONGEST_LINE, pattern = OUTLINE, hint = OUTLINE_HINT)
        String outline,

        @Doc("Outlines that are cut through it. One of two points, such as \"0,0 30,0~4\", is a slot of that radius")
        @When(key = "type", is = "plate")
        @Items(max = 16)
        @Default("[]")
        @Chars(max = LONGEST_LINE, pattern = OUTLINE, hint = OUTLINE_HINT)
        List<String> holes,

        @Doc("How deep its holes are from each face; 0 cuts them through")
        @When(key = "type", is = "plate")
        @Range(max = 100, unit = MILLIMETRES)
        @Default("0")
        int pocket,

        @Doc("Its sections, each of four numbers: where it lies, its two edges and its width")
        @When(
                key = "type",
                is = {"column", "beam"},
                otherwise = "0,0,0,0 0,0,0,0")
        @Chars(
                max = LONGEST_LINE,
                pattern = SECTION + "( +" + SECTION + ")+",
                hint = "two or more sections like \"0,-20,20,30 90,-15,20,26\"")
        String sections,

        @Doc("2 for oval sections, and more for square ones")
        @When(
                key = "type",
                is = {"column", "beam"})
        @Range(min = 1, max = 12, unit = FACTOR)
        @Default("3")
        int squareness,

        @Doc("The points that it runs through, each right, up and ahead")
        @When(key = "type", is = "wire", otherwise = "0,0,0 0,0,0")
        @Chars(
                max = LONGEST_LINE,
                pattern = PLACE + "( +" + PLACE + ")+",
                hint = "two or more points like \"0,10,0 0,20,40\"")
        String path,

        @Doc("Where along the bore it begins")
        @When(
                key = "type",
                is = {"bar", "shroud", "rail", "slot"})
        @AtMost("to")
        @Range(min = -GunLook.REACH, max = GunLook.REACH, unit = MILLIMETRES)
        int from,

        @Doc("Where along the bore it ends")
        @When(
                key = "type",
                is = {"bar", "shroud", "rail", "slot"})
        @Range(min = -GunLook.REACH, max = GunLook.REACH, unit = MILLIMETRES)
        int to,

        @Doc("Its size from side to side")
        @When(
                key = "type",
                is = {"plate", "block", "magazine"})
        @Range(max = 400, unit = MILLIMETRES)
        int width,

        @Doc("Its height, or that of each of a shroud's slots")
        @When(
                key = "type",
                is = {"shroud", "slot", "knob", "text", "magazine"})
        @Range(min = 1, max = 400, unit = MILLIMETRES)
        int height,

        @Doc("Its size along the bore, or that of each of a shroud's slots")
        @When(
                key = "type",
                is = {"shroud", "magazine"})
        @Range(min = 4, max = 400, unit = MILLIMETRES)
        int length,

        @Doc("Its radius")
        @When(
                key = "type",
                is = {"wire", "screw", "pin", "knob"})
        @Range(max = 60, unit = MILLIMETRES)
        int radius,

        @Doc("How far its edges are rounded off")
        @When(
                key = "type",
                is = {"plate", "block", "bar"})
        @Range(max = 40, unit = MILLIMETRES)
        @Default("1")
        int bevel,

        @Doc("How far it bends forward")
        @When(key = "type", is = "magazine")
        @Range(max = 60, unit = ANGLE)
        @Default("0")
        int curve,

        @Doc("What is engraved")
        @When(key = "type", is = "text", otherwise = "-")
        @Chars(max = 32, pattern = "[A-Z0-9 -]+", hint = "up to 32 capitals, digits, spaces and hyphens")
        String text,

        @Doc("The built-in part to put here, such as marksman.stock or kit.bipod")
        @When(key = "type", is = "part", otherwise = "kit.none")
        @Chars(
                max = 64,
                pattern = GunLook.NAME + "\\." + GunLook.NAME,
                hint = "a model and one of its parts, like \"marksman.stock\"")
        String name) {

    static final int LONGEST_LINE = 600;
    private static final String NUMBER = "-?[0-9]{1,4}(\\.[0-9]+)?";
    private static final String CORNER = NUMBER + "," + NUMBER + "(~[0-9]{1,3}(\\.[0-9]+)?)?";
    private static final String PLACE = NUMBER + "," + NUMBER + "," + NUMBER;
    static final String SECTION = PLACE + "," + NUMBER;
    static final String OUTLINE = CORNER + "( +" + CORNER + ")+";
    static final String OUTLINE_HINT = "two or more points like \"0,0 40,0~6 40,25\", with no space after a comma";

    /** The kinds of shape. The page on gun looks has a table of them. */
    public enum Kind {
        PART,
        PLATE,
        BLOCK,
        BAR,
        SHROUD,
        TUBE,
        BOSS,
        COLUMN,
        BEAM,
        WIRE,
        MARK,
        RAIL,
        SCREW,
        PIN,
        KNOB,
        SLOT,
        TEXT,
        MAGAZINE
    }

    /** On which side of the bore a shape is made. */
    public enum Side {
        RIGHT,
        LEFT,
        BOTH
    }
}
