package sirocco.world.compiler;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;
import sirocco.core.field.Chars;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.form.RecordFile;
import sirocco.core.level.Theme;

/** The kinds of prop that one theme has: the common ones, with its own laid over them. */
public final class PropCatalogue {
    @Noun("a list of props")
    record PropList(
            @Doc("Each kind of prop, by the name that plans give it")
            @Items(max = 500)
            @Chars(max = 32, pattern = "[a-z][a-z0-9_]*", hint = "small letters, digits and _")
            Map<String, PropKind> props) {}

    static final RecordFile<PropList> FILE = RecordFile.of(PropList.class, "list of props", 1);

    private final SortedMap<String, PropKind> kinds = new TreeMap<>();

    /** @param grows whether it stretches upward alone, as a tree does */
    public record PropSize(int width, int height, int depth, boolean grows) {}

    public PropCatalogue(Theme theme) {
        read("common");
        read(theme.name().toLowerCase(Locale.ROOT));
    }

    /**
     * The box of a prop, in centimetres.
     *
     * @param width what it is stretched to, or 0 for the usual
     * @throws IllegalArgumentException if the theme has no such prop
     */
    public PropSize size(String name, int width) {
        PropKind kind = named(name).orElseThrow(() -> new IllegalArgumentException("there is no prop called " + name));
        PropKind.Extent usual = kind.size();
        int stretched = width == 0 ? usual.width() : width;
        int whole = kind.stretches().contains(PropKind.Stretch.EVENLY) ? stretched : usual.width();
        return new PropSize(
                stretched,
                usual.height() * whole / usual.width(),
                usual.depth() * whole / usual.width(),
                kind.stretches().equals(List.of(PropKind.Stretch.HEIGHT)));
    }

    Optional<PropKind> named(String name) {
        return Optional.ofNullable(kinds.get(name));
    }

    SortedSet<String> names() {
        return new TreeSet<>(kinds.keySet());
    }

    private void read(String list) {
        kinds.putAll(FILE.resource(PropCatalogue.class, "props/" + list + ".json")
                .orThrow()
                .props());
    }
}
