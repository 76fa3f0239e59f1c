package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.management.ThreadMXBean;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Cause;
import sirocco.core.input.Input;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Buff;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

class BrawlTest {
    @ParameterizedTest
    @ValueSource(strings = {"tdm", "ffa", "dom"})
    void nothingLivesOutsideTheStateAndItsBooksBalance(Mode mode) {
        Bout bout =
                play(new Brawl(mode, 40 + List.of(Mode.TDM, Mode.FFA, Mode.DOM).indexOf(mode), "[]"), 40);

        assertThat(bout.hurts).extracting(Bout.Hurt::cause).contains(Cause.BULLET, Cause.GRENADE, Cause.SKILL);
        assertThat(bout.hurts).filteredOn(Bout.Hurt::killed).hasSizeGreaterThan(10);
    }

    /** With short rounds and long arms, so that keys pressed at random plant, defuse and capture. */
    @ParameterizedTest
    @CsvSource({"snd, 44, PLANTED DEFUSED EXPLODED", "ctf, 48, TAKEN DROPPED RETURNED CAPTURED", "gun, 44, ''"})
    void theSameHoldsWithBombsFlagsAndALadder(Mode mode, int seed, String deeds) {
        String quick = """
                [{ "format": 2, "mode_id": "snd", "countdown": 0, "round_break": 100,
                   "bomb": { "round": 9000, "plant": 20, "defuse": 20, "fuse": 2000, "reach": 500 } },
                 { "format": 2, "mode_id": "ctf", "respawn": 500,
                   "flags": { "reach": 300, "return": 1000, "needs_own_flag": false } }]""";
        Set<String> seen = new TreeSet<>();
        Brawl brawl = new Brawl(mode, seed, quick);
        Bout bout = new Bout(brawl.simulation());
        bout.simulation.bus().on(Topics.OBJECTIVE_CHANGED, change -> seen.add(change.kind.name()));

        play(brawl, bout, 30);

        assertThat(seen).containsAll(deeds.isEmpty() ? List.of() : List.of(deeds.split(" ")));
        assertThat(bout.hurts).filteredOn(Bout.Hurt::killed).hasSizeGreaterThan(10);
    }

    /** Every number of the built-in data is pushed to the least or the most that its schema allows, by lot. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void dataAtItsLimitsStillPlays(int seed) throws IOException {
        Bout bout = play(
                new Brawl(Mode.of(DataFiles.builtIn().modes().get(seed % 3)), seed, new Extremes(seed).data()), 10);

        assertThat(bout.shots).isNotEmpty();
        assertThat(bout.hurts).allMatch(hurt -> hurt.amount() >= 0 && hurt.absorbed() >= 0);
    }

    @Tag("soak")
    @Test
    void theSameHoldsForHalfAnHour() {
        for (int seed = 0; seed < 15; seed++) {
            play(new Brawl(Mode.of(DataFiles.builtIn().modes().get(seed % 3)), seed, "[]"), 120);
        }
    }

    @Tag("soak")
    @Test
    void manyMoreExtremesStillPlay() throws IOException {
        for (int seed = 10; seed < 130; seed++) {
            play(new Brawl(Mode.of(DataFiles.builtIn().modes().get(seed % 3)), seed, new Extremes(seed).data()), 10);
        }
    }

    @Test
    void aWarmTickAllocatesNothing() {
        Brawl brawl = new Brawl(Mode.DOM, 5, "[]");
        Simulation simulation = brawl.simulation();
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        int allocatingTicks = 0;
        for (int tick = -6000; tick < 6000; tick++) {
            SealedTick next = brawl.next(simulation.state(), false);
            long before = threads.getCurrentThreadAllocatedBytes();
            simulation.advance(next);
            allocatingTicks += tick >= 0 && threads.getCurrentThreadAllocatedBytes() > before ? 1 : 0;
        }

        // The JVM itself allocates when it first links a call or replaces compiled code.
        assertThat(allocatingTicks).isLessThan(6);
    }

    @Test
    void aPredictionMatchesTheServerForTheLocalPlayerAndHurtsNobody() {
        FiringRange range = new FiringRange().wall(Surface.WOOD, 2500, 90);
        Bout server = range.open();
        Bout client = range.open();
        Fighter player = server.shooter(FiringRange.RIFLE);
        Fighter target = server.enemy(0, 4000);
        player.aimAt(target, Fighter.CHEST);
        client.state.copyFrom(server.state);
        int[] actions = {
            Input.SECOND_SKILL,
            Input.NO_ACTION,
            Input.RELOAD,
            Input.NO_ACTION,
            Input.FIRST_SKILL,
            Input.SMOKE,
            Input.SWAP
        };
        for (int tick = 0; tick < 120 * actions.length; tick++) {
            player.move = tick > 200 ? Input.FORWARD : Input.STILL;
            player.release(Input.FIRE).hold(tick % 120 > 100 ? Input.FIRE : 0);
            int action = tick % 120 == 0 ? actions[tick / 120] : Input.NO_ACTION;
            player.act(action);
            client.simulation.predict(player.slot, player.row.input());
        }

        PlayerRow guess = client.state.player(player.slot);
        assertThat(Body.values()).allMatch(field -> guess.body.get(field) == player.row.body.get(field));
        assertThat(Arms.values())
                .allMatch(field -> field == Arms.LAST_HIT || guess.arms.get(field) == player.get(field));
        assertThat(client.shots).isNotEmpty().usingRecursiveComparison().isEqualTo(server.shots);
        assertThat(client.holes).isNotEmpty().usingRecursiveComparison().isEqualTo(server.holes);
        assertThat(server.hurts).isNotEmpty();
        assertThat(client.hurts).isEmpty();
    }

    /** A second simulation is given the state before each tick, having just been led astray by a prediction. */
    private static Bout play(Brawl brawl, int seconds) {
        return play(brawl, new Bout(brawl.simulation()), seconds);
    }

    private static Bout play(Brawl brawl, Bout bout, int seconds) {
        Simulation twin = brawl.simulation();
        for (int tick = 0; tick < seconds * Config.TICK_RATE; tick++) {
            SealedTick next = brawl.next(bout.state, true);
            twin.predict(tick % Config.MAX_PLAYERS, next.inputs[0]);
            twin.state().copyFrom(bout.state);
            twin.advance(next);
            bout.simulation.advance(next);
            assertThat(twin.state().firstDifference(bout.state)).isEmpty();
            if (tick % 16 == 0) {
                bout.state.players.stream()
                        .filter(PlayerRow::alive)
                        .forEach(player -> checkBooks(player, bout.content));
            }
        }
        return bout;
    }

    private static void checkBooks(PlayerRow player, Content content) {
        Weapon weapon = content.weapon(player.arms.get(Arms.WEAPON));
        assertThat(player.vitals.get(Vitals.HEALTH))
                .isBetween(1, content.tuning().life().health());
        assertThat(player.arms.get(Arms.MAGAZINE)).isBetween(0, weapon.magazine());
        assertThat(player.arms.get(Arms.RESERVE)).isBetween(0, weapon.reserve());
        assertThat(player.arms.get(Arms.FRAGS)).isNotNegative();
        assertThat(player.score.get(Score.HITS)).isBetween(0, player.score.get(Score.SHOTS));
        assertThat(player.arms.is(Arms.CASTING)).isEqualTo(Activity.of(player) == Activity.CAST);
        assertThat(player.vitals.get(Vitals.SHIELD))
                .isEqualTo(player.buffs.stream()
                        .mapToInt(buff -> buff.get(Buff.POINTS))
                        .sum());
    }
}
