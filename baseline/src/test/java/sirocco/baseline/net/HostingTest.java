package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.input.Loadout;
import sirocco.core.input.PingKind;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.LanGame;
import sirocco.core.session.NetGraph;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.MouseHand;

/** What a host and their guests can do. */
class HostingTest extends Party {
    private final MatchResources arena = NetYard.plain();

    @Test
    void botsMakeRoomForPeopleAndFillTheirPlacesAgain() {
        BenchClient ada = host(arena, NetYard.options(20), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR);
        party.run(0.3);
        assertThat(present(ada))
                .hasSize(20)
                .filteredOn(player -> !player.seat.is(Seat.BOT))
                .hasSize(2);
        assertThat(present(ada)).filteredOn(player -> player.team() == 0).hasSize(10);

        bo.ask(new Request.Leave());
        party.run(0.3);

        assertThat(present(ada))
                .hasSize(20)
                .filteredOn(player -> !player.seat.is(Seat.BOT))
                .hasSize(1);
        assertThat(ada.net.summary().orElseThrow().players())
                .hasSize(22)
                .extracting(Summary.Player::name)
                .contains("Bo");
    }

    @Test
    void everyoneSeesWhoIsThereWithTheirPings() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", new Conditions(80, 0, 0, 0));
        BenchClient cy = awaitPlay(watch(arena, addressOf(ada), "Cy"));
        party.run(2);

