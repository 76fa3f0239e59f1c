package sirocco.app.admin;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What a server says to a command. It crosses the admin socket as one line of JSON.
 *
 * @param result what {@code --json} prints
 * @param error why the command was not carried out, or null
 */
public record Answer(
        int format, String text, Object result, @Nullable String error) {
    static final int FORMAT = 1;

    static Answer of(String text, Object result) {
        return new Answer(FORMAT, text, result, null);
    }

    static Answer done(String message) {
        return of(message, Map.of("message", message));
    }

    static Answer refusal(String error) {
        return new Answer(FORMAT, "", Map.of(), error);
    }
}
