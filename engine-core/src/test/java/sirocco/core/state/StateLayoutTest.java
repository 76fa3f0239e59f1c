package sirocco.core.state;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class StateLayoutTest {
    /** A version with two slots, three bullets, short rows, and its tables in another order than they lie in. */
    private static final StateLayout SMALL = new StateLayout(
            StateLayout.TABLES,
            List.of(new Extent("bullet", 1, 3, 1), new Extent("seat", 2, 1, 2), new Extent("pose", 2, 2, 1)));

    private final MatchState state = new MatchState(SMALL);

    @Test
    void aVersionSavesItsOwnWordsInItsOwnOrder() {
        state.bullets.get(2).set(Bullet.WEAPON, 7);
        state.player(1).seat.set(Seat.BOT, 8);
        state.pose(1, 0).set(Pose.PLACE, 9);

        assertThat(state.ownedWords()).containsExactly(0, 0, 7, 0, 0, 0, 8, 0, 0, 9, 0);
        assertThat(SMALL.ownedSize()).isEqualTo(11);

        MatchState restored = new MatchState(SMALL);
        restored.restoreOwned(state.ownedWords());
        assertThat(restored.firstDifference(state)).isEmpty();
    }

    @Test
    void onlyItsOwnWordsCountInItsHash() {
        long blank = state.hash();
        long[] words = new long[state.size()];
        int counted = 0;
        for (int i = 0; i < words.length; i++) {
            words[i] = 1;
            state.restore(words);
            counted += state.hash() == blank ? 0 : 1;
            words[i] = 0;
        }
        assertThat(counted).isEqualTo(11);
    }

    @Test
    void itsPoolsAndSlotsAreAsManyAsItHad() {
        assertThat(SMALL.slots()).isEqualTo(2);
        assertThat(state.bullets).hasSize(3);
        assertThat(state.drops).as("a table that came later").hasSize(MatchState.MAX_DROPS);
    }

    @Test
    void aFieldThatAVersionOwnsCannotBeRemoved() {
        List<Extent> wider = List.of(new Extent("pose", 1, 1, Pose.values().length + 1));

        assertThatThrownBy(() -> new StateLayout(StateLayout.TABLES, wider)).hasMessageContaining("never removed");
    }
}
