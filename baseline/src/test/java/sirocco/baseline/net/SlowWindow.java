package sirocco.baseline.net;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.EventBus;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan;
import sirocco.tools.bench.LanParty;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.PlayerControls;
import sirocco.ui.settings.Settings;

/** A game as it is wired in a window, with the real controls, whose renderer loads until the test says that it is done. */
final class SlowWindow implements AutoCloseable {
    private static final long FRAME_NANOS = 20_000_000;

    final EventBus bus = EventBus.forLogic();
    final SimulatedLan.Computer computer;
    final NetSubsystem net;
    final Status status;
    final List<MatchSetup> begun = new ArrayList<>();
    Snapshot snapshot;
    boolean loaded;

    private final LanParty party;
    private Game game;
    private long frameDueAt;

    /** It connects before it has anything to show, as the game does. */
    SlowWindow(LanParty party, MatchResources resources, Path home, Request request) {
        this.party = party;
        computer = party.lan.attach(Party.NEAR);
        net = NetSubsystem.stepped(resources, party.clock, home, computer);
        status = net.status();
        net.openForWindow(bus);
        net.request(request);
        party.runUntil(net::connect, 5);
    }

    /** Opens the window. */
    SlowWindow open() {
        Settings settings = Settings.defaults();
        PlayerControls controls = new PlayerControls(settings, new Bindings(settings), bus);
        bus.answer(Topics.INPUT_CONTROLS, controls::fill);
        bus.answer(Topics.RENDER_READY, readiness -> readiness.ready = loaded);
        bus.on(Topics.PLAYER_SPAWN, controls::spawned);
        bus.on(Topics.MATCH_FRAME, controls::watch);
        bus.on(Topics.MATCH_FRAME, frame -> snapshot = frame);
        bus.on(Topics.MATCH_BEGIN, setup -> {
            controls.beginMatch();
            begun.add(setup);
            loaded = false;
        });
        game = new Game(bus, new Simulations(), party.clock, net, List.of());
        return this;
    }

    /** Runs the party, and this game with it. */
    void run(double seconds) {
        party.runUntil(this::frameIfDue, seconds);
    }

    int tick() {
        return net.summary().orElseThrow().ticks();
    }

    @Override
    public void close() {
        if (game != null) {
            game.close();
        }
        net.stop();
    }

    private boolean frameIfDue() {
        if (party.clock.nanos() >= frameDueAt) {
            frameDueAt = party.clock.nanos() + FRAME_NANOS;
            game.frame(false);
        }
        return false;
    }
}
