package sirocco.physics;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.HitShapes;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.match.Match;
import sirocco.core.match.OldBehaviour;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;

/** Connects the physics queries to the classes that answer them. */
public final class PhysicsSubsystem implements Subsystem {
    private final @Nullable PlayerBodies crowd;
    private final Function<Level, CollisionWorld> worlds;
    private final boolean stiffBodies;
    private final PhaseLookup phases;
    private Tracers tracers;

    /** All that depends on the level. */
    private record Tracers(CollisionWorld world, RayCaster rays, Sweeper sweeper, Bouncer bouncer) {
        static Tracers in(CollisionWorld world, PhaseLookup phases, @Nullable PlayerBodies crowd) {
            Sweeper sweeper = new Sweeper(world, phases, crowd);
            return new Tracers(world, new RayCaster(world, phases), sweeper, new Bouncer(sweeper));
        }
    }

    /** For a simulation: the level and the match's players. */
    public PhysicsSubsystem(CollisionWorld world, Match match) {
        stiffBodies = match.setup.logic().keeps(OldBehaviour.HITS_STIFF_BODIES);
        crowd = new PlayerBodies(match.state, stiffBodies);
        worlds = CollisionWorld::of;
        phases = new PhaseLookup(FixturePhase.WHOLE);
        phases.follow(match.state);
        tracers = Tracers.in(world, phases, crowd);
    }

    /**
     * For a presentation: rays, sweeps and flights meet the level alone, and nothing is written. When a
     * match begins on another level, it moves there. Fixtures are as the last frame showed them, and whole before any.
     */
    public PhysicsSubsystem(CollisionWorld world) {
        this(world, CollisionWorld::of);
    }

    /** The same, with a source of worlds that others share. */
    public PhysicsSubsystem(CollisionWorld world, Function<Level, CollisionWorld> worlds) {
        this(world, worlds, FixturePhase.WHOLE);
    }

    private PhysicsSubsystem(CollisionWorld world, Function<Level, CollisionWorld> worlds, FixturePhase assumed) {
        this.worlds = worlds;
        phases = new PhaseLookup(assumed);
        crowd = null;
        tracers = Tracers.in(world, phases, null);
        stiffBodies = false;
    }

    /** For the bots' survey, which must find every way that can ever be open. */
    public static PhysicsSubsystem withFixturesBroken(CollisionWorld world) {
        return new PhysicsSubsystem(world, CollisionWorld::of, FixturePhase.BROKEN);
    }

    @Override
    public String id() {
        return "physics";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.PHYSICS_RAY, ray -> tracers.rays().cast(ray));
        context.answer(Topics.PHYSICS_SWEEP, sweep -> tracers.sweeper().sweep(sweep));
        context.answer(Topics.PHYSICS_FLIGHT, ball -> tracers.bouncer().fly(ball));
        if (crowd == null) {
            context.on(Topics.MATCH_BEGIN, setup -> moveTo(setup.level()));
            context.on(Topics.MATCH_FRAME, frame -> phases.follow(frame.fixtureState()));
        } else {
            context.answer(
                    Topics.PHYSICS_BODIES,
                    new BodyCaster(crowd, stiffBodies ? HitShapes.stiff() : HitShapes.striding())::cast);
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

    private void moveTo(Level level) {
        if (!level.equals(tracers.world().level)) {
            tracers = Tracers.in(worlds.apply(level), phases, null);
        }
    }
}
