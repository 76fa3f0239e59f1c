package sirocco.net.replay;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.io.UserError;
import sirocco.core.match.MatchSetup;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Rejection;
import sirocco.net.match.Summary;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Records;

/** Writes a match to a replay file as it is played, a second at a time. */
public final class ReplayWriter {
    private final ChunkFile file;
    private final BitWriter chunk = new BitWriter();
    private int ticksInChunk;

    ReplayWriter(ChunkFile file, MatchResources arena, MatchSetup setup) {
        this.file = file;
        BitWriter header =
                new BitWriter().text(Config.RELEASE).number(setup.logic().version());
        Records.write(header.number(setup.seed()), setup.rules());
        header.block(DataFiles.toBytes(setup.content())).text(setup.map());
        file.append(ReplayFormat.HEADER, header.block(arena.levelBytes()));
    }

    /** Records into a file of the caller's choice, on the caller's thread. */
    public static ReplayWriter to(Path path, MatchResources arena, MatchSetup setup) {
        if (ReplayRetention.isKept(path)) {
            throw new UserError(
                    path + " is marked to keep. Choose another name, or take the mark off in the Replays menu.");
        }
        try {
            Path folder = path.toAbsolutePath().getParent();
            if (folder != null && !Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
            FileChannel channel = FileChannel.open(
                    path, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.WRITE);
            return new ReplayWriter(ChunkFile.on(path, channel), arena, setup);
        } catch (IOException e) {
            throw UserError.cannot("write", path, e);
        }
    }

    public Path path() {
        return file.path();
    }

    /** The file, unless it failed before it held a tick. */
    public Optional<Path> saved() {
        return file.lost() ? Optional.empty() : Optional.of(path());
    }

    /** What stopped the recording, if anything has. All that came before it still plays. */
    public @Nullable UserError failure() {
        return file.failure();
    }

    /** Adds the next coded tick. */
    public void tick(int number, byte[] bytes, int length) {
        if (ticksInChunk++ == 0) {
            chunk.clear().number(number);
        }
        chunk.number(length).raw(bytes, 0, length);
        if (ticksInChunk == Config.TICK_RATE) {
            flush();
        }
    }

    /** Goes on from a saved state, for a guest who missed the ticks before it. */
    public void jumpTo(int tick, byte[] checkpoint) {
        flush();
        file.append(ReplayFormat.STATE, chunk.clear().number(tick).block(checkpoint));
    }

    public void rejected(List<Rejection> rejections) {
        BitWriter body = new BitWriter();
        for (Rejection rejection : rejections) {
            body.number(rejection.tick()).number(rejection.slot());
            body.choice(rejection.reason()).number(rejection.count());
        }
        file.append(ReplayFormat.REJECTIONS, body);
    }

    /** Ends the file with how the match stands, and the state's last hash. */
    public void finish(MatchState state, Summary summary) {
        flush();
        file.append(
                ReplayFormat.LABEL,
                ReplayLabels.write(chunk.clear(), summary, MatchPhase.of(state) == MatchPhase.MATCH_OVER));
        file.append(
                ReplayFormat.END, chunk.clear().bits(state.tick(), Integer.SIZE).word(state.hash()));
        file.close();
    }

    /** Keeps every tick so far, but vouches for no last state: the match broke. */
    public void abandon() {
        flush();
        file.close();
    }

    private void flush() {
        if (ticksInChunk > 0) {
            file.append(ReplayFormat.TICKS, chunk);
            ticksInChunk = 0;
        }
    }
}
