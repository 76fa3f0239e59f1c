package sirocco.app.doctor;

import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** What one check found. A warning and a failure always come with a remedy. */
public record Finding(
        Status status, String detail, @Nullable String remedy) {
    /** How a check went. */
    public enum Status {
        OK,
        /** The game runs, but not at its best. */
        WARNING,
        FAILED,
        /** It needs what an earlier check found missing. */
        SKIPPED;

        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    static Finding ok(String detail) {
        return new Finding(Status.OK, detail, null);
    }

    static Finding warning(String detail, String remedy) {
        return new Finding(Status.WARNING, detail, remedy);
    }

    static Finding failed(String detail, String remedy) {
        return new Finding(Status.FAILED, detail, remedy);
    }

    static Finding skipped(String why) {
        return new Finding(Status.SKIPPED, why, null);
    }
}
