package sirocco.baseline.street;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;

/** How the layout plays, told by the lives of bots in a team deathmatch. */
class PaceTest {
    private static final int SECONDS = 120;
    private static final int TICKS_BETWEEN_LOOKS = 12;

    /** Seconds from each spawn until an enemy first came into view, and until the first shot or wound. */
    private final List<Double> untilSight = new ArrayList<>();

    private final List<Double> untilFight = new ArrayList<>();

    @Test
    void enemiesMeetSoonAfterSpawningButNotAtOnce() {
        play(1);
        assertThat(untilFight).hasSizeGreaterThan(50);
        assertThat(median(untilSight)).isBetween(3.0, 10.0);
        assertThat(median(untilFight)).isBetween(5.0, 15.0);
    }

    private void play(long seed) {
        MatchResources arena = new Simulations().arena(null);
        MatchOptions options = new MatchOptions(
                OptionalLong.of(seed), MatchRules.unlimited(Mode.TDM), Config.MAX_PLAYERS, Difficulty.NORMAL);
        Map<Integer, Integer> unseen = new HashMap<>();
        Map<Integer, Integer> unhurt = new HashMap<>();
        try (BotMatch match = new BotMatch(arena, options, null)) {
            MatchState state = match.simulation().state();
            EventBus bus = match.simulation().bus();
            bus.on(Topics.PLAYER_SPAWN, spawn -> {
                unseen.put(spawn.actor, state.tick());
                unhurt.put(spawn.actor, state.tick());
            });
            bus.on(Topics.WEAPON_FIRE, shot -> note(unhurt.remove(shot.actor), state, untilFight));
            bus.on(Topics.DAMAGE_DEALT, wound -> note(unhurt.remove(wound.victim), state, untilFight));
            while (state.tick() < SECONDS * Config.TICK_RATE) {
                match.step();
                for (PlayerRow player : state.players) {
                    if (state.tick() % TICKS_BETWEEN_LOOKS == 0
                            && unseen.containsKey(player.slot)
                            && hasEnemyInView(player, state, bus)) {
                        note(unseen.remove(player.slot), state, untilSight);
                    }
                }
            }
        }
    }

    private static boolean hasEnemyInView(PlayerRow player, MatchState state, EventBus bus) {
        Ray sight = new Ray();
        sight.mask = Brush.SIGHT;
        return state.players.stream()
                .filter(other -> other.alive() && other.team() != player.team())
                .anyMatch(enemy ->
                        !bus.ask(Topics.PHYSICS_RAY, sight.between(player.eye(new Vec()), enemy.eye(new Vec()))).hit);
    }

    private static void note(@Nullable Integer born, MatchState state, List<Double> waits) {
        if (born != null) {
            waits.add((double) (state.tick() - born) / Config.TICK_RATE);
        }
    }

    private static double median(List<Double> values) {
        return values.stream().sorted().toList().get(values.size() / 2);
    }
}
