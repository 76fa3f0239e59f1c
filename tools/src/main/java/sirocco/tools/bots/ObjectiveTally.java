package sirocco.tools.bots;

import java.util.EnumMap;
import java.util.Map;
import sirocco.core.bus.EventBus;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.RoundEnd;
import sirocco.core.vocabulary.Topics;

/** Counts what becomes of the rounds, bombs and flags of one match or of many. */
final class ObjectiveTally {
    final Map<RoundEnd, Integer> endings = new EnumMap<>(RoundEnd.class);
    final Map<ObjectiveChange.Kind, Integer> changes = new EnumMap<>(ObjectiveChange.Kind.class);
    int attackersWins;
    private int seenRounds;

    void listenTo(EventBus bus) {
        bus.on(Topics.OBJECTIVE_CHANGED, change -> changes.merge(change.kind, 1, Integer::sum));
    }

    void observe(MatchState state) {
        if (state.match.get(MatchField.ROUNDS) == seenRounds) {
            return;
        }
        seenRounds++;
        int bomb = state.objectiveOfKind(ObjectiveField.BOMB);
        if (bomb != ObjectiveField.NO_ROW) {
            endings.merge(RoundEnd.of(state), 1, Integer::sum);
            attackersWins += state.match.get(MatchField.WINNER)
                            == state.objectives.get(bomb).get(ObjectiveField.OWNER)
                    ? 1
                    : 0;
        }
    }

    void add(ObjectiveTally other) {
        other.endings.forEach((ending, count) -> endings.merge(ending, count, Integer::sum));
        other.changes.forEach((kind, count) -> changes.merge(kind, count, Integer::sum));
        attackersWins += other.attackersWins;
    }

    int rounds() {
        return endings.values().stream().mapToInt(Integer::intValue).sum();
    }
}
