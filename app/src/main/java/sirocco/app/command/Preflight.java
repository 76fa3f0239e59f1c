package sirocco.app.command;

import java.util.List;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.ScriptedPlayer;
import sirocco.app.wiring.Simulations;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.server.PortBinder;

/** Finds what would make a session fail before the window loads, so that nobody waits to hear of a typing mistake. */
final class Preflight {
    private static final long POLL_NANOS = 10_000_000;

    private Preflight() {}

    /** Throws the {@link UserError} that the request would end in. */
    static void check(@Nullable Request request, Simulations simulations, MatchResources arena) {
        if (request instanceof Request.Watch watch) {
            Replay.read(watch.file(), arena);
        } else if (request instanceof Request.Host host) {
            PortBinder.rehearse(host.hosting());
        } else if (request instanceof Request.Join join) {
            lookIn(join, simulations, arena);
        }
    }

    /** Visits as a spectator, which takes no slot and puts no soldier in the match. */
    private static void lookIn(Request.Join join, Simulations simulations, MatchResources arena) {
        NetSubsystem net = NetSubsystem.threaded(arena, Clock.SYSTEM, null);
        try (Game game = new Game(simulations, arena.level(), Clock.SYSTEM, net, List.of(new ScriptedPlayer()))) {
            game.request(new Request.Join(join.address(), join.password(), join.match(), true, join.player()));
            do {
                game.frame(false);
                LockSupport.parkNanos(POLL_NANOS);
            } while (game.status().phase == Status.Phase.CONNECTING);
            Ending ending = game.status().ending;
            // With every spectator's place taken there may still be a slot to play in.
            if (ending != null && (join.spectate() || ending.reason() != Ending.Reason.FULL)) {
                throw new UserError(ending.message());
            }
        }
    }
}
