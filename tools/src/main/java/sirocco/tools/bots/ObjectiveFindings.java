package sirocco.tools.bots;

import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.core.content.ModeType;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.form.ChoiceForm;
import sirocco.core.state.RoundEnd;

/**
 * What became of a mode's bombs or flags.
 *
 * @param endings the rounds that ended in each way; empty in a mode without a bomb
 * @param changes how often a bomb or a flag was taken, dropped, planted and so on
 */
record ObjectiveFindings(
        int rounds,
        double attackersWinPercent,
        SortedMap<String, Integer> endings,
        SortedMap<String, Integer> changes) {

    static ObjectiveFindings of(ModeType mode, ObjectiveTally tally) {
        SortedMap<String, Integer> endings = new TreeMap<>();
        for (RoundEnd ending : RoundEnd.values()) {
            if (mode.bomb().isPresent() && ending != RoundEnd.NONE) {
                endings.put(ChoiceForm.nameOf(ending), tally.endings.getOrDefault(ending, 0));
            }
        }
        SortedMap<String, Integer> changes = new TreeMap<>();
        tally.changes.forEach((kind, count) -> changes.put(ChoiceForm.nameOf(kind), count));
        return new ObjectiveFindings(
                tally.rounds(), BotFindings.percent(tally.attackersWins, tally.rounds()), endings, changes);
    }

    int count(ObjectiveChange.Kind kind) {
        return changes.getOrDefault(ChoiceForm.nameOf(kind), 0);
    }
}
