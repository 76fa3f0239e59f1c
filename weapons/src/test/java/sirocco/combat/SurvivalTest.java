package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Ware;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.level.Marker;
import sirocco.core.level.Surface;
import sirocco.core.match.Mode;
import sirocco.core.match.ShopTerms;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.core.view.Standings;
import sirocco.core.vocabulary.Topics;

/** The shop stands at the origin, and enemies come in 60 m north of it, behind a wall. Nobody plays them. */
class SurvivalTest {
    private static final Mode QUICK = new Mode("quick");
    private static final String DATA = """
            { "format": 2, "mode_id": "quick", "based_on": "survival", "name": "Quick", "survival": {
              "waves": { "first_break": 2000, "break": 2000, "interval": 0, "patience": 50000 },
              "shop": { "start_points": 2000 } } }""";

    private final Bout bout = open(0);
    private final SurvivalNumbers numbers =
            bout.simulation.setup().mode().survival().orElseThrow();
    private final Fighter one = bout.friend(100, 0);
    private final Fighter other = bout.friend(-1000, 0);

    private static Bout open(int waves) {
        FiringRange range =
                new FiringRange().data(DATA).rules(QUICK, waves, 0, false).wall(Surface.CONCRETE, 4000, 100);
        range.block(Surface.CONCRETE, -300, 0, 2000, 300, 300, 2010);
        range.marker(Marker.Role.SHOP, 0, 0, 150, -1);
        for (int i = -6; i < 6; i++) {
            range.marker(Marker.Role.ENEMY_ENTRY, 200 * i, -6000, 0, -1);
        }
        return range.open();
    }

    private static List<PlayerRow> enemies(Bout bout) {
        return bout.state.players.stream()
                .filter(row -> row.enemy() && row.alive())
                .toList();
    }

    private static void awaitWave(Bout bout) {
        bout.runUntil(() -> !WaveStatus.inBreak(bout.state));
        bout.run(Config.MAX_PLAYERS);
    }

    /** Kills a whole wave, and returns the names of its enemies in the order in which they were met. */
    private static List<String> clearWave(Bout bout, Fighter killer) {
        awaitWave(bout);
        List<String> names = new ArrayList<>();
        bout.runUntil(() -> {
            for (PlayerRow enemy : enemies(bout)) {
                names.add(enemy.name());
                bout.cause(new Effect().of(Effect.Kind.DAMAGE, killer.slot, enemy.slot, Cause.SKILL, 40106, 30_000));
            }
            return WaveStatus.inBreak(bout.state);
        });
        return names;
    }

    private void shootDown(Fighter victim) {
        bout.cause(new Effect()
                        .of(Effect.Kind.DAMAGE, enemies(bout).get(0).slot, victim.slot, Cause.SKILL, 40106, 1000))
                .run(1);
    }

    private int ware(Ware.Goods goods, int weapon) {
        return IntStream.range(0, numbers.shop().wares().size())
                .filter(i -> numbers.shop().wares().get(i).sells() == goods
                        && numbers.shop().wares().get(i).weapon() == weapon)
                .findFirst()
                .orElseThrow();
    }

    private void buy(Fighter buyer, int ware) {
        bout.command(new Command.Buy(buyer.slot, ware)).run(1);
    }

    private int funds(Fighter player) {
        return ShopTerms.funds(numbers, bout.state, player.row);
    }

    @Test
    void wavesGrowAndEachNewKindComesInItsOwnWave() {
        List<List<String>> waves =
                Stream.generate(() -> clearWave(bout, one)).limit(5).toList();

        assertThat(waves).extracting(List::size).containsExactly(6, 9, 12, 14, 17);
        assertThat(waves.get(0)).containsOnly("Rifleman");
        List<String> later = List.of("Rusher", "Marksman", "Grenadier", "Heavy");
        for (int i = 0; i < later.size(); i++) {
            assertThat(waves.get(i)).doesNotContain(later.get(i));
            assertThat(waves.get(i + 1)).contains(later.get(i));
        }
        assertThat(bout.state.match.get(MatchField.ROUNDS)).isEqualTo(5);
    }

