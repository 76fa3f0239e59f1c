package sirocco.net.rotation;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.io.UserError;
import sirocco.core.level.TownCode;
import sirocco.core.match.MatchRules;
import sirocco.core.session.MatchOptions;

/** The matches that a room plays in turn. The next is loaded while the last is played. Only the room's thread uses it. */
public final class Rotation {
    private static final Logger LOG = LoggerFactory.getLogger(Rotation.class);

    private final MatchLoader loader;
    private final List<MatchOptions> matches;
    private final Consumer<String> warnings;
    private int next;
    private @Nullable CompletableFuture<LoadedMatch> loading;

    // What the host chose. It takes the next match's place only once that is known to be playable with it.
    private @Nullable String chosenMap;
    private @Nullable MatchRules chosenRules;

    /** A match that is played once, ahead of the list. */
    private @Nullable MatchOptions detour;

    private boolean skipsListed;
    private boolean restart;
    private @Nullable ReadyMatch ready;
    private @Nullable ReadyMatch lastPlayed;

    /** A match whose mode can be played with its map and data. */
    private record ReadyMatch(MatchOptions options, LoadedMatch loaded) {}

    /** @param first the place in the list to start from */
    public Rotation(MatchLoader loader, List<MatchOptions> matches, int first, Consumer<String> warnings) {
        this.loader = loader;
        this.matches = new ArrayList<>(matches);
        this.next = first % matches.size();
        this.warnings = warnings;
    }

    /** The options of the next match. */
    public MatchOptions options() {
        return ready == null ? planned() : ready.options();
    }

    /** Ends the running match for one by these rules, as soon as they are known to be playable. */
    public void changeRules(MatchRules rules) {
        dropDetour();
        chosenRules = rules;
        ready = null;
    }

    public void chooseMap(String map) {
        dropDetour();
        chosenMap = map;
        loadAfresh();
    }

    /** The rules, the bots, and the map if it names one. */
    public void setUp(MatchOptions wish) {
        changeRules(wish.rules());
        MatchOptions listed = matches.get(next);
        matches.set(next, new MatchOptions(listed.seed(), listed.rules(), wish.bots(), listed.map(), listed.data()));
        if (wish.map() != null && !wish.map().equals(wanted().map())) {
            chooseMap(wish.map());
        }
    }

    /**
     * Puts a match next. It replaces a list of one for good, and is played once ahead of a longer list.
     *
     * @param skip whether the longer list then leaves out the match that was due
     */
    public void playNext(MatchOptions options, boolean skip) {
        takeDetour(options, skip);
        if (matches.size() == 1) {
            matches.set(0, options);
            detour = null;
        }
    }

    /** The same for a map that was voted for, which does not put an end to a series of new towns. */
    public void playVoted(MatchOptions options, boolean skip) {
        String listed = matches.get(next).map();
        if (listed != null && !TownCode.settle(listed, 0).equals(listed)) {
            takeDetour(options, skip);
        } else {
            playNext(options, skip);
        }
    }

    /** Puts a match ahead of the list, however short that is. */
    public void playFirst(MatchOptions options) {
        takeDetour(options, false);
    }

    /** Puts the last match next, on the very same level. */
    public void repeat() {
        if (lastPlayed != null) {
            takeDetour(lastPlayed.options(), false);
            loading = CompletableFuture.completedFuture(lastPlayed.loaded());
        }
    }

    /** Has the running match end as soon as the next is ready. */
    public void restart() {
        restart = true;
    }

    public boolean restartIsDue() {
        return restart && ready != null;
    }

    /** What the next match's map is called, or null while it loads. */
    public @Nullable String mapName() {
        return ready == null ? null : ready.loaded().resources.mapName();
    }

    public boolean isReady() {
        return ready != null;
    }

    /**
     * The next match, or null while it is loading. If it cannot be loaded, the last one's map and data stand in.
     *
     * @throws UserError if it cannot be played and is the first
     */
    public @Nullable LoadedMatch poll() {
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
    public void advance() {
        lastPlayed = ready;
        next = detour == null || skipsListed ? (next + 1) % matches.size() : next;
        detour = null;
        loading = null;
        ready = null;
        restart = false;
    }

    private void takeDetour(MatchOptions options, boolean skip) {
        detour = options;
        skipsListed = skip;
        chosenMap = null;
        chosenRules = null;
        loadAfresh();
    }

    private void dropDetour() {
        if (detour != null) {
            detour = null;
            loadAfresh();
        }
    }

    private void loadAfresh() {
        if (loading != null) {
            loading.cancel(false);
        }
        loading = null;
        ready = null;
    }

    private MatchOptions planned() {
        return detour == null ? matches.get(next) : detour;
    }

    private MatchOptions wanted() {
        MatchOptions onMap = chosenMap == null ? planned() : planned().withMap(chosenMap);
        return chosenRules == null ? onMap : onMap.withRules(chosenRules);
    }

    private void accept(LoadedMatch loaded) {
        MatchOptions options = wanted();
        loaded.resources.checkPlayable(options.rules().mode());
        if (detour == null) {
            matches.set(next, options);
        }
        ready = new ReadyMatch(options, loaded);
        restart |= chosenRules != null;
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
