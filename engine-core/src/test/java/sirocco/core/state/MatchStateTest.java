package sirocco.core.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class MatchStateTest {
    private final MatchState state = new MatchState();

    @Test
    void aCopyHasTheSameHashAndGoesItsOwnWay() {
        state.player(3).body.set(Body.VELOCITY_X, 5);
        MatchState copy = new MatchState();
        copy.copyFrom(state);
        assertThat(copy.hash()).isEqualTo(state.hash());
        copy.player(3).body.set(Body.VELOCITY_X, 6);
        assertThat(state.firstDifference(copy)).contains("body[3].velocity_x: 5 != 6");
    }

    @Test
    void everyWordCountsInTheHash() {
        long[] words = new long[state.size()];
        Set<Long> hashes = new HashSet<>(List.of(state.hash()));
        for (int i = 0; i < words.length; i++) {
            words[i] = 1;
            state.restore(words);
            hashes.add(state.hash());
            words[i] = 0;
        }
        assertThat(hashes.size()).isEqualTo(words.length + 1);
    }

    @Test
    void namesInAnyScriptAreKept() {
        state.player(19).rename("Ζωή Юля 名");
        assertThat(state.player(19).name()).isEqualTo("Ζωή Юля 名");
    }
}