    @Test
    void enemiesComeAFewAtATimeWithoutJoiningAndLeaveEveryDefenderASlot() {
        List<Integer> joins = new ArrayList<>();
        bout.simulation.bus().on(Topics.PLAYER_JOIN, join -> joins.add(join.actor));
        awaitWave(bout);

        assertThat(enemies(bout)).hasSize(3).allMatch(enemy -> enemy.team() == SurvivalNumbers.ENEMIES);
        assertThat(WaveStatus.enemiesLeft(bout.state)).isEqualTo(6);
        assertThat(joins).isEmpty();
        assertThat(bout.state.players).filteredOn(row -> !row.present()).hasSize(2);
        assertThat(new Standings(bout.simulation.setup().mode()).rank(bout.state, Standings.EVERYONE))
                .isEqualTo(2);
    }

    @Test
    void aLostEnemyComesInAgainAndTheWaveIsNoShorterForIt() {
        awaitWave(bout);
        PlayerRow lost = enemies(bout).get(0);

        assertThat(bout.runUntil(() -> !lost.alive())).isGreaterThan(Config.ticks(49_000));
        assertThat(WaveStatus.enemiesLeft(bout.state)).isEqualTo(6);
    }

    @Test
    void anEnemysBlowIsScaledAndItDropsNoGun() {
        awaitWave(bout);
        int enemy = enemies(bout).get(0).slot;
        bout.cause(new Effect().of(Effect.Kind.DAMAGE, enemy, one.slot, Cause.SKILL, 40106, 100))
                .run(1);
        assertThat(one.health()).isEqualTo(100 - numbers.enemies().get(0).damage());

        clearWave(bout, one);
        assertThat(bout.state.droppedGuns).noneMatch(row -> row.is(DroppedGun.WEAPON));
    }

    @Test
    void aDefenderWhoIsDownCrawlsWithASidearmAndCannotBeHurt() {
        awaitWave(bout);
        shootDown(one);
        shootDown(one);
        one.act(Input.PRIMARY).tap(Input.GRENADE).tap(Input.JUMP);
        bout.runMillis(1000);
        one.move = Input.FORWARD;
        bout.runMillis(1000);

        assertThat(one.row.downed()).isTrue();
        assertThat(one.row.body.get(Body.PRONE)).isEqualTo(Fixed.ONE);
        assertThat(one.north()).isBetween(50, 110);
        assertThat(one.get(Arms.WEAPON)).isEqualTo(FiringRange.PISTOL);
        assertThat(one.get(Arms.FRAGS)).isEqualTo(2);
        assertThat(one.get(Score.DEATHS)).isZero();
    }

    @Test
    void holdingUseBesideThemRevivesAndStandingByDoesNot() {
        awaitWave(bout);
        shootDown(one);
        other.moveTo(0, 0);
        bout.runMillis(4000);
        assertThat(one.row.downed()).isTrue();

        other.use(true);
        assertThat(bout.runUntil(one.row::standing)).isEqualTo(numbers.down().reviveTicks());
        bout.runMillis(1000);
        assertThat(one.health()).isGreaterThanOrEqualTo(60);
        assertThat(one.get(Arms.WEAPON)).isEqualTo(FiringRange.SMG);
        assertThat(one.row.body.get(Body.PRONE)).isZero();
        assertThat(other.get(Score.REVIVES)).isEqualTo(1);
        assertThat(other.get(Score.POINTS)).isEqualTo(150);
    }

    @Test
    void nobodyIsRevivedThroughAWall() {
        awaitWave(bout);
        shootDown(one.moveTo(0, 1955));

        other.moveTo(0, 2055).use(true);
        bout.runMillis(4000);
        assertThat(one.row.downed()).isTrue();
        other.moveTo(100, 1955);
        bout.runMillis(4000);
        assertThat(one.row.standing()).isTrue();
    }

    @Test
    void whoBleedsOutWaitsForTheEndOfTheWaveAndWhoIsDownThenGetsUp() {
        Fighter third = bout.friend(1000, 0);
        buy(one, ware(Ware.Goods.WEAPON, FiringRange.RIFLE));
        awaitWave(bout);
        shootDown(one);
        other.use(true);
        assertThat(bout.runUntil(() -> !one.row.alive()))
                .isEqualTo(numbers.down().bleedOutTicks());
        assertThat(bout.hurts).last().extracting(Bout.Hurt::cause).isEqualTo(Cause.BLEEDING);
        shootDown(third);
        bout.runMillis(8000);
        assertThat(one.row.alive()).isFalse();

        clearWave(bout, other);
        bout.run(2);
        assertThat(one.row.standing()).isTrue();
        assertThat(one.get(Arms.WEAPON)).as("what was bought is lost").isEqualTo(FiringRange.SMG);
        assertThat(Math.hypot(one.east(), one.north()))
                .as("centimetres from the shop")
                .isLessThan(300);
        assertThat(third.row.standing()).isTrue();
    }

