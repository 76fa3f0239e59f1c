package sirocco.ui.settings;

import org.jspecify.annotations.Nullable;

/** One thing that the player can set: where it stands in the file, how it is spelled, and its default. */
public record Setting<T>(String section, String key, SettingFormat<T> format, T fallback) {
    /** As messages and the manual name it. */
    public String path() {
        return section + "." + key;
    }

    /** Its place names it. Hashing the rest too would allocate on every look-up. */
    @Override
    public int hashCode() {
        return section.hashCode() ^ key.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Setting<?> setting && section.equals(setting.section) && key.equals(setting.key);
    }
}
