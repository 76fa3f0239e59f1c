package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.box;
import static sirocco.ai.BotYard.marker;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.PingKind;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.WaveStatus;
import sirocco.core.vocabulary.Topics;

/** The shop stands in the south of the yard, and enemies come in at the north, behind a wall. */
class WaveBotsTest {
    private static final Level LEVEL = BotYard.of(
                    "survival",
                    1,
                    List.of(marker(Marker.Role.SHOP, 0, 1800, -1), marker(Marker.Role.ENEMY_ENTRY, 0, -2200, -1)),
                    box(-600, 0, -1700, 600, 400, -1600))
            .match
            .setup
            .level();

    private static final String RIFLEMAN = "\"fights\": \"skirmish\", \"weapon\": 1001";

    /** The first wave is one enemy, who can hardly hurt or be killed. */
    private static BotYard against(String enemy, int firstBreak) {
        Content content = DataFiles.parse("""
                { "format": 2, "mode_id": "survival", "survival": {
                  "waves": { "first_break": %d, "size": 1, "more_per_defender": 0 }, "shop": { "start_points": 2100 },
                  "enemies": [ { "name": "Foe", "look": "soldier", "health": 10000, "damage": 1, "loot": 0, "weight": 1, %s } ] } }
                """.formatted(firstBreak, enemy));
        return new BotYard(
                new MatchSetup(3, MatchRules.unlimited(Mode.SURVIVAL), content, LEVEL),
                BotOptions.of(Difficulty.NORMAL));
    }

    private static PlayerRow enemy(BotYard yard) {
        yard.secondsUntil(() -> WaveStatus.enemiesInPlay(yard.state) > 0, 30);
        return yard.state.players.stream()
                .filter(row -> row.enemy() && row.alive())
                .findFirst()
                .orElseThrow();
    }

    private static double metres(PlayerRow one, PlayerRow other) {
        return (double) BotWorld.distance(one.position(new Vec()), other.position(new Vec())) / Fixed.ONE;
    }

    /** How an enemy fought someone who stood still for 20 s. */
    private record Fight(double nearest, int shots, int grenades) {}

    private static Fight fight(String enemy) {
        BotYard yard = against(enemy, 100);
        PlayerRow defender = yard.dummy(0, 0, 1800, 0);
        PlayerRow foe = enemy(yard);
        int frags = foe.arms.get(Arms.FRAGS);
        double nearest = Double.MAX_VALUE;
        for (int tick = 0; tick < 20 * Config.TICK_RATE; tick++) {
            yard.step();
            nearest = Math.min(nearest, metres(foe, defender));
        }
        return new Fight(nearest, foe.score.get(Score.SHOTS), frags - foe.arms.get(Arms.FRAGS));
    }

    @Test
    void eachKindFindsADefenderItHasNeverSeenAndFightsInItsOwnWay() {
        Fight rusher = fight("\"fights\": \"rush\", \"weapon\": 1004");
        Fight heavy = fight("\"fights\": \"march\", \"weapon\": 1008");
        Fight marksman = fight("\"fights\": \"snipe\", \"weapon\": 1009");
        Fight grenadier = fight("\"fights\": \"bombard\", \"weapon\": 1010, \"frags\": 8");
        Fight rifleman = fight(RIFLEMAN);

        assertThat(rusher.nearest).isLessThan(2);
        assertThat(heavy.nearest).isBetween(2.0, 5.0);
        assertThat(marksman.nearest).isGreaterThan(16);
        assertThat(grenadier.nearest).isBetween(8.0, 25.0);
        assertThat(grenadier.grenades).isPositive();
        assertThat(List.of(rusher, heavy, marksman, rifleman))
                .allMatch(fight -> fight.shots > 0 && fight.grenades == 0);
    }

    @Test
    void aDefenderWalksToTheShopAndBuysTheBestThatItCanPayFor() {
        BotYard yard = against(RIFLEMAN, 20_000);
        PlayerRow bot = yard.bot(0, 2000, 0, 0);

        assertThat(yard.secondsUntil(() -> bot.score.is(Score.SPENT), 10)).isFinite();
        assertThat(BotYard.CONTENT.weapon(bot.arms.get(Arms.WEAPON)).name()).isEqualTo("Khamsin marksman");
    }

    @Test
    void defendersGatherRoundAPerson() {
        BotYard yard = against(RIFLEMAN, 60_000);
        PlayerRow person = yard.dummy(0, -2000, 0, 0);
        List<PlayerRow> bots = List.of(yard.bot(0, 100, 1800, 0), yard.bot(0, -100, 1800, 0));

        yard.secondsUntil(() -> false, 15);

        assertThat(bots).allMatch(bot -> metres(bot, person) < 6);
    }

    @Test
    void aBotThatIsDownTakesNoOrder() {
        BotYard yard = against("\"fights\": \"snipe\", \"weapon\": 1009", 100);
        PlayerRow person = yard.dummy(0, -1500, 1800, 0);
        PlayerRow fallen = yard.bot(0, -1000, 1800, 0);
        PlayerRow fit = yard.bot(0, 2000, 1800, 0);
        List<Integer> speakers = new ArrayList<>();
        yard.bus.on(Topics.PLAYER_PING, ping -> speakers.add(ping.actor));
        enemy(yard);
        yard.fell(fallen);

        yard.tick.commands.add(new Command.Ping(person.slot, PingKind.FOLLOW, 0, 0));
        yard.secondsUntil(() -> false, 1.5);

        assertThat(fallen.downed()).isTrue();
        assertThat(speakers).containsExactly(person.slot, fit.slot);
    }

    /** The yard that takes over is given the state and nothing else, as a new host is. */
    @Test
    void freshBotsTakeOverAWaveFromTheStateAloneAndRevive() {
        String marksman = "\"fights\": \"snipe\", \"weapon\": 1009";
        BotYard first = against(marksman, 100);
        PlayerRow person = first.dummy(0, -1500, 1800, 0);
        first.bot(0, 500, 1800, 0);
        int foe = enemy(first).slot;
        first.fell(person);
        assertThat(person.downed()).isTrue();

        BotYard second = against(marksman, 100);
        second.state.copyFrom(first.state);

        assertThat(second.secondsUntil(second.state.player(person.slot)::standing, 12))
                .isFinite();
        assertThat(second.secondsUntil(() -> second.state.player(foe).score.is(Score.SHOTS), 12))
                .isFinite();
    }
}
