package sirocco.core.look;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;

/** A finish that is painted over a gun. It changes nothing but the picture. */
@Noun("a camouflage")
public record Camouflage(
        @Doc("What careers and challenges know it by") @Range(min = 1, max = MAX_ID)
        int id,

        @Doc("What players see it called") @Chars(max = 24) String name,
        @Doc("How the colours are laid out") Pattern pattern,

        @Doc("The size of its patches, in millimetres") @Range(min = 5, max = 250)
        int size,

        @Doc("The ground, the patches and the accents")
        @Items(min = 3, max = 3)
        @Chars(max = 6, pattern = "[0-9a-f]{6}", hint = "a colour such as 8a7a58")
        List<String> colours) {
    public static final int MAX_ID = 255;

    /** The id that stands for a bare gun. */
    public static final int NONE = 0;

    public static final List<Camouflage> ALL = RecordFile.of(Catalogue.class, "list of camouflages", 1)
            .resource(Camouflage.class, "camouflages.json")
            .orThrow()
            .camouflages();

    /** {@code material/camouflage.glsl} knows them by their ordinals. */
    public enum Pattern {
        BLOTCHES,
        DIGITAL,
        STRIPES,
        SPLINTERS,
        CONTOURS,
        /** Polished metal, which is etched. */
        PLATED
    }

    /** The file. */
    record Catalogue(
            @Doc("Every camouflage") @Items(max = MAX_ID) List<Camouflage> camouflages) {}

    /** Null for {@link #NONE}, and for an id of another release. It allocates nothing. */
    public static @Nullable Camouflage withId(int id) {
        for (int i = 0; i < ALL.size(); i++) {
            if (ALL.get(i).id == id) {
                return ALL.get(i);
            }
        }
        return null;
    }

    /** One of its colours, as 0xRRGGBB in sRGB. */
    public int colour(int index) {
        return Integer.parseInt(colours.get(index), 16);
    }
}
