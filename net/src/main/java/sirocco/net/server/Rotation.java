package sirocco.net.server;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchRules;
import sirocco.core.session.MatchOptions;

/** The matches that a room plays in turn. The next is loaded while the last is played. Only the room's thread uses it. */
final class Rotation {
    private static final Logger LOG = LoggerFactory.getLogger(Rotation.class);

    private final MatchLoader loader;
    private final List<MatchOptions> matches;
    private final Consumer<String> warnings;
    private int next;
    private @Nullable CompletableFuture<LoadedMatch> loading;

    /** A map that was chosen. It takes the next match's place only once it has loaded. */
    private @Nullable String chosenMap;

    private @Nullable LoadedMatch lastPlayed;

    /** @param first the place in the list to start from */
    Rotation(MatchLoader loader, List<MatchOptions> matches, int first, Consumer<String> warnings) {
        this.loader = loader;
        this.matches = new ArrayList<>(matches);
        this.next = first % matches.size();
        this.warnings = warnings;
    }

    /** The options of the next match. */
    MatchOptions options() {
        return matches.get(next);
    }

    void changeRules(MatchRules rules) {
        matches.set(next, options().withRules(rules));
    }

    void chooseMap(String map) {
        if (loading != null) {
            loading.cancel(false);
        }
        chosenMap = map;
        loading = loader.load(options().withMap(map));
    }

    /**
     * The next match, or null while it is loading. If it cannot be loaded, the last one's map and data stand in.
     *
     * @throws UserError if it cannot be loaded and is the first
     */
    @Nullable
    LoadedMatch poll() {
        if (loading == null) {
            loading = loader.load(options());
        }
        if (!loading.isDone()) {
            return null;
        }
        try {
            LoadedMatch loaded = loading.join();
            if (chosenMap != null) {
                matches.set(next, options().withMap(chosenMap));
                chosenMap = null;
            }
            return loaded;
        } catch (CompletionException failure) {
            loading = null;
            recoverFrom(failure);
            return null;
        }
    }

    /** The next match has begun, with what {@link #poll} gave. */
    void advance(LoadedMatch played) {
        lastPlayed = played;
        next = (next + 1) % matches.size();
        loading = null;
    }

    private void recoverFrom(CompletionException failure) {
        boolean wasChosen = chosenMap != null;
        chosenMap = null;
        UserError mistake = failure.getCause() instanceof UserError known ? known : reportBug(failure);
        if (wasChosen) {
            warnings.accept("The map is not changed. " + mistake.getMessage());
        } else if (lastPlayed != null) {
            warnings.accept("The next match stays on " + lastPlayed.resources.mapName() + ". " + mistake.getMessage());
            loading = CompletableFuture.completedFuture(lastPlayed);
        } else {
            throw mistake;
        }
    }

    /** A fault in loading the next match must not end the one that runs. */
    private static UserError reportBug(CompletionException failure) {
        LOG.error("A map broke as it was loaded", failure.getCause());
        return new UserError(
                "An error in the game kept the map from loading. The log shows where; please report it.", failure);
    }
}
