package sirocco.tools.bench;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.input.Loadout;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Loop;
import sirocco.core.registry.Registry;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Controls;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.transport.SimulatedLan;

/** One player's game at a {@link LanParty}: the real {@code net} subsystem, with a script at the controls. */
public final class BenchClient implements AutoCloseable {
    public final EventBus bus = EventBus.forLogic();
    public final SimulatedLan.Computer computer;
    public final NetSubsystem net;
    public final Status status;

    private final Clock clock;
    private final Registry registry;
    private final Loop loop;
    private final long frameNanos;
    private Consumer<Controls> hands = controls -> {};
    private @Nullable Snapshot snapshot;
    private long frameDueAt;
    private boolean frozen;

    BenchClient(
            MatchResources arena,
            Clock clock,
            SimulatedLan.Computer computer,
            int framesPerSecond,
            @Nullable Path home) {
        this.clock = clock;
        this.computer = computer;
        net = NetSubsystem.stepped(arena, clock, home, computer);
        status = net.status();
        registry = Registry.start(bus, 0, List.of(net));
        loop = new Loop(clock, registry);
        frameNanos = Clock.NANOS_PER_SECOND / framesPerSecond;
        frameDueAt = clock.nanos();
        bus.on(Topics.MATCH_FRAME, frame -> snapshot = frame);
        bus.answer(Topics.INPUT_CONTROLS, controls -> hands.accept(controls));
    }

    public BenchClient ask(Request request) {
        net.request(request);
        return this;
    }

    public BenchClient join(String address, String name) {
        return ask(new Request.Join(address, "", Request.Join.ANY_MATCH, false, new Profile(name, Loadout.DEFAULT)));
    }

    /** Puts a script at the controls. */
    public BenchClient playedBy(Consumer<Controls> script) {
        hands = script;
        return this;
    }

    public boolean playing() {
        return status.phase == Status.Phase.PLAYING;
    }

    /** The last frame that it showed. */
    public Snapshot snapshot() {
        return Objects.requireNonNull(snapshot, "Nothing has been shown yet");
    }

    /** Stops or resumes its frames, as loading or a dragged window does. */
    public void freeze(boolean on) {
        frozen = on;
    }

    @Override
    public void close() {
        frozen = true;
        registry.close();
    }

    void frameIfDue() {
        long now = clock.nanos();
        if (!frozen && now >= frameDueAt) {
            frameDueAt = Math.max(frameDueAt + frameNanos, now);
            loop.frame();
        }
    }
}
