package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import org.assertj.core.groups.Tuple;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.math.Vec;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.LanGame;
import sirocco.core.session.Lobby;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.WaveStatus;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.tools.bench.BenchClient;

/** A hosted game goes on under a guest, with all that it had. */
class MigrationTest extends Party {
    @TempDir
    Path homes;

    private final MatchResources arena = NetYard.plain();
    private final Friends friends = new Friends(party, arena, 30);

    @Test
    void afterAGoodbyeNoTickIsLostAndEveryReplayPlaysThroughIt() {
        BenchClient ada = friends.withHomes(homes).open(arena, NetYard.options(4), RoomRules.PLAIN);
        BenchClient bo = friends.add("Bo", "Cy", "Di").get(0);
        List<ChatLine> chat = chatOf(friends.alive.get(2));
        party.run(4);
        assertThat(ada.status.successor).isEqualTo("Bo");
        // The successor misses the last ticks, and must get them from the others.
        bo.computer.plug(false);
        party.run(0.5);
        friends.handOver(ada);
        party.run(0.02);
        bo.computer.plug(true);
        Summary left = ada.net.summary().orElseThrow();

        await("Bo takes over", 1, () -> bo.status.kind == Status.Kind.HOST);
        assertThat(bo.net.summary().orElseThrow().hash()).isEqualTo(left.hash());
        friends.secondsToMigrate(1);
        party.run(3);
        Summary end = friends.endOnOneHash();

        assertThat(chat).extracting(ChatLine::text).contains("Bo is the host now");
        assertThat(end.players()).filteredOn(Summary.Player::bot).hasSize(4);
        for (Summary.Player before : left.players()) {
            assertThat(end.players())
                    .filteredOn(after -> after.name().equals(before.name()))
                    .singleElement()
                    .satisfies(after -> {
                        assertThat(after.team()).isEqualTo(before.team());
                        assertThat(after.shots()).isGreaterThanOrEqualTo(before.shots());
                        assertThat(after.points()).isGreaterThanOrEqualTo(before.points());
                        assertThat(after.distanceMetres())
                                .isGreaterThanOrEqualTo(before.distanceMetres() + (after.bot() ? 1 : 0));
                    });
        }
        for (BenchClient guest : friends.alive) {
            assertThat(guest.net.summary().orElseThrow().net().migrations()).isEqualTo(1);
            assertThat(OwnReplay.of(guest, arena).ticksLeapt()).isZero();
        }
    }

    @Test
    void itWorksAgainAndAgainAndEverybodyKeepsTheirSeatAndPlace() {
        friends.open(arena, NetYard.options(0), RoomRules.PLAIN);
        friends.add("Bo", "Cy", "Di", "Ed", "Flo");
        BenchClient flo = friends.alive.get(5);
        Vec before = self(flo).position(new Vec());

        for (boolean goodbye : List.of(false, true, false, true, true)) {
            int shots = self(flo).score.get(Score.SHOTS);
            if (goodbye) {
                friends.handOver(friends.host());
            } else {
                friends.kill(friends.host());
            }
            friends.secondsToMigrate(goodbye ? 2 : 6);
            party.run(2.1);
            assertThat(flo.status.slot).isEqualTo(5);
            assertThat(self(flo).score.get(Score.SHOTS)).isGreaterThan(shots);
        }

        assertThat(self(flo).position(new Vec())).usingRecursiveComparison().isEqualTo(before);
        assertThat(friends.endOnOneHash().net().migrations()).isEqualTo(5);
    }

    @Test
    void aSuccessorThatIsSlowToStartItsServerGetsNoRival() {
        BenchClient ada = friends.open(arena, NetYard.options(0), RoomRules.PLAIN);
        BenchClient bo = friends.add("Bo", "Cy", "Di").get(0);
        friends.handOver(ada);
        await("Bo takes over", 1, () -> bo.status.kind == Status.Kind.HOST);

        bo.freeze(true);
        assertThat(party.runUntil(() -> friends.hosts().size() > 1, 3)).isFalse();
        bo.freeze(false);
        friends.secondsToSettle(2);

        assertThat(friends.host()).isSameAs(bo);
        assertThat(friends.endOnOneHash().net().migrations()).isEqualTo(1);
    }

