package sirocco.net.session;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Config;
import sirocco.core.input.Loadout;
import sirocco.core.io.UserError;
import sirocco.core.loop.Time;
import sirocco.core.query.BotPlans;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Lobby;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.net.discovery.LanBrowser;
import sirocco.net.match.Summary;
import sirocco.net.protocol.Version;
import sirocco.net.replay.ReplayFolder;

/** Starts, runs and ends one session after another, and serves the requests that need none. */
public final class Sessions implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(Sessions.class);
    private static final Profile ONLOOKER = new Profile("Spectator", Loadout.DEFAULT);

    private final SessionContext context;
    private final Status status;
    private volatile @Nullable Session session;
    private @Nullable Summary lastSummary;
    private @Nullable LanBrowser browser;
    private Request.Volunteer volunteer = new Request.Volunteer(false);

    public Sessions(SessionContext context) {
        this.context = context;
        this.status = context.status();
    }

    public void handle(Request request) {
        if (!switchSession(request) && !serve(request)) {
            tellSession(request);
        }
    }

    /** Works on getting into the session while nothing is shown, and returns whether it is in or has failed. */
    public boolean connect() {
        Session running = session;
        if (running == null) {
            return true;
        }
        boolean in = running.connect();
        checkEnding(running);
        return in || session == null;
    }

    public void update(Time time) {
        Session running = session;
        if (running != null) {
            running.update(time);
            checkEnding(running);
        }
        if (browser != null) {
            status.games = browser.update();
        }
        context.bus().emit(Topics.SESSION_STATUS, status);
    }

    public Optional<Summary> summary() {
        Session running = session;
        Optional<Summary> current =
                running == null || status.kind == Status.Kind.BACKDROP ? Optional.empty() : running.summary();
        return current.or(() -> Optional.ofNullable(lastSummary));
    }

    public Optional<Path> replay() {
        Session running = session;
        return running == null ? Optional.empty() : running.replay();
    }

    public void readPlans(BotPlans into) {
        Session running = session;
        for (int slot = 0; slot < into.plans.size(); slot++) {
            into.plans.get(slot).choice = "";
            into.plans.get(slot).corners = 0;
        }
        if (running != null) {
            running.readPlans(into);
        }
    }

    @Override
    public void close() {
        end();
        browse(false);
        ReplayFolder replays = context.replays();
        if (replays != null) {
            replays.close();
        }
    }

    private boolean switchSession(Request request) {
        if (request instanceof Request.Play play) {
            begin(Status.Kind.SOLO, () -> new OwnSession(context, play.match(), play.player(), play.room()));
        } else if (request instanceof Request.PlayEdited edited) {
            begin(Status.Kind.SOLO, () -> OwnSession.edited(context, edited));
        } else if (request instanceof Request.Host host) {
            begin(Status.Kind.HOST, () -> LanSession.hosting(context, host));
        } else if (request instanceof Request.Demo demo) {
            begin(Status.Kind.DEMO, () -> new OwnSession(context, demo.match(), ONLOOKER, RoomRules.PLAIN));
        } else if (request instanceof Request.Backdrop backdrop) {
            begin(Status.Kind.BACKDROP, () -> new OwnSession(context, backdrop.match(), ONLOOKER, RoomRules.PLAIN));
        } else if (request instanceof Request.Join join) {
            begin(join.spectate() ? Status.Kind.SPECTATOR : Status.Kind.GUEST, () -> new GuestSession(context, join));
        } else if (request instanceof Request.Watch watch) {
            begin(Status.Kind.REPLAY, () -> new ReplaySession(context, watch));
        } else if (request instanceof Request.Leave || request instanceof Request.HandOver) {
            tellSession(request);
            end();
            status.ending = null;
        } else {
            return false;
        }
        return true;
    }

    private boolean serve(Request request) {
        if (request instanceof Request.Volunteer offer) {
            volunteer = offer;
            tellSession(offer);
        } else if (request instanceof Request.Browse wish) {
            browse(wish.on());
        } else if (request instanceof Request.ListReplays) {
            shelve(ReplayFolder::flush);
        } else if (request instanceof Request.KeepReplay keep) {
            shelve(replays -> replays.keep(keep.file(), keep.keep()));
        } else if (request instanceof Request.RenameReplay rename) {
            shelve(replays -> replays.rename(rename.file(), rename.name()));
        } else if (request instanceof Request.DeleteReplay delete) {
            shelve(replays -> replays.delete(delete.file()));
        } else if (request instanceof Request.CapReplays cap) {
            shelve(replays -> replays.cap(cap.bytes()));
        } else {
            return false;
        }
        return true;
    }

    private void begin(Status.Kind kind, Supplier<Session> opening) {
        end();
        status.kind = kind;
        status.phase = Status.Phase.CONNECTING;
        if (kind != Status.Kind.BACKDROP) {
            status.ending = null;
        }
        try {
            session = opening.get();
            tellSession(volunteer);
        } catch (UserError e) {
            Ending.Reason reason = kind == Status.Kind.HOST ? Ending.Reason.CANNOT_LISTEN : Ending.Reason.BAD_DATA;
            fail(new Ending(reason, Objects.toString(e.getMessage())));
        }
    }

    private void tellSession(Request request) {
        Session running = session;
        if (running != null) {
            running.handle(request);
        }
    }

    private void checkEnding(Session running) {
        Ending ending = running.ending();
        if (ending != null) {
            fail(ending);
        }
    }

    private void fail(Ending ending) {
        LOG.debug("The session ended: {}", ending);
        end();
        status.ending = ending;
    }

    private void end() {
        Session running = session;
        if (running != null) {
            running.close();
            lastSummary = summary().orElse(null);
            session = null;
        }
        status.phase = Status.Phase.IDLE;
        status.kind = Status.Kind.NONE;
        status.note = "";
        status.paused = false;
        status.slot = Config.NOBODY;
        status.serverName = "";
        status.successor = "";
        status.changingHost = false;
        status.mayGoOnAlone = false;
        status.addresses = List.of();
        status.people = List.of();
        status.id = Config.NOBODY;
        status.lobby = Lobby.NONE;
        status.hostMap = null;
        status.hostData = null;
    }

    private void browse(boolean on) {
        if (!on && browser != null) {
            browser.close();
            browser = null;
            status.games = List.of();
        } else if (on && browser == null) {
            warnOfFailure(() -> browser = new LanBrowser(context.network(), context.clock(), Version.current()));
        }
    }

    private void shelve(Consumer<ReplayFolder> change) {
        ReplayFolder replays = context.replays();
        if (replays != null) {
            warnOfFailure(() -> change.accept(replays));
            status.shelf = replays.list();
        }
    }

    private void warnOfFailure(Runnable action) {
        try {
            action.run();
        } catch (UserError e) {
            LOG.warn("{}", e.getMessage());
            context.bus().emit(Topics.SESSION_CHAT, ChatLine.warning(Objects.toString(e.getMessage())));
        }
    }
}
