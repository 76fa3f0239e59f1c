package sirocco.app.system;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** The folder that holds all that the game stores. Each part is made when it is first written. */
public record Home(Path root) {
    /** The system's usual place for a program's data. What an earlier release stored in a wrong one is brought along. */
    public static Home usual() {
        HomePlaces places = HomePlaces.current();
        places.strays().forEach(stray -> StrayHome.bringAlong(stray, places.usual()));
        return new Home(places.usual());
    }

    public Path replays() {
        return root.resolve("replays");
    }

    public Path screenshots() {
        return root.resolve("screenshots");
    }

    public Path clips() {
        return root.resolve("clips");
    }

    /** Holds the player's own map plans. */
    public Path maps() {
        return root.resolve("maps");
    }

    public Path logs() {
        return root.resolve("logs");
    }

    /** Holds a marker for each start that has not drawn its first frame. */
    public Path starts() {
        return root.resolve("starts");
    }

    public Path cache() {
        return root.resolve("cache");
    }

    /** Holds a summary of each match that a server has played. */
    public Path results() {
        return root.resolve("results");
    }

    /** Holds the sockets of the servers that run. */
    public Path admin() {
        return root.resolve("admin");
    }

    public Path bans() {
        return root.resolve("bans.json");
    }

    /** A file name that sorts by time, and that two copies of the game never share. */
    public static String stamped(String prefix, String extension) {
        return prefix + "-" + stamp() + "." + extension;
    }

    /** The time and the process, as part of such a name. */
    public static String stamp() {
        String now = DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss", Locale.ROOT)
                .format(LocalDateTime.now(ZoneId.systemDefault()));
        return now + "-" + ProcessHandle.current().pid();
    }
}
