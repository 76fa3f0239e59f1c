package sirocco.ai.bot;

import java.util.List;
import java.util.stream.IntStream;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.PathFinder;
import sirocco.core.bus.EventBus;
import sirocco.core.content.FixtureTuning;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.level.Level;
import sirocco.core.match.Match;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;

/** What the bots of a match ask about its fixtures as they stand now: what bars a cell, what is shut, and what burns. */
final class FixtureWatch implements PathFinder.Links {
    /** The first {@link #fires} of these are burning. */
    final int[] burning;

    int fires;

    private final MatchState state;
    private final Lattice lattice;
    private final EventBus bus;
    private final List<Fixture> fixtures;
    private final Bounds[] boxes;
    private final int[] explosives;
    private final Ray ray = new Ray();

    FixtureWatch(Match match, Lattice lattice, EventBus bus) {
        Level level = match.setup.level();
        this.state = match.state;
        this.lattice = lattice;
        this.bus = bus;
        fixtures = level.fixtures();
        boxes = fixtures.stream().map(fixture -> fixture.bounds(level)).toArray(Bounds[]::new);
        explosives = IntStream.range(0, boxes.length)
                .filter(index -> FixtureTuning.explodes(fixtures.get(index).kind()))
                .toArray();
        burning = new int[explosives.length];
        ray.mask = Brush.BODIES;
    }

    @Override
    public boolean isOpen(int cell) {
        return standingIn(cell) == Fixture.NONE;
    }

    /** The first fixture that still bars a cell, or none. */
    int standingIn(int cell) {
        for (int fixture : lattice.barriers(cell)) {
            if (state.fixture(fixture).phase() != FixturePhase.BROKEN) {
                return fixture;
            }
        }
        return Fixture.NONE;
    }

    /** The shut door that someone would walk into along a yaw, or none. */
    int doorAhead(Vec chest, int yaw, int reach) {
        if (fixtures.isEmpty()) {
            return Fixture.NONE;
        }
        ray.origin.set(chest);
        ray.direction.look(yaw, 0);
        ray.range = reach;
        int met = bus.ask(Topics.PHYSICS_RAY, ray).fixture;
        return met != Fixture.NONE && kind(met) == Fixture.Kind.DOOR ? met : Fixture.NONE;
    }

    void listFires() {
        fires = 0;
        for (int index : explosives) {
            if (state.fixture(index).phase() == FixturePhase.BURNING) {
                burning[fires++] = index;
            }
        }
    }

    Fixture.Kind kind(int index) {
        return fixtures.get(index).kind();
    }

    Bounds box(int index) {
        return boxes[index];
    }
}