    @Test
    void aLobbyKeepsItsTeamsItsMapAndWhoIsReady() {
        BenchClient ada = friends.open(
                arena, NetYard.options(2).withMap("hall"), RoomRules.PLAIN.withOpening(RoomRules.Opening.LOBBY));
        List<BenchClient> guests = friends.add("Bo", "Cy", "Di");
        guests.get(1).ask(new Request.SwitchTeam()).ask(new Request.Ready(true));
        party.run(0.5);
        Lobby before = ada.status.lobby;

        friends.kill(ada);
        friends.secondsToMigrate(6);

        assertThat(guests).allMatch(guest -> guest.status.lobby.equals(before));
        friends.host().ask(new Request.StartMatch());
        guests.forEach(this::awaitPlay);
        assertThat(self(guests.get(1)).team()).isEqualTo(before.placeOf(2).team());
        assertThat(friends.endOnOneHash().map()).isEqualTo("hall");
    }

    @Test
    void betweenTwoMatchesTheVoteGoesOnAndTheNextMatchComes() {
        RoomRules voting = new RoomRules(RoomRules.Opening.AT_ONCE, 0, Set.of(Vote.Kind.NEXT), List.of("yard", "hall"));
        BenchClient ada =
                friends.open(arena, NetYard.options(0, NetYard.lasting(3)).withMap("yard"), voting);
        List<BenchClient> guests = friends.add("Bo", "Cy");
        await("the vote", 20, () -> ada.status.lobby.votesOnNext());
        party.run(0.2);
        guests.get(1)
                .ask(new Request.CastVote(ada.status.lobby.vote().subjects().indexOf("hall")));
        party.run(0.2);
        Vote before = ada.status.lobby.vote();

        friends.handOver(ada);
        friends.secondsToMigrate(2);

        assertThat(guests.get(1).status.lobby.vote().ballots())
                .isEqualTo(before.ballots().subList(1, 3));
        await(
                "the next match",
                30,
                () -> guests.stream()
                        .allMatch(guest -> guest.snapshot().setup.map().equals("hall")));
        friends.endOnOneHash();
    }

    @Test
    void aMatchFromALobbyGoesOnThroughItsWarmUpAndIsNotOpenedAgain() {
        RoomRules lobby = RoomRules.PLAIN.withOpening(RoomRules.Opening.LOBBY);
        BenchClient ada = friends.open(arena, NetYard.options(0), lobby);
        BenchClient di = friends.add("Bo", "Cy", "Di").get(2);
        ada.ask(new Request.StartMatch());
        awaitPlay(di);

        friends.handOver(ada);
        friends.secondsToMigrate(2);
        assertThat(phaseOf(di)).isEqualTo(MatchPhase.WARM_UP);
        await("the start", 30, () -> phaseOf(di) == MatchPhase.LIVE);
        int liveAt = di.snapshot().confirmed.match.get(MatchField.LIVE_AT);
        friends.kill(friends.host());
        friends.secondsToMigrate(6);

        assertThat(party.runUntil(() -> phaseOf(di) != MatchPhase.LIVE, 2)).isFalse();
        assertThat(di.snapshot().confirmed.match.get(MatchField.LIVE_AT)).isEqualTo(liveAt);
        friends.endOnOneHash();
    }

    @Test
    void betweenTwoRoundsTheScoreStandsAndTheNextRoundComes() {
        friends.open(arena, NetYard.options(4, MatchRules.unlimited(Mode.SND)).withMap("site"), RoomRules.PLAIN);
        BenchClient cy = friends.add("Bo", "Cy").get(1);
        await("a round's end", 180, () -> phaseOf(cy) == MatchPhase.ROUND_OVER);
        List<Integer> scores = cy.net.summary().orElseThrow().result().teamScores();

        friends.kill(friends.host());
        friends.secondsToMigrate(6);

        assertThat(phaseOf(cy)).isEqualTo(MatchPhase.ROUND_OVER);
        await("the next round", 15, () -> phaseOf(cy) == MatchPhase.LIVE);
        assertThat(self(cy).alive()).isTrue();
        assertThat(friends.endOnOneHash().result().teamScores())
                .isEqualTo(scores)
                .contains(1);
    }

