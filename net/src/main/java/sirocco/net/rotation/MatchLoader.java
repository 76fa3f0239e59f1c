package sirocco.net.rotation;

import java.util.Arrays;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import sirocco.core.data.DataFiles;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Message;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Zip;

/** Loads maps and data for a server's rooms, one at a time, away from the threads that run ticks. */
public final class MatchLoader {
    private final MatchResources defaults;
    private volatile Executor executor = Runnable::run;

    /** Most matches are like the one before, and then share its level and messages. */
    private volatile @Nullable LoadedMatch last;

    public MatchLoader(MatchResources defaults) {
        this.defaults = defaults;
    }

    /** Until this is called, loading is done by the caller, as suits a server that is stepped by hand. */
    public void runOn(Executor thread) {
        executor = thread;
    }

    public CompletableFuture<LoadedMatch> load(MatchOptions options) {
        return CompletableFuture.supplyAsync(() -> prepare(defaults.load(options)), executor);
    }

    private LoadedMatch prepare(MatchResources wanted) {
        LoadedMatch loaded = last;
        if (loaded == null || !alike(loaded.resources, wanted)) {
            MatchResources prepared = wanted.with(wanted.simulations().preparedFor(wanted.level()));
            loaded = new LoadedMatch(
                    prepared,
                    new Message.MapLevel(prepared.mapName(), deflate(prepared.levelBytes())).toBytes(),
                    new Message.Data(deflate(DataFiles.toBytes(prepared.content()))).toBytes());
            last = loaded;
        }
        return loaded;
    }

    private static boolean alike(MatchResources one, MatchResources other) {
        return one.mapName().equals(other.mapName())
                && one.level().equals(other.level())
                && Arrays.equals(DataFiles.toBytes(one.content()), DataFiles.toBytes(other.content()));
    }

    private static byte[] deflate(byte[] bytes) {
        return Zip.deflate(new BitWriter().block(bytes));
    }
}
