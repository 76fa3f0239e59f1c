package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Votes on the next match, and those that players call. */
class VotesTest extends Party {
    private static final RoomRules ALL_VOTES = new RoomRules(
            RoomRules.Opening.AT_ONCE, 0, EnumSet.allOf(Vote.Kind.class), List.of("yard", "hall", "zone"));

    private final NetYard yard = new NetYard();
    private final MatchResources arena = NetYard.plain();
    private BenchClient ada;
    private BenchClient bo;
    private BenchClient cy;

    @Test
    void theMapWithMostVotesIsPlayedNextAndARematchKeepsIt() {
        gather(NetYard.lasting(1), ALL_VOTES);
        Vote vote = awaitVote();
        assertThat(vote.subjects())
                .containsExactlyInAnyOrder("hall", "zone", "yard")
                .endsWith("yard");
        int hall = vote.subjects().indexOf("hall");
        ada.ask(new Request.CastVote(2));
        bo.ask(new Request.CastVote(2)).ask(new Request.CastVote(hall));
        cy.ask(new Request.CastVote(hall)).ask(new Request.CastVote(7));
        await("the result", 3, () -> cy.status.lobby.vote().decided());
        party.run(0.1);
        assertThat(cy.status.lobby.vote().count(hall)).isEqualTo(2);
        assertThat(cy.status.lobby.next().map())
                .as("loaded while the result is shown")
                .isEqualTo("hall");
        await("the next match", 10, () -> cy.snapshot().setup.map().equals("hall"));

        assertThat(awaitVote().subjects()).as("the least played first").containsExactly("zone", "yard", "hall");
        bo.ask(new Request.CastVote(2));
        await("the rematch", 25, () -> yard.served.size() == 3);
        assertThat(yard.served.get(2).setup().map()).isEqualTo("hall");
    }

    @Test
    void aRotationOffersWhatIsDueFirstAndGoesOnIfNobodyVotes() {
        MatchOptions brief = NetYard.options(0, NetYard.lasting(1));
        LanParty.Hosted hosted =
                party.serve(yard.arena(), List.of(brief, brief.withMap("zone"), brief.withMap("hall")), "", 1, null);
        hosted.server().follow(ALL_VOTES);
        bo = join(arena, hosted.address(), "Bo", NEAR);
        assertThat(awaitVote().subjects()).containsExactly("zone", "hall", "yard");
        await("the next match", 24, () -> bo.snapshot().setup.map().equals("zone"));

        assertThat(awaitVote().subjects()).containsExactly("hall", "yard", "zone");
        bo.ask(new Request.CastVote(2));
        await("the rematch", 7, () -> yard.served.size() == 3);
        assertThat(awaitVote().subjects()).containsExactly("hall", "yard", "zone");
    }

    @Test
    void hostAndGuestsHearOfTheMapThatIsDueOnTheEndScreenAndThenOfTheWinner() {
        gather(NetYard.lasting(1), ALL_VOTES);
        ada.ask(new Request.ChooseMap("zone"));
        List<MatchSetup> atHost = new ArrayList<>();
        List<MatchSetup> atGuest = new ArrayList<>();
        ada.bus.on(Topics.MATCH_NEXT, atHost::add);
        bo.bus.on(Topics.MATCH_NEXT, atGuest::add);
        await(
                "word of the chosen map",
                3,
                () -> atGuest.stream().anyMatch(next -> next.map().equals("zone")));
        assertThat(bo.snapshot().setup.map()).isEqualTo("yard");

        int hall = awaitVote().subjects().indexOf("hall");
        List.of(ada, bo, cy).forEach(voter -> voter.ask(new Request.CastVote(hall)));
        await("the result", 3, () -> bo.status.lobby.vote().decided());
        party.run(0.5);

        assertThat(bo.snapshot().setup.map()).isEqualTo("zone");
        assertThat(List.of(atHost, atGuest)).allSatisfy(heard -> {
            assertThat(heard.get(heard.size() - 1).level()).isEqualTo(NetYard.HALL);
            assertThat(heard.get(heard.size() - 1).rules()).isEqualTo(NetYard.lasting(1));
        });
    }

    @Test
    void whoeverJoinsOnTheEndScreenSeesItsMapAndHearsOfTheNext() {
        MatchOptions brief = NetYard.options(0, NetYard.lasting(1));
        LanParty.Hosted hosted = party.serve(yard.arena(), List.of(brief, brief.withMap("hall")), "", 1, null);
        hosted.server().follow(ALL_VOTES);
        bo = join(arena, hosted.address(), "Bo", NEAR);
        awaitVote();
        cy = party.seat(arena, NEAR, 60);
        List<String> heard = new ArrayList<>();
        cy.bus.on(Topics.MATCH_NEXT, next -> heard.add(next.map()));

        awaitPlay(cy.join(hosted.address(), "Cy"));
        party.run(0.5);

        assertThat(cy.snapshot().setup.level()).isEqualTo(NetYard.LEVEL);
        assertThat(heard).containsOnly("hall");
        await("the next match", 25, () -> cy.snapshot().setup.level().equals(NetYard.HALL));
        assertThat(cy.status.graph.desyncs).isZero();
    }

    @Test
    void theHostsChoiceOfMapEndsTheVote() {
        gather(NetYard.lasting(1), ALL_VOTES);
        awaitVote();
        ada.ask(new Request.ChooseMap("zone"));
        await("the next match", 7, () -> bo.snapshot().setup.map().equals("zone"));
    }