    @Test
    void aWaveGoesOnAndWhoeverHadNoSeatStillWatches() {
        MatchRules survival = MatchRules.unlimited(Mode.SURVIVAL);
        BenchClient ada = friends.open(arena, NetYard.options(0, survival).withMap("shop"), RoomRules.PLAIN);
        BenchClient ed = friends.add("Bo", "Cy", "Di", "Ed").get(3);
        await("the first wave", 20, () -> WaveStatus.enemiesInPlay(ed.snapshot().confirmed) > 1);
        List<Integer> enemies = ed.snapshot().confirmed.players.stream()
                .filter(player -> player.enemy() && player.alive())
                .map(player -> player.slot)
                .toList();

        friends.kill(ada);
        friends.secondsToMigrate(6);

        assertThat(enemies).hasSize(2);
        for (int slot : enemies) {
            long before = ed.snapshot().confirmed.player(slot).input();
            await("an enemy's next move", 5, () -> {
                PlayerRow enemy = ed.snapshot().confirmed.player(slot);
                return enemy.enemy() && enemy.alive() && enemy.input() != before;
            });
        }
        assertThat(ed.status.slot).isEqualTo(Config.NOBODY);
        assertThat(friends.endOnOneHash().players())
                .extracting(Summary.Player::name)
                .contains("Ada", "Bo", "Cy", "Di");
    }

    @Test
    void aGuestWhoCannotHostIsNotToldOfASuccessorThatThereIsNot() {
        BenchClient ada = friends.open(arena, NetYard.options(0), RoomRules.PLAIN);
        BenchClient cy = friends.add("Bo", "Cy").get(1).ask(new Request.Volunteer(false));
        party.run(0.2);

        friends.kill(friends.alive.get(1));
        friends.handOver(ada);
        party.run(8);

        assertThat(friends.hosts()).isEmpty();
        assertThat(cy.status.note).isEqualTo("The host has left. Waiting for another player to take over");
    }

    @ParameterizedTest
    @ValueSource(strings = {"snd", "ctf", "gun", "dom"})
    void everyModeGoesOnOnAGeneratedMapThatTheGuestsNeverLoaded(String mode) {
        MatchResources town = new Simulations().arena(null, "village:7:small");
        BenchClient ada = friends.open(town, NetYard.options(4, MatchRules.unlimited(new Mode(mode))), RoomRules.PLAIN);
        friends.add("Bo", "Cy");
        friends.handOver(ada);
        friends.secondsToMigrate(2);
        party.run(2);
        assertThat(friends.endOnOneHash().map()).isEqualTo("village:7:small");
    }

    @Test
    void thePasswordTheBansAndAModGoOnAndTheGameIsFoundUnderItsNewHost() {
        MatchResources modded = arena.with(new NamedLevel("Ada's hall", NetYard.HALL), NetYard.moddedContent());
        BenchClient ada = friends.withPassword("sesame").open(modded, NetYard.options(0), RoomRules.PLAIN);
        BenchClient mal = friends.add("Bo", "Cy", "Mal").get(2);
        ada.ask(new Request.Kick(mal.status.id, true));
        assertThat(endingOf(mal).reason()).isEqualTo(Ending.Reason.BANNED);
        friends.alive.remove(mal);
        party.run(0.2);
        friends.kill(ada);
        friends.secondsToMigrate(6);
        String address = addressOf(friends.host());

        BenchClient stranger = party.seat(arena, NEAR, 30).ask(new Request.Browse(true));
        party.run(2);
        assertThat(stranger.status.games)
                .extracting(LanGame::address, LanGame::name, LanGame::locked)
                .containsExactly(Tuple.tuple(address, "Ada's game", true));
        assertThat(endingOf(stranger.ask(new Request.Browse(false)).join("", "Ed"))
                        .reason())
                .isEqualTo(Ending.Reason.WRONG_PASSWORD);
        assertThat(endingOf(mal.ask(new Request.Join(address, "sesame", 0, false, NetYard.player("Mal"))))
                        .reason())
                .isEqualTo(Ending.Reason.BANNED);

        BenchClient newcomer = friends.add("Flo").get(0);
        friends.host().ask(new Request.Restart());
        party.run(1);
        assertThat(tickOf(newcomer)).isLessThan(Config.TICK_RATE);
        assertThat(newcomer.snapshot().setup.content().canonical())
                .isEqualTo(NetYard.moddedContent().canonical());
        assertThat(friends.endOnOneHash().map()).isEqualTo("Ada's hall");
    }

