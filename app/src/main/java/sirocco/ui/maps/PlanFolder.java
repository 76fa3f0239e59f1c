package sirocco.ui.maps;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import sirocco.core.io.UserError;

/**
 * The plans in the home's {@code maps/} at one moment.
 *
 * @param plans in order of name, each with a stamp that changes when it is saved
 * @param problem why some or all are left out, or empty
 */
public record PlanFolder(Map<MapChoice, Stamp> plans, String problem) {
    static final PlanFolder EMPTY = new PlanFolder(Map.of(), "");
    static final int MOST_PLANS = 200;

    record Stamp(long modifiedMillis, long bytes) {}

    static PlanFolder list(Path folder) {
        if (!Files.exists(folder)) {
            return EMPTY;
        }
        try (Stream<Path> listed = Files.list(folder)) {
            return of(listed.map(Path::toFile)
                    .filter(file -> file.getName().matches("(?i)[^.].*(?<!\\.schema)\\.jsonc?") && file.isFile())
                    .sorted(Comparator.comparing(File::getName, String.CASE_INSENSITIVE_ORDER))
                    .toList());
        } catch (IOException failure) {
            return unreadable(folder, failure);
        } catch (UncheckedIOException failure) {
            return unreadable(folder, Objects.requireNonNull(failure.getCause()));
        }
    }

    /** Whether a map is a plan that was saved, added or removed between two listings. */
    boolean differs(PlanFolder other, MapChoice map) {
        return !Objects.equals(plans.get(map), other.plans.get(map));
    }

    private static PlanFolder of(List<File> files) {
        Map<MapChoice, Stamp> plans = new LinkedHashMap<>();
        for (File file : files.subList(0, Math.min(files.size(), MOST_PLANS))) {
            plans.put(new MapChoice.OwnPlan(file.getName()), new Stamp(file.lastModified(), file.length()));
        }
        return new PlanFolder(
                plans,
                files.size() > MOST_PLANS
                        ? "Only the first " + MOST_PLANS + " of " + files.size() + " plans are listed. Move some away."
                        : "");
    }

    private static PlanFolder unreadable(Path folder, IOException failure) {
        return new PlanFolder(
                Map.of(),
                Objects.toString(UserError.cannot("list", folder, failure).getMessage()));
    }
}
