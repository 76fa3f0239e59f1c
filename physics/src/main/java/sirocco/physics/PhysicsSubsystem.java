package sirocco.physics;

import org.jspecify.annotations.Nullable;
import sirocco.core.match.Match;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Connects the physics queries to the classes that answer them. */
public final class PhysicsSubsystem implements Subsystem {
    private final CollisionWorld world;
    private final @Nullable Crowd crowd;

    /** For a simulation: the level and the match's players. */
    public PhysicsSubsystem(CollisionWorld world, Match match) {
        this.world = world;
        this.crowd = new Crowd(match.state);
    }

    /** For a presentation or a survey: rays, sweeps and flights meet the level alone, and nothing is written. */
    public PhysicsSubsystem(CollisionWorld world) {
        this.world = world;
        this.crowd = null;
    }

    @Override
    public String id() {
        return "physics";
    }

    @Override
    public void start(Context context) {
        Sweeper sweeper = new Sweeper(world, crowd);
        context.answer(Topics.PHYSICS_RAY, new RayCaster(world)::cast);
        context.answer(Topics.PHYSICS_SWEEP, sweeper::sweep);
        context.answer(Topics.PHYSICS_FLIGHT, new Bouncer(sweeper)::fly);
        if (crowd != null) {
            context.answer(Topics.PHYSICS_BODIES, new BodyCaster(crowd)::cast);
            context.answer(Topics.PHYSICS_OVERLAP, new OverlapFinder(crowd)::find);
            context.on(Topics.PLAYER_SPAWN, spawn -> crowd.forgetPlaces());
        }
    }

    @Override
    public void beginTick() {
        if (crowd != null) {
            crowd.beginTick();
        }
    }
}