    @Test
    void itEndsWhenAllAreDownAndCountsOnlyFinishedWaves() {
        clearWave(bout, one);
        awaitWave(bout);
        shootDown(one);
        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.LIVE);
        shootDown(other);
        bout.run(1);

        assertThat(MatchPhase.of(bout.state)).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(bout.state.match.get(MatchField.WINNER)).isEqualTo(SurvivalNumbers.ENEMIES);
        assertThat(bout.state.match.get(MatchField.ROUNDS)).isEqualTo(1);
    }

    @Test
    void theScoreLimitIsTheWavesThatWin() {
        Bout limited = open(2);
        Fighter alone = limited.friend(0, 0);
        clearWave(limited, alone);
        assertThat(MatchPhase.of(limited.state)).isEqualTo(MatchPhase.LIVE);
        clearWave(limited, alone);

        assertThat(MatchPhase.of(limited.state)).isEqualTo(MatchPhase.MATCH_OVER);
        assertThat(limited.state.match.get(MatchField.WINNER)).isEqualTo(SurvivalNumbers.DEFENDERS);
        assertThat(limited.state.match.get(MatchField.ROUNDS)).isEqualTo(2);
    }

    @Test
    void noWaveComesBeforeADefenderDoes() {
        Bout empty = open(0).runMillis(10_000);

        assertThat(empty.state.match.get(MatchField.WAVE)).isZero();
        assertThat(MatchPhase.of(empty.state)).isEqualTo(MatchPhase.LIVE);
    }

    @Test
    void whoJoinsDuringAWaveDefendsAtOnceWithTheFinishedWavesPoints() {
        clearWave(bout, one);
        awaitWave(bout);
        Fighter late = bout.join(1, false, Loadout.DEFAULT);
        bout.run(1);

        assertThat(late.row.standing()).isTrue();
        assertThat(late.row.team()).isEqualTo(SurvivalNumbers.DEFENDERS);
        assertThat(funds(late)).isEqualTo(2000 + numbers.shop().wavePoints());
    }

    @Test
    void aPurchaseIsPaidForOnceAndOutlastsAChangeOfLoadout() {
        int rifle = ware(Ware.Goods.WEAPON, FiringRange.RIFLE);
        bout.command(new Command.Buy(one.slot, rifle));
        buy(one, rifle);
        buy(one, ware(Ware.Goods.ARMOUR, 0));
        bout.command(new Command.Equip(one.slot, new Loadout(FiringRange.LAUNCHER, 0, 0, 0)))
                .run(1);

        assertThat(one.get(Arms.WEAPON)).isEqualTo(FiringRange.RIFLE);
        assertThat(one.get(Arms.STOWED_WEAPON)).isEqualTo(FiringRange.PISTOL);
        assertThat(one.get(Vitals.ARMOUR)).isEqualTo(100);
        assertThat(funds(one)).isZero();
    }

    @Test
    void roundsAndGrenadesAreMadeUp() {
        one.row.arms.set(Arms.STOWED_RESERVE, 0);
        one.row.arms.set(Arms.FRAGS, 0);
        buy(one, ware(Ware.Goods.AMMUNITION, 0));
        buy(one, ware(Ware.Goods.GRENADES, 0));

        assertThat(one.get(Arms.STOWED_RESERVE))
                .isEqualTo(bout.content.weapon(FiringRange.PISTOL).reserve());
        assertThat(one.get(Arms.FRAGS)).isEqualTo(2);
    }

    @Test
    void nothingIsSoldFromAfarOnCreditOrDuringAWave() {
        int armour = ware(Ware.Goods.ARMOUR, 0);
        buy(other, armour);
        buy(one, ware(Ware.Goods.WEAPON, FiringRange.LAUNCHER));
        buy(one, ware(Ware.Goods.AMMUNITION, 0));
        buy(one, numbers.shop().wares().size());
        bout.command(new Command.Buy(9, armour));
        awaitWave(bout);
        buy(one, armour);

        assertThat(bout.state.players).noneMatch(row -> row.score.is(Score.SPENT) || row.vitals.is(Vitals.ARMOUR));
        assertThat(one.get(Arms.WEAPON)).isEqualTo(FiringRange.SMG);
    }
}