        assertThat(ada.status.people)
                .isEqualTo(bo.status.people)
                .extracting(Participant::name, Participant::host, Participant::spectator)
                .containsExactly(tuple("Ada", true, false), tuple("Bo", false, false), tuple("Cy", false, true));
        assertThat(ada.status.pings[1]).isBetween(79, 83);
        assertThat(bo.status.graph.pingHistory[NetGraph.SAMPLES - 1]).isBetween(79, 83);
        assertThat(cy.status.serverName).isEqualTo("Ada's game");
        assertThat(cy.snapshot().local).isEqualTo(Config.NOBODY);
        assertThat(cy.ask(new Request.FollowNext(1)).snapshot().viewed).isZero();
        party.run(0.1);
        assertThat(cy.snapshot().viewed).isEqualTo(1);
    }

    @Test
    void chatGoesToAllOrToTheTeamOnceAndInOrder() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        BenchClient foe = join(arena, addressOf(ada), "Bo", Conditions.ROUGH);
        BenchClient mate = join(arena, addressOf(ada), "Cy", Conditions.ROUGH);
        party.run(1);
        assertThat(self(mate).team())
                .isEqualTo(self(ada).team())
                .isNotEqualTo(self(foe).team());
        List<ChatLine> foeHears = chatOf(foe);
        List<ChatLine> adaHears = chatOf(ada);

        mate.ask(new Request.Say("γειά \u001b[2Jσου\n", false))
                .ask(new Request.Say("left", true))
                .ask(new Request.Say("<b>go", false));
        party.run(2);

        assertThat(adaHears).extracting(ChatLine::text).containsExactly("γειά [2Jσου", "left", "<b>go");
        assertThat(adaHears.get(1)).isEqualTo(new ChatLine(ChatLine.Kind.TEAM, "Cy", 2, "left"));
        assertThat(foeHears).extracting(ChatLine::text).containsExactly("γειά [2Jσου", "<b>go");
    }

    @Test
    void aFloodOfChatIsCutShort() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR);
        party.run(0.5);
        List<ChatLine> heard = chatOf(ada);
        List<ChatLine> told = chatOf(bo);

        IntStream.range(0, 100).forEach(i -> bo.ask(new Request.Say("spam", false)));
        party.run(1);

        assertThat(heard).hasSizeBetween(1, 10);
        assertThat(told).anyMatch(line -> line.text().contains("too fast"));
    }

    @Test
    void aPlayerSwitchesTeamsAndABotEvensThemOut() {
        BenchClient ada = host(arena, NetYard.options(7), "");
        int team = self(ada).team();

        ada.ask(new Request.SwitchTeam());
        party.run(0.3);

        assertThat(self(ada).team()).isEqualTo(1 - team);
        assertThat(present(ada)).filteredOn(player -> player.team() == team).hasSize(4);
    }

    @Test
    void pingsAreSealedThreeAtOnceAtMostAndBotsAnswer() {
        BenchClient ada = host(arena, NetYard.options(3), "");
        List<PingKind> heard = new ArrayList<>();
        ada.bus.on(Topics.PLAYER_PING, ping -> heard.add(ping.kind));

        ada.ask(new Request.Ping(PingKind.ROGER, 0, 0));
        IntStream.range(0, 20).forEach(i -> ada.ask(new Request.Ping(PingKind.FOLLOW, 0, 0)));
        party.run(1);

        assertThat(heard).containsExactly(PingKind.FOLLOW, PingKind.FOLLOW, PingKind.FOLLOW, PingKind.ROGER);
    }

    @Test
    void theLastLoadoutAskedForIsSealed() {
        BenchClient ada = host(arena, NetYard.options(0), "");

        Stream.of(1002, 1004, 1005).forEach(gun -> ada.ask(new Request.Equip(new Loadout(gun, 0, 0, 0))));
        party.run(0.5);

        assertThat(self(ada).seat.get(Seat.NEXT_PRIMARY)).isEqualTo(1005);
    }

    @Test
    void aKickedPlayerMayComeBackAndABannedOneMayNot() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR);

        ada.ask(new Request.Kick(bo.status.slot, false));
        assertThat(endingOf(bo).reason()).isEqualTo(Ending.Reason.KICKED);
        ada.ask(new Request.Kick(awaitPlay(bo.join(addressOf(ada), "Bo")).status.slot, true));
        assertThat(endingOf(bo).reason()).isEqualTo(Ending.Reason.BANNED);

        assertThat(endingOf(bo.join(addressOf(ada), "Not Bo")).reason()).isEqualTo(Ending.Reason.BANNED);
        assertThat(present(ada)).hasSize(1);
    }

    @Test
    void onlyTheHostKicksAndChangesTheMode() {
        BenchClient ada = host(arena, NetYard.options(2), "");
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR);
        BenchClient cy = join(arena, addressOf(ada), "Cy", Conditions.ROUGH);
        Request change = new Request.ChangeRules(MatchRules.unlimited(Mode.FFA));
        List<ChatLine> told = chatOf(bo);

        bo.ask(new Request.Kick(cy.status.slot, true)).ask(change);
        party.run(1);
        assertThat(told)
                .filteredOn(line -> line.text().equals("Only the host can do that."))
                .hasSize(2);
        assertThat(cy.snapshot().setup.rules().mode()).isEqualTo(Mode.TDM);
        ada.ask(change);
        party.run(2);

        assertThat(cy.snapshot().setup.rules().mode()).isEqualTo(Mode.FFA);
        assertThat(self(cy).name()).isEqualTo("Cy");
        assertThat(present(cy)).hasSize(5);
    }

    @Test
    void whenTheHostQuitsEveryoneIsToldAndEndsOnTheHostsState() {
        BenchClient ada = host(arena, NetYard.options(6), "");
        party.run(8);
        BenchClient bo = join(arena, addressOf(ada), "Bo", NEAR).playedBy(new MouseHand(1));
        party.run(3);

        ada.close();

        assertThat(endingOf(bo).message()).startsWith("The host ended the game");
        Summary hosts = ada.net.summary().orElseThrow();
        assertThat(bo.net.summary().orElseThrow().with(hosts.net())).isEqualTo(hosts);
    }

    @Test
    void aJoinerTakesTheHostsDataFiles() {
        Content modded = NetYard.moddedContent();
        BenchClient ada = host(new MatchResources(new NetYard(), NetYard.LEVEL, modded), NetYard.options(0), "");

        BenchClient bo = join(arena, addressOf(ada), "Bo", Conditions.ROUGH);
        party.run(1);

        assertThat(self(bo).arms.get(Arms.MAGAZINE)).isEqualTo(77);
        assertThat(bo.status.graph.desyncs).isZero();
    }

    @Test
    void gamesAreFoundListedAndForgotten() {
        BenchClient ada = host(arena, NetYard.options(5), "sesame");
        String open = serve(arena, NetYard.options(0)).address();
        BenchClient bo = party.seat(arena, new Conditions(20, 0, 0, 0.5f), 60).ask(new Request.Browse(true));
        party.run(1);

        assertThat(bo.status.games)
                .extracting(LanGame::address, LanGame::name, LanGame::locked, LanGame::people, LanGame::bots)
                .containsExactlyInAnyOrder(
                        tuple(addressOf(ada), "Ada's game", true, 1, 5), tuple(open, "Party", false, 0, 0));
        assertThat(bo.status.games).allMatch(game -> game.compatible() && game.pingMillis() / 10 == 2);
        ada.close();
        party.run(5);
        assertThat(bo.status.games).extracting(LanGame::address).containsExactly(open);
        assertThat(awaitPlay(bo.join("", "Bo")).status.serverName).isEqualTo("Party");
    }

    private static List<PlayerRow> present(BenchClient station) {
        return station.snapshot().confirmed.players.stream()
                .filter(PlayerRow::present)
                .toList();
    }
}