    @Test
    void aMajorityKicksAPlayerWhoThenCannotComeBackForAWhile() {
        gather(MatchRules.unlimited(Mode.TDM), ALL_VOTES);
        bo.ask(new Request.CallKickVote(2));
        assertThat(awaitVote().ballots())
                .containsExactly(new Vote.Ballot(0, Vote.NO_CHOICE), new Vote.Ballot(1, Vote.YES));
        cy.ask(new Request.CastVote(Vote.NO));
        ada.ask(new Request.CastVote(Vote.YES));
        assertThat(endingOf(cy).message()).contains("voted you out", "10 min");

        assertThat(endingOf(cy.join(addressOf(ada), "Cyrus")).reason()).isEqualTo(Ending.Reason.KICKED);
    }

    @Test
    void whoeverWasVotedOutStaysOutUnderTheNextHost() {
        Friends friends = new Friends(party, arena, 30);
        ada = friends.open(arena, NetYard.options(0), ALL_VOTES);
        bo = friends.add("Bo").get(0);
        cy = friends.add("Cy").get(0);
        bo.ask(new Request.CallKickVote(cy.status.id));
        awaitVote();
        ada.ask(new Request.CastVote(Vote.YES));
        assertThat(endingOf(cy).message()).contains("10 min");
        friends.alive.remove(cy);
        party.run(0.6);
        friends.handOver(ada);
        friends.secondsToMigrate(2);

        assertThat(endingOf(cy.join(addressOf(bo), "Cyrus")).message()).contains("voted you out", "10 min");
    }

    @Test
    void aMajorityMovesTheMatchToAnotherMap() {
        gather(MatchRules.unlimited(Mode.TDM), ALL_VOTES);
        List<ChatLine> heard = chatOf(ada);
        bo.ask(new Request.CallMapVote("zone"));
        awaitVote();
        cy.ask(new Request.CastVote(Vote.YES));
        await("the other map", 2, () -> ada.snapshot().setup.map().equals("zone"));
        assertThat(heard).extracting(ChatLine::text).contains("The players voted for another map");
    }

    @Test
    void aVoteThatNobodyAnswersFailsAndItsCallerMustWaitLongest() {
        gather(MatchRules.unlimited(Mode.TDM), ALL_VOTES);
        bo.ask(new Request.CallMapVote("zone"));
        awaitVote();
        assertRefused(cy, new Request.CallMapVote("hall"), "under way");
        await("the result", 26, () -> bo.status.lobby.vote().winner() == Vote.NO);
        party.run(4);
        assertRefused(cy, new Request.CallMapVote("hall"), "again in 16 s");

        party.run(20);
        bo.ask(new Request.Leave());
        awaitPlay(bo.join(addressOf(ada), "Bob"));
        assertRefused(bo, new Request.CallMapVote("hall"), "again in");
        cy.ask(new Request.CallMapVote("hall"));
        assertThat(awaitVote().caller()).isEqualTo("Cy");
        assertThat(yard.served).hasSize(1);
    }

    @Test
    void whatCannotBeVotedOnIsRefusedWithItsReason() {
        gather(MatchRules.unlimited(Mode.TDM), ALL_VOTES);
        assertRefused(bo, new Request.CallKickVote(0), "host cannot");
        assertRefused(bo, new Request.CallKickVote(1), "another player");
        assertRefused(bo, new Request.CallMapVote("../secret.json"), "not on this game's list");
        assertRefused(awaitPlay(watch(arena, addressOf(ada), "Di")), new Request.CallKickVote(1), "Spectators");
        cy.ask(new Request.Leave());
        party.run(0.1);
        assertRefused(ada, new Request.CallKickVote(1), "3 people");
        ada.ask(new Request.AllowVotes(Set.of()));
        party.run(0.1);
        assertRefused(bo, new Request.CallMapVote("hall"), "switched off");
    }

    @Test
    void whoeverTakesTheSeatOfOneWhoLeftInheritsNoVoteAgainstThem() {
        gather(MatchRules.unlimited(Mode.TDM), ALL_VOTES);
        bo.ask(new Request.CallKickVote(2));
        awaitVote();
        cy.ask(new Request.Leave());
        party.run(0.1);
        BenchClient di = join(arena, addressOf(ada), "Di", NEAR);
        ada.ask(new Request.CastVote(Vote.YES));
        party.run(1);
        assertThat(di.status.slot).isEqualTo(2);
    }

    private void gather(MatchRules rules, RoomRules room) {
        ada = host(yard.arena(), NetYard.options(0, rules), room);
        bo = join(arena, addressOf(ada), "Bo", NEAR);
        cy = join(arena, addressOf(ada), "Cy", NEAR);
    }

    private Vote awaitVote() {
        await(
                "a vote",
                20,
                () -> bo.status.lobby.vote() != null && !bo.status.lobby.vote().decided());
        party.run(0.05);
        return bo.status.lobby.vote();
    }

    private void assertRefused(BenchClient caller, Request call, String reason) {
        List<ChatLine> heard = chatOf(caller);
        caller.ask(call);
        party.run(0.1);
        assertThat(heard)
                .anyMatch(line ->
                        line.kind() == ChatLine.Kind.WARNING && line.text().contains(reason));
    }
}