    @Test
    void aSpectatorTakesOverWhenThePlayersDeclineAndAKilledHostGetsTheirSeatBack() {
        BenchClient ada = friends.withHomes(homes).open(arena, NetYard.options(0), RoomRules.PLAIN);
        BenchClient fan = friends.add("Fan", NEAR, true);
        BenchClient bo = friends.add("Bo").get(0);
        assertThat(ada.status.successor).isEqualTo("Bo");
        bo.ask(new Request.Volunteer(false));
        party.run(2);

        friends.kill(ada);
        friends.secondsToMigrate(6);
        assertThat(friends.host()).isSameAs(fan);
        assertThat(fan.status.slot).isEqualTo(Config.NOBODY);

        BenchClient back = friends.add("Ada").get(0);
        assertThat(back.status.slot).isZero();
        assertThat(friends.endOnOneHash().players())
                .extracting(Summary.Player::name)
                .containsExactly("Ada", "Bo");
    }

    @Test
    void aHostCanEndItForAllAndMustIfNobodyWillTakeIt() {
        BenchClient ada = friends.open(arena, NetYard.options(0), RoomRules.PLAIN);
        BenchClient bo = friends.add("Bo").get(0);
        ada.ask(new Request.Leave());
        assertThat(endingOf(bo).reason()).isEqualTo(Ending.Reason.HOST_QUIT);

        Friends others = new Friends(party, arena, 30);
        BenchClient host = others.open(arena, NetYard.options(0), RoomRules.PLAIN);
        BenchClient cy = others.add("Cy").get(0).ask(new Request.Volunteer(false));
        party.run(0.2);
        assertThat(host.status.successor).isEmpty();
        host.ask(new Request.HandOver());
        assertThat(endingOf(cy).reason()).isEqualTo(Ending.Reason.HOST_QUIT);
    }

    @Test
    void aLoneGuestIsAskedAndHavingGoneOnAloneYieldsToTheLivingHost() {
        BenchClient ada = friends.withHomes(homes).open(arena, NetYard.options(2), RoomRules.PLAIN);
        BenchClient bo = friends.add("Bo").get(0);
        bo.computer.plug(false);
        party.run(3);
        bo.ask(new Request.GoOnAlone());
        party.run(9);
        assertThat(bo.status.kind).isEqualTo(Status.Kind.GUEST);
        assertThat(bo.status.mayGoOnAlone).isTrue();

        awaitPlay(bo.ask(new Request.GoOnAlone()));
        assertThat(bo.status.kind).isEqualTo(Status.Kind.HOST);
        party.run(2);
        bo.computer.plug(true);
        friends.secondsToSettle(5);

        assertThat(friends.host()).isSameAs(ada);
        friends.endOnOneHash();
        assertThat(OwnReplay.of(bo, arena).ticksLeapt()).isPositive();
    }

    /** The first host has so many of its five guests on its side, and the other half has the rest and the newcomers. */
    @ParameterizedTest
    @CsvSource({"0, false, false", "2, false, false", "2, true, true"})
    void whenTwoHalvesMeetTheSmallerYieldsAndOnATieTheOlder(int loyal, boolean newcomer, boolean firstHostStays) {
        BenchClient ada = friends.withHomes(homes).open(arena, NetYard.options(0), RoomRules.PLAIN);
        List<BenchClient> guests = friends.add("Bo", "Cy", "Di", "Ed", "Flo");
        guests.stream().skip(loyal).forEach(guest -> guest.computer.moveToSegment(1));
        party.run(1);
        if (newcomer) {
            friends.add("Gus", NEAR, false);
        }
        party.run(6);
        assertThat(friends.hosts()).hasSize(2);

        guests.forEach(guest -> guest.computer.moveToSegment(0));
        friends.secondsToSettle(5);
        party.run(5);

        assertThat(friends.host() == ada).isEqualTo(firstHostStays);
        assertThat(friends.alive).extracting(station -> station.status.slot).startsWith(0, 1, 2, 3, 4, 5);
        friends.endOnOneHash();
        friends.alive.forEach(station -> OwnReplay.of(station, arena));
    }

    private static MatchPhase phaseOf(BenchClient station) {
        return MatchPhase.of(station.snapshot().confirmed);
    }
}
