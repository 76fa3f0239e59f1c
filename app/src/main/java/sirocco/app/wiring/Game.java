package sirocco.app.wiring;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.loop.Clock;
import sirocco.core.loop.Loop;
import sirocco.core.math.Fixed;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.vocabulary.Topics;
import sirocco.net.NetSubsystem;
import sirocco.physics.CollisionWorld;
import sirocco.physics.PhysicsSubsystem;
import sirocco.world.WorldSubsystem;

/** The presentation's side of the seam, running: {@code net}, the level's answers, and whatever shows or plays it. */
public final class Game implements AutoCloseable {
    /** What the level's queries are answered from until a match begins. */
    private static final Level NOWHERE =
            new Level(new Bounds(0, 0, 0, Fixed.ONE, Fixed.ONE, Fixed.ONE), List.of(), List.of(), List.of(), List.of());

    private final EventBus bus;
    private final NetSubsystem net;
    private final Registry registry;
    private final Loop loop;

    public Game(Simulations simulations, Clock clock, NetSubsystem net, List<? extends Subsystem> others) {
        this(EventBus.forPresentation(), simulations, clock, net, others);
    }

    /** On a bus that {@code net} has been opened with. */
    public Game(
            EventBus bus, Simulations simulations, Clock clock, NetSubsystem net, List<? extends Subsystem> others) {
        this.bus = bus;
        List<Subsystem> subsystems = new ArrayList<>(others);
        subsystems.add(net);
        subsystems.add(new WorldSubsystem(NOWHERE));
        subsystems.add(new PhysicsSubsystem(CollisionWorld.of(NOWHERE), simulations::collision));
        this.net = net;
        this.registry = Registry.start(bus, Config.CAPTURE_SEED, subsystems);
        this.loop = new Loop(clock, registry);
    }

    public EventBus bus() {
        return bus;
    }

    public void request(Request request) {
        bus.emit(Topics.SESSION_REQUEST, request);
    }

    public Status status() {
        return net.status();
    }

    /** Runs one frame. Without {@code draw} it leaves out the rendering, to pass time quickly. */
    public void frame(boolean draw) {
        loop.frame(draw);
    }

    /** The session ends first, so that the others hear its last report. */
    @Override
    public void close() {
        try {
            net.stop();
        } finally {
            registry.close();
        }
    }
}
