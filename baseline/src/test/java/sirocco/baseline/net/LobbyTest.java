package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Sides;
import sirocco.net.match.MatchResources;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** The way into a match: the lobby, the warm-up and the countdown. */
class LobbyTest extends Party {
    private static final RoomRules WITH_LOBBY = RoomRules.PLAIN.withOpening(RoomRules.Opening.LOBBY);

    private final NetYard yard = new NetYard();
    private final MatchResources arena = NetYard.plain();

    @Test
    void guestsSeeWhatTheHostSetsAndPlayInTheTeamsThatTheyChose() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), WITH_LOBBY);
        BenchClient bo = inLobby(ada, "Bo");
        assertThat(bo.status.lobby.places())
                .containsExactly(new Lobby.Place(0, 0, false), new Lobby.Place(1, 1, false));

        MatchRules rules = NetYard.lasting(90).withDifficulty(Difficulty.HARD);
        ada.ask(new Request.SetUp(new MatchOptions(OptionalLong.empty(), rules, 2).withMap("hall")));
        bo.ask(new Request.SwitchTeam()).ask(new Request.Ready(true));
        party.run(1);
        assertThat(bo.status.lobby.next()).isEqualTo(new MatchOptions(OptionalLong.empty(), rules, 2).withMap("hall"));
        assertThat(bo.status.hostMap.level()).isEqualTo(NetYard.HALL);
        assertThat(ada.status.lobby.placeOf(1)).isEqualTo(new Lobby.Place(1, 0, true));
        assertThat(yard.served).as("matches so far").isEmpty();

        ada.ask(new Request.StartMatch());
        awaitPlay(bo);
        assertThat(bo.snapshot().setup.rules()).isEqualTo(rules);
        assertThat(bo.snapshot().setup.map()).isEqualTo("hall");
        assertThat(self(bo).team()).isEqualTo(self(ada).team());
        assertThat(Sides.bots(yard.truth(), 1)).isEqualTo(2);
        assertThat(phasesUntilLive(16)).containsExactly(MatchPhase.WARM_UP, MatchPhase.COUNTDOWN, MatchPhase.LIVE);
        assertThat(bo.status.graph.desyncs).isZero();
    }

    @Test
    void aGuestCannotGiveTheHostsOrdersButEveryoneBeingReadyStartsTheMatch() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), WITH_LOBBY);
        BenchClient bo = inLobby(ada, "Bo");
        bo.ask(new Request.StartMatch()).ask(new Request.MovePlayer(0)).ask(new Request.Ready(true));
        party.run(1);
        assertThat(ada.status.lobby.placeOf(0)).isEqualTo(new Lobby.Place(0, 0, false));

        ada.ask(new Request.Ready(true));
        awaitPlay(bo);
    }

    @Test
    void teamChatInTheLobbyStaysInTheTeamAndASeatOutlastsAnOutage() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), WITH_LOBBY);
        BenchClient bo = inLobby(ada, "Bo");
        BenchClient cy = inLobby(ada, "Cy");
        List<ChatLine> heardByBo = chatOf(bo);
        List<ChatLine> heardByCy = chatOf(cy);
        ada.ask(new Request.Say("left flank", true));
        party.run(70);
        assertThat(heardByCy).extracting(ChatLine::text).containsExactly("left flank");
        assertThat(heardByBo).extracting(ChatLine::text).doesNotContain("left flank");

        bo.computer.plug(false);
        party.run(5);
        ada.ask(new Request.MovePlayer(1));
        assertThat(bo.status.note).contains("Reconnecting");
        bo.computer.plug(true);
        await("the new team", 3, () -> bo.status.lobby.placeOf(1).team() == 0);
    }

    @Test
    void theHostTakesEveryoneBackToTheLobbyInTheirTeams() {
        BenchClient ada = host(yard.arena(), NetYard.options(0), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR);
        ada.ask(new Request.OpenLobby());
        await("the lobby", 1, () -> bo.status.phase == Status.Phase.LOBBY);
        assertThat(bo.status.lobby.places()).extracting(Lobby.Place::team).containsExactly(0, 1);
        assertThat(bo.net.summary()).as("the match that was played").isPresent();

        ada.ask(new Request.StartMatch());
        awaitPlay(bo);
        assertThat(yard.served).hasSize(2);
    }

    @Test
    void withAnOldCommandLinesRulesOneMatchFollowsAnotherWithNothingBetween() {
        RoomRules old = new RoomRules(RoomRules.Opening.AT_ONCE, 0, Set.of(Vote.Kind.KICK), List.of("yard", "hall"));
        BenchClient ada = host(yard.arena(), NetYard.options(0, NetYard.lasting(1)), old);
        int length = Config.TICK_RATE + yard.arena().content().tuning().flow().endScreenTicks();
        await("the next match", (double) length / Config.TICK_RATE, () -> {
            assertThat(MatchPhase.of(yard.truth())).isIn(MatchPhase.LIVE, MatchPhase.MATCH_OVER);
            assertThat(ada.status.phase).isEqualTo(Status.Phase.PLAYING);
            assertThat(ada.status.lobby.vote()).isNull();
            return yard.served.size() == 2;
        });
    }

    @Test
    void whateverItsPeopleAskInAnyOrderARoomGoesOnAndAllAgreeOnIt() {
        RoomRules room = new RoomRules(
                RoomRules.Opening.LOBBY, 0, EnumSet.allOf(Vote.Kind.class), List.of("yard", "hall", "zone"));
        BenchClient ada = host(yard.arena(), NetYard.options(0, NetYard.lasting(1)), room);
        List<BenchClient> all = List.of(ada, inLobby(ada, "Bo"), inLobby(ada, "Cy"), inLobby(ada, "Di"));
        Xoshiro dice = new Xoshiro(3);
        for (int step = 0; step < 400; step++) {
            BenchClient person = all.get(dice.nextInt(0, all.size() - 1));
            if (!person.equals(ada) && dice.nextInt(0, 19) == 0) {
                person.join(addressOf(ada), "Guest");
            } else {
                person.ask(anyRequest(dice));
            }
            party.run(dice.nextInt(0, 3) == 0 ? 0.5 : 0);
        }
        ada.ask(new Request.OpenLobby());
        party.run(8);

        assertThat(yard.served).hasSizeGreaterThan(5);
        assertThat(ada.status.lobby.places())
                .extracting(Lobby.Place::id)
                .containsExactlyInAnyOrderElementsOf(
                        ada.status.people.stream().map(Participant::id).toList());
        assertThat(all)
                .filteredOn(person -> person.status.ending == null)
                .hasSizeGreaterThan(2)
                .contains(ada)
                .allSatisfy(person -> {
                    assertThat(person.status.phase).isEqualTo(Status.Phase.LOBBY);
                    assertThat(person.status.lobby).isEqualTo(ada.status.lobby);
                    assertThat(person.status.graph.desyncs).isZero();
                });
    }

    @Test
    void everyModeComesOutOfAWarmUpAsIfThereHadBeenNone() {
        MatchResources market = new Simulations().arena(null);
        for (ModeType mode : market.content().modes()) {
            BenchClient ada = host(market, NetYard.options(3, MatchRules.usual(mode)), WITH_LOBBY);
            ada.ask(new Request.SwitchTeam());
            party.run(0.1);
            awaitPlay(ada.ask(new Request.StartMatch()));
            await("play in " + mode.id(), 30, () -> MatchPhase.of(ada.snapshot().confirmed) == MatchPhase.LIVE);

            MatchState state = ada.snapshot().confirmed;
            assertThat(self(ada).team()).as(mode.id()).isEqualTo(mode.hasTeams() && !mode.hasWaves() ? 1 : 0);
            assertThat(state.players)
                    .filteredOn(PlayerRow::present)
                    .as(mode.id())
                    .hasSize(4)
                    .allMatch(PlayerRow::alive)
                    .allMatch(player -> player.score.get(Score.POINTS) == 0);
            assertThat(state.match.get(MatchField.ROUNDS)).as(mode.id()).isZero();
            ada.ask(new Request.Leave());
            party.run(0.1);
        }
    }

    @Test
    void aServerWarmsUpForAsLongAsItLacksPeople() {
        LanParty.Hosted hosted = serve(yard.arena(), NetYard.options(2));
        hosted.server().follow(new RoomRules(RoomRules.Opening.WARM_UP, 2, Set.of(), List.of()));
        party.run(1);
        assertThat(yard.served).as("matches with nobody there").isEmpty();

        join(arena, hosted.address(), "Ada", NEAR);
        assertThat(phasesUntilLive(40)).containsExactly(MatchPhase.WARM_UP);
        BenchClient bo = join(arena, hosted.address(), "Bo", NEAR);
        party.run(1);
        bo.ask(new Request.Leave());
        assertThat(phasesUntilLive(10)).containsExactly(MatchPhase.WARM_UP);

        join(arena, hosted.address(), "Cy", NEAR);
        assertThat(phasesUntilLive(9)).containsExactly(MatchPhase.WARM_UP, MatchPhase.COUNTDOWN, MatchPhase.LIVE);
    }

    @Test
    void aDrainingServerDoesNotWaitForPeopleWhoCannotCome() {
        LanParty.Hosted hosted = serve(arena, NetYard.options(0));
        hosted.server().follow(new RoomRules(RoomRules.Opening.WARM_UP, 2, Set.of(), List.of()));
        BenchClient ada = join(arena, hosted.address(), "Ada", NEAR);
        hosted.server().drain();
        assertThat(endingOf(ada).reason()).isEqualTo(Ending.Reason.CLOSING);
    }

    @Test
    void restartKeepsTheMapTheRulesAndAGivenSeed() {
        RoomRules solo = RoomRules.PLAIN.withOpening(RoomRules.Opening.COUNTDOWN);
        BenchClient ada = awaitPlay(party.seat(yard.arena(), NEAR, 60)
                .ask(new Request.Play(NetYard.options(1).withMap("hall"), NetYard.player("Ada"), solo)));
        assertThat(phasesUntilLive(4)).containsExactly(MatchPhase.COUNTDOWN, MatchPhase.LIVE);

        ada.ask(new Request.Restart());
        party.run(0.2);
        assertThat(yard.served).hasSize(2);
        assertThat(yard.served.get(1).setup()).isEqualTo(yard.served.get(0).setup());
        assertThat(phasesUntilLive(4)).containsExactly(MatchPhase.COUNTDOWN, MatchPhase.LIVE);
    }

    private static Request anyRequest(Xoshiro dice) {
        int number = dice.nextInt(-1, 4);
        String map = List.of("yard", "hall", "zone", "nowhere").get(dice.nextInt(0, 3));
        MatchRules rules = NetYard.lasting(1).withMode(number > 1 ? Mode.DOM : Mode.TDM, 0, Config.TICK_RATE);
        List<Request> requests = List.of(
                new Request.Ready(number > 0),
                new Request.SwitchTeam(),
                new Request.CallKickVote(number),
                new Request.CallMapVote(map),
                new Request.CastVote(number),
                new Request.StartMatch(),
                new Request.OpenLobby(),
                new Request.Restart(),
                new Request.MovePlayer(number),
                new Request.ChooseMap(map),
                new Request.ChangeRules(rules),
                new Request.SetUp(NetYard.options(0, rules).withMap(map)));
        return requests.get(dice.nextInt(0, requests.size() - 1));
    }

    private BenchClient inLobby(BenchClient host, String name) {
        BenchClient guest = party.seat(arena, NEAR, 60).join(addressOf(host), name);
        await("the lobby", 2, () -> guest.status.phase == Status.Phase.LOBBY);
        party.run(0.1);
        return guest;
    }

    private Set<MatchPhase> phasesUntilLive(double seconds) {
        Set<MatchPhase> phases = new LinkedHashSet<>();
        party.runUntil(() -> phases.add(MatchPhase.of(yard.truth())) && phases.contains(MatchPhase.LIVE), seconds);
        return phases;
    }
}
