package sirocco.net.protocol;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.OptionalLong;
import java.util.Set;
import org.junit.jupiter.api.Test;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Lobby;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** The lobby's message, whole and damaged. */
class LobbyCodesTest {
    private static final Message STATE = new Message.LobbyState(
            new Lobby(
                    new RoomRules(RoomRules.Opening.LOBBY, 4, Set.of(Vote.Kind.NEXT), List.of("market", "random")),
                    true,
                    new MatchOptions(OptionalLong.empty(), MatchRules.unlimited(Mode.DOM), 9).withMap("harbour:7"),
                    List.of(new Lobby.Place(0, 1, false), new Lobby.Place(19, 0, true)),
                    new Vote(
                            Vote.Kind.KICK,
                            "Ada",
                            51,
                            List.of("Bo"),
                            List.of(new Vote.Ballot(3, Vote.NO)),
                            5,
                            900,
                            Vote.YES)),
            "Friday",
            19);

    @Test
    void itReadsBackAsItWasWritten() {
        assertThat(Message.read(BitReader.of(STATE.toBytes()))).isEqualTo(STATE);
    }

    @Test
    void withAnyBitTurnedItIsRefusedOrHasOnlyChoicesThatExist() {
        byte[] whole = STATE.toBytes();
        int refused = 0;
        for (int bit = Byte.SIZE; bit < whole.length * Byte.SIZE; bit++) {
            byte[] bytes = whole.clone();
            bytes[bit / Byte.SIZE] ^= (byte) (1 << (bit % Byte.SIZE));
            try {
                Vote vote = ((Message.LobbyState) Message.read(BitReader.of(bytes)))
                        .lobby()
                        .vote();
                if (vote != null) {
                    assertThat(vote.subjects()).isNotEmpty();
                    assertThat(vote.winner()).isLessThan(vote.choices());
                    assertThat(vote.ballots()).allMatch(ballot -> ballot.choice() < vote.choices());
                }
            } catch (Malformed expected) {
                refused++;
            }
        }
        assertThat(refused).isPositive();
    }
}
