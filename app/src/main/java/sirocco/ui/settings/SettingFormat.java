package sirocco.ui.settings;

import com.fasterxml.jackson.databind.JsonNode;
import org.jspecify.annotations.Nullable;

/** How one kind of value is spelled in the settings file. */
public interface SettingFormat<T> {
    /** The value, or null if the JSON is not one. */
    @Nullable
    T read(JsonNode json);

    /** The value as JSON. */
    String write(T value);

    /** What a good value looks like, to follow "it must be". */
    String expected();
}
