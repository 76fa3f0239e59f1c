package sirocco.app.command;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.OptionalLong;
import org.junit.jupiter.api.Test;
import picocli.CommandLine;
import sirocco.core.input.Loadout;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;

/** Only a new flag brings a lobby, a countdown or a vote on the map. */
class RoomFlagsTest {
    private static final Profile ADA = new Profile("Ada", Loadout.DEFAULT);

    @Test
    void anOldCommandLineStartsAtOnceAndHasNoVoteOnTheMap() {
        assertThat(parse(new Commands.Play(null), "--bots", "3").request(ADA).room())
                .isEqualTo(RoomRules.PLAIN);
        RoomRules served = parse(new RoomFlags()).rules(List.of(on("market"), on("tannery")));
        for (RoomRules rules : List.of(hosted("--headless", "--seconds", "5"), served)) {
            assertThat(rules.opening()).isEqualTo(RoomRules.Opening.AT_ONCE);
            assertThat(rules.votes()).containsExactly(Vote.Kind.KICK);
        }
    }

    @Test
    void theNewFlagsAskForAWarmUpALobbyAndVotes() {
        assertThat(hosted("--wait-for", "4"))
                .extracting(RoomRules::opening, RoomRules::waitFor)
                .containsExactly(RoomRules.Opening.WARM_UP, 4);
        assertThat(hosted("--lobby").opening()).isEqualTo(RoomRules.Opening.LOBBY);
        assertThat(hosted("--votes", "none").votes()).isEmpty();
        assertThat(hosted("--votes", "Next, map").votes()).containsExactlyInAnyOrder(Vote.Kind.NEXT, Vote.Kind.MAP);
        assertThatThrownBy(() -> hosted("--votes", "kick,ban")).hasMessageContaining("such as kick,map");
        assertThatThrownBy(() -> hosted("--wait-for", "21")).hasMessageContaining("from 0 to 20");
    }

    @Test
    void guestsAreNeverToldThePathOfAPlanFile() {
        List<MatchOptions> rotation = List.of(on(null), on("/srv/mine.json"), on("Harbour:7"));
        assertThat(parse(new RoomFlags()).rules(rotation).maps()).containsExactly("market", "harbour:7");
    }

    private static RoomRules hosted(String... arguments) {
        return parse(new Commands.Host(null), arguments).request(ADA).room();
    }

    private static MatchOptions on(String map) {
        return new MatchOptions(OptionalLong.empty(), MatchRules.unlimited(Mode.TDM), 0).withMap(map);
    }

    private static <T> T parse(T flags, String... arguments) {
        new CommandLine(flags).registerConverter(Mode.class, Mode::new).parseArgs(arguments);
        return flags;
    }
}
