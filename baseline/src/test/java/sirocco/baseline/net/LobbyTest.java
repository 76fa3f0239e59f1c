package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Status;
import sirocco.core.state.MatchPhase;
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
