package sirocco.ai;

import java.util.List;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Patches;
import sirocco.ai.ground.SightRanges;
import sirocco.ai.ground.WalkableSurvey;
import sirocco.core.bus.EventBus;
import sirocco.core.level.Level;
import sirocco.core.math.Vec;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;

/** Everywhere that a player can go in a level. It is immutable, so any number of matches and threads may share it. */
public final class Navigation {
    final Patches patches;
    final SightRanges outlooks;

    private Navigation(Level level, EventBus bus) {
        Lattice lattice = WalkableSurvey.of(level, bus);
        int[] homes = level.spawns().stream()
                .mapToInt(spawn -> lattice.cellAt(new Vec().set(spawn.x(), spawn.y(), spawn.z())))
                .filter(cell -> cell != Lattice.NONE)
                .toArray();
        patches = new Patches(lattice, homes);
        outlooks = new SightRanges(patches, bus);
    }

    /** Surveys the level with a subsystem that answers rays and sweeps in it, with its fixtures broken. */
    public static Navigation of(Level level, Subsystem physics) {
        EventBus bus = EventBus.forLogic();
        try (Registry running = Registry.start(bus, 0, List.of(physics))) {
            return new Navigation(level, bus);
        }
    }

    /** The places to stand and the ways between them, for tools that measure and draw. */
    public Patches patches() {
        return patches;
    }
}
