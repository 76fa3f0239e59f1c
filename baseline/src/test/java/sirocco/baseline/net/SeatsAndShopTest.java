package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.match.ShopTerms;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.state.WaveStatus;
import sirocco.net.match.MatchResources;
import sirocco.tools.bench.BenchClient;

/** Survival on a LAN: who gets one of its four seats, and what the server lets them buy. */
class SeatsAndShopTest extends Party {
    private static final MatchRules SURVIVAL = MatchRules.unlimited(Mode.SURVIVAL);
    private static final int ARMOUR = 1;

    private final MatchResources arena = NetYard.plain();

    private BenchClient host(MatchRules rules, int bots) {
        return host(arena, NetYard.options(bots, rules).withMap("shop"), "");
    }

    private List<BenchClient> guests(BenchClient host, String... names) {
        return Stream.of(names)
                .map(name -> join(arena, addressOf(host), name, NEAR))
                .toList();
    }

    private static List<String> defenders(BenchClient station) {
        return station.snapshot().confirmed.players.stream()
                .filter(player -> player.present() && !player.enemy())
                .map(PlayerRow::name)
                .toList();
    }

    @Test
    void peopleTakeTheBotsSeatsDuringAWaveAndAFifthWatchesAndIsToldWhy() {
        BenchClient ada = host(SURVIVAL, 11);
        await("the first wave", 20, () -> WaveStatus.enemiesInPlay(ada.snapshot().confirmed) > 0);
        assertThat(defenders(ada)).hasSize(4).contains("Ada");
        List<ChatLine> adaHears = chatOf(ada);

        List<BenchClient> guests = guests(ada, "Bo", "Cy", "Di");
        BenchClient ed = party.seat(arena, NEAR, 60);
        List<ChatLine> edHears = chatOf(ed);
        awaitPlay(ed.join(addressOf(ada), "Ed"));
        party.run(0.5);

        assertThat(defenders(ada)).containsExactlyInAnyOrder("Ada", "Bo", "Cy", "Di");
        assertThat(guests)
                .allMatch(guest -> self(guest).standing() && self(guest).team() == SurvivalNumbers.DEFENDERS);
        assertThat(ed.status.slot).isEqualTo(Config.NOBODY);
        assertThat(edHears).extracting(ChatLine::text).anyMatch(text -> text.startsWith("Survival has 4 seats"));
        assertThat(adaHears)
                .extracting(ChatLine::text)
                .containsExactly("Bo joined", "Cy joined", "Di joined", "Ed is watching");
        assertThat(ed.net.summary().orElseThrow().players())
                .hasSize(7)
                .allMatch(player -> player.team() == SurvivalNumbers.DEFENDERS);
        assertThat(ed.net.summary().orElseThrow().net().desyncs()).isZero();
    }

    @Test
    void theLastToComeSitOutASurvivalMatchAndPlayAgainAfterIt() {
        BenchClient ada = host(MatchRules.unlimited(Mode.TDM), 0);
        BenchClient ed = guests(ada, "Bo", "Cy", "Di", "Ed").get(3);

        ada.ask(new Request.ChangeRules(SURVIVAL));
        await("Ed to watch", 5, () -> ed.playing() && ed.status.slot == Config.NOBODY);
        party.run(0.5);
        assertThat(defenders(ed)).containsExactly("Ada", "Bo", "Cy", "Di");

        ada.ask(new Request.ChangeRules(MatchRules.unlimited(Mode.TDM)));
        await("Ed to play", 5, () -> ed.status.slot != Config.NOBODY && self(ed).alive());
        assertThat(self(ed).name()).isEqualTo("Ed");
    }

    @Test
    void theServerSealsAPurchaseThatMayBeMadeAndExplainsOneThatMayNot() {
        BenchClient ada = host(SURVIVAL, 0);
        BenchClient bo = guests(ada, "Bo").get(0);
        List<ChatLine> boHears = chatOf(bo);
        party.run(0.5);

        for (int ware : new int[] {ARMOUR, ARMOUR, 13, -1, Integer.MAX_VALUE}) {
            bo.ask(new Request.Buy(ware));
            party.run(0.2);
        }

        assertThat(ada.snapshot().confirmed.player(bo.status.slot).vitals.get(Vitals.ARMOUR))
                .isEqualTo(100);
        assertThat(self(bo).score.get(Score.SPENT)).isEqualTo(500);
        assertThat(boHears)
                .extracting(ChatLine::text)
                .containsExactly(
                        ShopTerms.NOT_NEEDED.reason,
                        ShopTerms.TOO_DEAR.reason,
                        ShopTerms.NO_SUCH_WARE.reason,
                        ShopTerms.NO_SUCH_WARE.reason);
    }
}
