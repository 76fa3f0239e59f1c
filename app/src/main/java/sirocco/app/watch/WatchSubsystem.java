package sirocco.app.watch;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.level.NamedLevel;
import sirocco.core.loop.Time;
import sirocco.core.math.Vec;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.Standpoint;
import sirocco.core.session.Status;
import sirocco.core.session.WatchReport;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;

/** Starts a solo match again with each saved change, where the player stood. It ends when they leave that match. */
public final class WatchSubsystem implements Subsystem {
    private static final Logger LOG = LoggerFactory.getLogger(WatchSubsystem.class);
    private static final float SECONDS_BETWEEN_LOOKS = 0.15f;

    private final WatchedFiles files;
    private final Supplier<Profile> player;
    private final Executor background;
    private final EventBus bus;
    private final Vec feet = new Vec();
    private int yaw;
    private boolean stood;
    private boolean ended;
    private float sinceLook;
    private @Nullable NamedLevel onShow;
    private @Nullable CompletableFuture<Optional<WatchedFiles.Outcome>> looking;

    /** @param bus the one that it will be started on */
    public WatchSubsystem(WatchedFiles files, Supplier<Profile> player, Executor background, EventBus bus) {
        this.files = files;
        this.player = player;
        this.background = background;
        this.bus = bus;
    }

    @Override
    public String id() {
        return "watch";
    }

    @Override
    public void start(Context context) {
        context.on(Topics.MATCH_BEGIN, setup -> begin(new NamedLevel(setup.map(), setup.level())));
        context.on(Topics.MATCH_FRAME, this::follow);
        context.on(Topics.SESSION_STATUS, this::endIfLeft);
    }

    @Override
    public void lateUpdate(Time time) {
        NamedLevel level = onShow;
        if (ended || level == null) {
            return;
        }
        sinceLook += time.dt();
        if (looking == null && sinceLook >= SECONDS_BETWEEN_LOOKS) {
            looking = CompletableFuture.supplyAsync(() -> files.look(level), background);
        } else if (looking != null && looking.isDone()) {
            looking.join().ifPresent(this::take);
            looking = null;
            sinceLook = 0;
        }
    }

    private void begin(NamedLevel level) {
        if (onShow == null && !ended) {
            String names = files.paths().stream().map(Object::toString).collect(Collectors.joining(" and "));
            LOG.info("Watching {}", names);
            bus.emit(Topics.WATCH_REPORT, WatchReport.ACCEPTED);
            bus.emit(Topics.SESSION_CHAT, ChatLine.notice("Watching for saved changes"));
        }
        onShow = level;
    }

    /** A dead player starts again where they last stood alive. */
    private void follow(Snapshot snapshot) {
        if (snapshot.local != Config.NOBODY && !snapshot.killCam) {
            PlayerRow row = snapshot.players.get(snapshot.local).row;
            if (row.alive()) {
                row.position(feet);
                yaw = row.body.get(Body.YAW);
                stood = true;
            }
        }
    }

    private void endIfLeft(Status status) {
        if (!ended && onShow != null && status.kind != Status.Kind.SOLO) {
            ended = true;
            bus.emit(Topics.WATCH_REPORT, WatchReport.OFF);
        }
    }

    private void take(WatchedFiles.Outcome outcome) {
        if (outcome instanceof WatchedFiles.Refused refused) {
            LOG.warn("{}", refused.mistakes());
            bus.emit(Topics.WATCH_REPORT, new WatchReport(true, refused.mistakes()));
        } else if (outcome instanceof WatchedFiles.Playable saved) {
            LOG.info("Starting again with the saved change");
            Optional<Standpoint> place =
                    stood ? saved.room().nearest(new Standpoint(feet.x, feet.y, feet.z, yaw)) : Optional.empty();
            bus.emit(Topics.WATCH_REPORT, WatchReport.ACCEPTED);
            bus.emit(
                    Topics.SESSION_REQUEST,
                    new Request.PlayEdited(saved.options(), player.get(), saved.map(), saved.content(), place));
        }
    }
}
