package sirocco.core.look;

import static sirocco.core.field.Unit.MILLIMETRES;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;

/** The parts that belong to no one gun: grips, triggers, sights and the other attachments. */
@Noun("the kit")
public record GunKit(
        @Doc("Lists of shapes, by name") @Items(max = 64) @Chars(max = 24)
        Map<String, List<GunShape>> parts,

        @Doc("Where the eye looks through each optic. Its part is made about the middle of that window")
        @Items(max = 16)
        @Chars(max = 24)
        Map<String, Window> windows,

        @Doc("How far a suppressor reaches past the thread") @Range(max = 400, unit = MILLIMETRES)
        int suppressorLength,

        @Doc("The same for a compensator") @Range(max = 400, unit = MILLIMETRES)
        int compensatorLength) {

    /** The window of the part with the name of a constant, if that part is an optic. */
    public Optional<Window> window(Enum<?> part) {
        return Optional.ofNullable(windows.get(part.name().toLowerCase(Locale.ROOT)));
    }

    /** The opening of an optic, in which its reticle is drawn. */
    @Noun("an optic's window")
    public record Window(
            @Doc("Its middle, from the socket on the rail") GunPoint at,

            @Doc("How far from its middle the reticle can be seen") @Range(max = 50, unit = MILLIMETRES)
            int radius,

            @Doc("The width of its glass") @Range(max = 100, unit = MILLIMETRES)
            int width,

            @Doc("The height of its glass") @Range(max = 100, unit = MILLIMETRES)
            int height,

            @Doc("The radius of that glass's corners") @Range(max = 50, unit = MILLIMETRES)
            int corner,

            @Doc("How far behind it the eye is") @Range(max = 400, unit = MILLIMETRES)
            int relief,

            @Doc("Whether it is a scope's eyepiece") @Default("false")
            boolean magnifies) {}
}
