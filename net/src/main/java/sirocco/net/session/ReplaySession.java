package sirocco.net.session;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.net.match.Summary;
import sirocco.net.replay.Replay;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.replay.ReplayIndex;
import sirocco.net.replay.Rerun;
import sirocco.net.view.ReplayPlayer;

/** Watching a replay. */
final class ReplaySession implements Session {
    private final Replay replay;
    private final ReplayPlayer viewer;

    ReplaySession(SessionContext context, Request.Watch watch) {
        ReplayFolder replays = context.replays();
        if (replays != null) {
            replays.flush();
        }
        replay = Replay.read(watch.file(), context.resources());
        ReplayIndex index = new ReplayIndex(replay, context.resources().simulations(), context.threaded());
        viewer = new ReplayPlayer(
                new Rerun(replay, context.resources().simulations()),
                index,
                context.bus(),
                context.picture(),
                context.status());
        viewer.handle(new Request.Seek(watch.tick()));
    }

    @Override
    public void update(Time time) {
        viewer.update(time);
    }

    @Override
    public void handle(Request request) {
        viewer.handle(request);
    }

    @Override
    public @Nullable Ending ending() {
        return null;
    }

    @Override
    public Optional<Summary> summary() {
        return Optional.of(viewer.summary());
    }

    @Override
    public Optional<Path> replay() {
        return Optional.of(replay.path());
    }

    @Override
    public void close() {
        viewer.close();
    }
}
