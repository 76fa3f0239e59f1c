package sirocco.ui.maps;

import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;
import sirocco.ui.style.Labels;

/** What a player can pick to play on. */
public sealed interface MapChoice {
    /** How the settings spell it. */
    String id();

    /** What the menus call it. */
    String title();

    /** As {@code --map} takes it, given the folder of the player's plans. */
    default String argument(Path folder) {
        return id();
    }

    /** Reads an {@link #id}. Text that is none of the other kinds is left for loading to judge. */
    static MapChoice of(String id) {
        if (id.startsWith(OwnPlan.FOLDER)) {
            return new OwnPlan(id.substring(OwnPlan.FOLDER.length()));
        }
        return TownCodes.whole(id).orElseGet(() -> new BuiltIn(id));
    }

    record BuiltIn(String id) implements MapChoice {
        @Override
        public String title() {
            String words = id.replace('_', ' ').replace('-', ' ');
            return words.isEmpty() ? words : words.substring(0, 1).toUpperCase(Locale.ROOT) + words.substring(1);
        }
    }

    /** A file in the home's {@code maps/}. It is stored without the home, which may move. */
    record OwnPlan(String file) implements MapChoice {
        private static final String FOLDER = "maps/";

        @Override
        public String id() {
            return FOLDER + file;
        }

        @Override
        public String title() {
            return file;
        }

        @Override
        public String argument(Path folder) {
            return folder + folder.getFileSystem().getSeparator() + file;
        }
    }

    record GeneratedTown(TownCode code) implements MapChoice {
        @Override
        public String id() {
            return code.toString();
        }

        @Override
        public String title() {
            return Labels.phrase(code.theme()) + " " + code.seed();
        }
    }

    /** A new town for each match, of one theme or of any. */
    record NewTowns(Optional<Theme> theme, TownSize size) implements MapChoice {
        @Override
        public String id() {
            return (theme.map(kind -> kind + ":").orElse("") + TownCode.RANDOM + ":" + size).toLowerCase(Locale.ROOT);
        }

        @Override
        public String title() {
            return "A new "
                    + theme.map(kind -> kind.name().toLowerCase(Locale.ROOT)).orElse("town") + " each match";
        }
    }
}
