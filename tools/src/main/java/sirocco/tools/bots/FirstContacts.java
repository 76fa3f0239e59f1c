package sirocco.tools.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;

/** Times each life from its spawn to its first contact: the first shot that it fires, or the first wound that it takes. */
final class FirstContacts {
    private static final int MET = -1;

    /** In ticks. */
    final List<Integer> waits = new ArrayList<>();

    private final int[] spawnedAt = new int[Config.MAX_PLAYERS];

    void listenTo(EventBus bus, MatchState state) {
        Arrays.fill(spawnedAt, MET);
        bus.on(Topics.PLAYER_SPAWN, spawn -> spawnedAt[spawn.actor] = state.tick());
        bus.on(Topics.WEAPON_FIRE, shot -> meet(shot.actor, state));
        bus.on(Topics.DAMAGE_DEALT, wound -> meet(wound.victim, state));
    }

    private void meet(int slot, MatchState state) {
        if (spawnedAt[slot] != MET) {
            waits.add(state.tick() - spawnedAt[slot]);
            spawnedAt[slot] = MET;
        }
    }
}
