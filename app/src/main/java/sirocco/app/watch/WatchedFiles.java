package sirocco.app.watch;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.io.UserError;
import sirocco.core.level.NamedLevel;
import sirocco.core.session.MatchOptions;
import sirocco.world.Maps;
import sirocco.world.check.StandingRoom;

/** The plan and the data of a watched match. Looking at them can take seconds, so it is not done in a frame. */
public final class WatchedFiles {
    private static final Logger LOG = LoggerFactory.getLogger(WatchedFiles.class);

    /** What a save came to. */
    sealed interface Outcome {}

    /** All that a match needs, so that it starts without reading a file that may have changed again. */
    record Playable(MatchOptions options, NamedLevel map, Content content, StandingRoom room) implements Outcome {}

    record Refused(String mistakes) implements Outcome {}

    private final @Nullable Path plan;
    private final @Nullable Path data;
    private final Supplier<MatchOptions> options;
    private final SavedChanges changes;

    /**
     * Make it before the first match loads, so that no save is missed.
     *
     * @param options is asked after each save, since a mode's usual limits are data too
     */
    public WatchedFiles(@Nullable Path plan, @Nullable Path data, Supplier<MatchOptions> options) {
        this.plan = plan;
        this.data = data;
        this.options = options;
        changes = new SavedChanges(paths());
    }

    List<Path> paths() {
        return Stream.of(plan, data).filter(Objects::nonNull).toList();
    }

    /** Loads the files if they were saved. Unless a plan is watched, the map stays the one that is on show. */
    Optional<Outcome> look(NamedLevel onShow) {
        if (!changes.look()) {
            return Optional.empty();
        }
        Outcome outcome = load(onShow);
        return changes.stillTheSame() ? Optional.of(outcome) : Optional.empty();
    }

    private Outcome load(NamedLevel onShow) {
        try {
            NamedLevel map = plan == null ? onShow : Maps.load(plan.toString());
            Content content = data == null ? DataFiles.builtIn() : DataFiles.load(data);
            MatchOptions match = options.get();
            match.rules().mode().checkPlayable(content, map.name(), map.level());
            return new Playable(match, map, content, new StandingRoom(map.level()));
        } catch (UserError mistake) {
            return new Refused(Objects.toString(mistake.getMessage()));
        } catch (RuntimeException bug) {
            LOG.error("A watched file broke as it was loaded", bug);
            return new Refused("An error in the game kept it from loading. The log shows where; please report it.");
        }
    }
}
