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

    // What the host chose. It takes the next match's place only once that is known to be playable with it.
    private @Nullable String chosenMap;
    private @Nullable MatchRules chosenRules;

    private boolean rulesChanged;
    private @Nullable ReadyMatch ready;
    private @Nullable ReadyMatch lastPlayed;

    /** A match whose mode can be played with its map and data. */
    private record ReadyMatch(MatchOptions options, LoadedMatch loaded) {}

    /** @param first the place in the list to start from */
    Rotation(MatchLoader loader, List<MatchOptions> matches, int first, Consumer<String> warnings) {
        this.loader = loader;
        this.matches = new ArrayList<>(matches);
        this.next = first % matches.size();
        this.warnings = warnings;
    }

    /** The options of the next match. */
    MatchOptions options() {
        return ready == null ? matches.get(next) : ready.options();
    }

    void changeRules(MatchRules rules) {
        chosenRules = rules;
        ready = null;
    }

    void chooseMap(String map) {
        if (loading != null) {
            loading.cancel(false);
        }
        chosenMap = map;
        loading = null;
        ready = null;
    }

    /** Whether the next match is ready, and has rules that were chosen since the last began. */
    boolean restartIsDue() {
        return rulesChanged && ready != null;
    }

    /**
     * The next match, or null while it is loading. If it cannot be loaded, the last one's map and data stand in.
     *
     * @throws UserError if it cannot be played and is the first
     */
    @Nullable
    LoadedMatch poll() {
        if (loading == null) {
            loading = loader.load(wanted());
        }
        if (ready == null && loading.isDone()) {
            try {
                accept(loading.join());
            } catch (CompletionException failure) {
                recoverFromLoading(failure.getCause() instanceof UserError known ? known : reportBug(failure));
            } catch (UserError unplayable) {
                recoverFromMode(unplayable);
            }
        }
        return ready == null ? null : ready.loaded();
    }

    /** The match that {@link #poll} gave has begun. */
    void advance() {
        lastPlayed = ready;
        next = (next + 1) % matches.size();
        loading = null;
        ready = null;
        rulesChanged = false;
    }

    private MatchOptions wanted() {
        MatchOptions listed = matches.get(next);
        MatchOptions onMap = chosenMap == null ? listed : listed.withMap(chosenMap);
        return chosenRules == null ? onMap : onMap.withRules(chosenRules);
    }

    private void accept(LoadedMatch loaded) {
        MatchOptions options = wanted();
        loaded.resources.checkPlayable(options.rules().mode());
        matches.set(next, options);
        ready = new ReadyMatch(options, loaded);
        rulesChanged |= chosenRules != null;
        chosenMap = null;
        chosenRules = null;
    }

    private void recoverFromLoading(UserError mistake) {
        if (chosenMap != null) {
            refuseMap(mistake);
        } else {
            loading = CompletableFuture.completedFuture(standIn(mistake).loaded());
        }
    }

    /** Gives up one thing at a time, until the mode fits: the chosen map, the chosen rules, the listed match. */
    private void recoverFromMode(UserError mistake) {
        if (chosenMap != null) {
            refuseMap(mistake);
        } else if (chosenRules != null) {
            warnings.accept("The mode is not changed. " + mistake.getMessage());
            chosenRules = null;
        } else {
            ready = standIn(mistake);
        }
    }

    private void refuseMap(UserError mistake) {
        warnings.accept("The map is not changed. " + mistake.getMessage());
        chosenMap = null;
        loading = null;
    }

    private ReadyMatch standIn(UserError mistake) {
        if (lastPlayed == null) {
            loading = null;
            throw mistake;
        }
        warnings.accept(
                "The next match stays on " + lastPlayed.loaded().resources.mapName() + ". " + mistake.getMessage());
        return lastPlayed;
    }

    /** A fault in loading the next match must not end the one that runs. */
    private static UserError reportBug(CompletionException failure) {
        LOG.error("A map broke as it was loaded", failure.getCause());
        return new UserError(
                "An error in the game kept the map from loading. The log shows where; please report it.", failure);
    }
}
