package sirocco.net.match;

import java.io.IOException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Level;
import sirocco.core.level.LevelFormat;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.SimulationFactory;

/** What every match of a process is played with. It is immutable, and all threads share it. */
public final class MatchResources {
    private final SimulationFactory simulations;
    private final Level level;
    private final Content content;
    private byte @Nullable [] levelBytes;
    private @Nullable Long levelHash;

    public MatchResources(SimulationFactory simulations, Level level, Content content) {
        this.simulations = simulations;
        this.level = level;
        this.content = content;
    }

    public SimulationFactory simulations() {
        return simulations;
    }

    public Level level() {
        return level;
    }

    public Content content() {
        return content;
    }

    public MatchSetup setup(long seed, MatchRules rules) {
        return new MatchSetup(seed, rules, content, level);
    }

    public synchronized long levelHash() {
        if (levelHash == null) {
            levelHash = level.hash();
        }
        return levelHash;
    }

    public synchronized byte[] levelBytes() {
        if (levelBytes == null) {
            levelBytes = LevelFormat.write(level);
        }
        return levelBytes;
    }

    public Content contentFrom(byte[] bytes) {
        return Arrays.equals(bytes, DataFiles.toBytes(content)) ? content : DataFiles.fromBytes(bytes);
    }

    /** Reads a level. If it is this arena's, it gives that instance, so that all that was built for it is used again. */
    public Level levelFrom(byte[] bytes) throws IOException {
        Level read = LevelFormat.read(bytes);
        return read.equals(level) ? level : read;
    }
}
