package sirocco.net.match;

import java.io.IOException;
import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.level.LevelFormat;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.SimulationFactory;
import sirocco.core.session.MatchOptions;
import sirocco.net.wire.PlainText;

/**
 * What a match is played with: its map, its data and the maker of its simulations. A program starts with one set as the
 * default, and each match derives its own from that. It is immutable, and any thread may use it.
 */
public final class MatchResources {
    private final SimulationFactory simulations;
    private final Function<String, NamedLevel> maps;
    private final NamedLevel map;
    private final Content content;
    private byte @Nullable [] levelBytes;

    /** @param maps loads a map that a match names, or throws a {@link UserError} */
    public MatchResources(
            SimulationFactory simulations, Function<String, NamedLevel> maps, NamedLevel map, Content content) {
        this.simulations = simulations;
        this.maps = maps;
        this.map = map;
        this.content = content;
    }

    /** With a level that was built in code as the only map. */
    public MatchResources(SimulationFactory simulations, Level level, Content content) {
        this(simulations, MatchResources::noSuchMap, new NamedLevel("unnamed", level), content);
    }

    /**
     * Loads the map and the data that a match asks for. This can take seconds.
     *
     * @throws UserError if either cannot be read, or its mode cannot be played with them
     */
    public MatchResources forMatch(MatchOptions options) {
        MatchResources loaded = load(options);
        loaded.checkPlayable(options.rules().mode());
        return loaded;
    }

    /** As {@link #forMatch}, for a match whose mode may yet change. */
    public MatchResources load(MatchOptions options) {
        return with(
                options.map() == null ? map : maps.apply(options.map()),
                options.data() == null ? content : DataFiles.load(options.data()));
    }

    /** @throws UserError if the data has no such mode, or the map lacks what it is played on */
    public void checkPlayable(Mode mode) {
        mode.checkPlayable(content, mapName(), level());
    }

    public MatchResources with(NamedLevel otherMap, Content otherContent) {
        return new MatchResources(simulations, maps, otherMap, otherContent);
    }

    /** The same with other simulations, such as those of a staged scene. */
    public MatchResources with(SimulationFactory otherSimulations) {
        return new MatchResources(otherSimulations, maps, map, content);
    }

    public SimulationFactory simulations() {
        return simulations;
    }

    public String mapName() {
        return PlainText.clean(map.name(), MatchSetup.MAX_MAP_LENGTH);
    }

    public Level level() {
        return map.level();
    }

    public Content content() {
        return content;
    }

    public MatchSetup setup(long seed, MatchRules rules) {
        return new MatchSetup(seed, rules, content, mapName(), level());
    }

    public synchronized byte[] levelBytes() {
        if (levelBytes == null) {
            levelBytes = LevelFormat.write(level());
        }
        return levelBytes;
    }

    /** Reads data files. If they are the same as these, it gives this instance. */
    public Content contentFrom(byte[] bytes) {
        return Arrays.equals(bytes, DataFiles.toBytes(content)) ? content : DataFiles.fromBytes(bytes);
    }

    /** Reads a level. If it is the same as this one, it gives this instance. */
    public Level levelFrom(byte[] bytes) throws IOException {
        Level read = LevelFormat.read(bytes);
        return read.equals(level()) ? level() : read;
    }

    private static NamedLevel noSuchMap(String name) {
        throw new UserError("There is no map called " + name + ". Leave the map out to play on the only one.");
    }
}
