package sirocco.ui.settings;

/** One thing that the player can set: where it stands in the file, how it is spelled, and its default. */
public record Setting<T>(String section, String key, Format<T> format, T fallback) {
    /** As messages and the manual name it. */
    public String path() {
        return section + "." + key;
    }
}
