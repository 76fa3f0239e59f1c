package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.admin.Ban;
import sirocco.net.admin.HouseRules;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.SecretKey;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.tools.bench.BenchClient;
import sirocco.tools.bench.LanParty;

/** Mutes, bans and the limit on seats for one address. */
class HouseRulesTest extends Party {
    private final MatchResources arena = NetYard.plain();

    @TempDir
    Path home;

    @Test
    void nobodyHearsAMutedGuestEvenAfterTheyComeBackUntilTheHostLetsThemSpeak() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        BenchClient bo =
                awaitPlay(party.seat(arena, party.lan.attach(NEAR), 60, home).join(addressOf(ada), "Bo"));
        ada.ask(new Request.Mute(bo.status.slot, true));
        party.run(0.2);
        bo.ask(new Request.Leave());
        party.run(0.2);
        awaitPlay(bo.join(addressOf(ada), "Bo"));
        List<ChatLine> heard = chatOf(ada);
        List<ChatLine> told = chatOf(bo);

        bo.ask(new Request.Mute(bo.status.slot, false)).ask(new Request.Say("rude", false));
        party.run(0.2);
        assertThat(heard).isEmpty();
        assertThat(told).last().isEqualTo(ChatLine.warning("You are muted, so nobody heard that."));
        assertThat(ada.status.people).extracting(Participant::muted).containsExactly(false, true);

        ada.ask(new Request.Mute(bo.status.slot, false));
        party.run(0.2);
        bo.ask(new Request.Say("sorry", false));
        party.run(0.2);
        assertThat(heard).extracting(ChatLine::text).containsExactly("Bo can chat again", "sorry");
    }

    @Test
    void oneAddressGetsItsSeatsOverAllMatchesAndKeepsThemThroughAnOutage() {
        LanParty.Hosted hosted = party.serve(arena, NetYard.options(0), "", 2, null);
        hosted.server().adopt(HouseRules.OPEN.withDoor(false, 2));
        SimulatedLan.Computer router = party.lan.attach(NEAR);
        BenchClient ada = awaitPlay(party.seat(arena, router, 60, null).join(hosted.address(), "Ada"));
        BenchClient bo = awaitPlay(party.seat(arena, router, 60, null)
                .ask(new Request.Join(hosted.address(), "", 2, true, NetYard.player("Bo"))));
        BenchClient cy = party.seat(arena, router, 60, null).join(hosted.address(), "Cy");

        assertThat(endingOf(cy).message()).startsWith("Your address has all the seats that one may take here (2)");
        join(arena, hosted.address(), "Di", NEAR);

        router.plug(false);
        party.run(5);
        router.plug(true);
        awaitPlay(ada);
        awaitPlay(bo).ask(new Request.Leave());
        party.run(0.2);
        awaitPlay(cy.join(hosted.address(), "Cy"));
    }

    @Test
    void aBanOnASharedAddressLeavesThoseWhoAreInTheirSeats() {
        BenchClient ada = host(arena, NetYard.options(0), "");
        SimulatedLan.Computer router = party.lan.attach(NEAR);
        BenchClient bo = awaitPlay(party.seat(arena, router, 60, home).join(addressOf(ada), "Bo"));
        BenchClient cy = awaitPlay(party.seat(arena, router, 60, null).join(addressOf(ada), "Cy"));

        ada.ask(new Request.Kick(cy.status.slot, true));
        assertThat(endingOf(cy).reason()).isEqualTo(Ending.Reason.BANNED);
        router.plug(false);
        party.run(1);
        bo.close();
        router.plug(true);

        awaitPlay(party.seat(arena, router, 60, home).join(addressOf(ada), "Bo"));
        assertThat(endingOf(cy.join(addressOf(ada), "Other")).reason()).isEqualTo(Ending.Reason.BANNED);
    }

    @Test
    void theRulesSurviveTheWire() {
        SecretKey token = new SecretKey(1, 2);
        HouseRules rules = HouseRules.OPEN
                .withDoor(true, 3)
                .banning(new Ban("Zoë", party.lan.attach(NEAR).address(), HouseRules.markOf(new SecretKey(3, 4))))
                .muting(token, true);
        BitWriter out = new BitWriter();
        rules.write(out);

        assertThat(HouseRules.read(BitReader.of(out.toArray()))).isEqualTo(rules);
    }
}
