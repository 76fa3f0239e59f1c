package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.RoundEnd;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** With a bomb, the lines that a round's banner gains: the side's task before the round, and after it how it ended. */
final class RoundBanner {
    private final HudState situation;

    RoundBanner(HudState situation) {
        this.situation = situation;
    }

    /** Draws over and under a banner whose heading stands at this height. */
    void draw(Canvas canvas, float heading) {
        MatchState state = situation.state();
        int bomb = state.objectiveOfKind(ObjectiveField.BOMB);
        MatchPhase phase = MatchPhase.of(state);
        if (bomb == ObjectiveField.NO_ROW || phase == MatchPhase.WARM_UP) {
            return;
        }
        boolean over = phase == MatchPhase.ROUND_OVER;
        float x = canvas.width() / 2;
        canvas.text(over ? ending() : task(bomb), Fonts.LABEL, x, heading - 27, CENTRE, UiColours.TEXT);
        canvas.text(over ? whatFollows() : stakes(), Fonts.LABEL, x, heading + 50, CENTRE, UiColours.SUN);
    }

    private String task(int bomb) {
        if (situation.objective(bomb).get(ObjectiveField.OWNER) != situation.side()) {
            return "Defend the sites";
        }
        boolean carries = situation.objective(bomb).get(ObjectiveField.CARRIER) == situation.self();
        return carries ? "Attack: you carry the bomb" : "Attack: escort the bomb to a site";
    }

    private String ending() {
        boolean won = situation.state().match.get(MatchField.WINNER) == situation.side();
        return switch (RoundEnd.of(situation.state())) {
            case ELIMINATION -> won ? "The enemy is wiped out" : "Your team is wiped out";
            case TIME -> "Time ran out";
            case DETONATION -> "The bomb went off";
            case DEFUSAL -> "The bomb was defused";
            case NONE -> "";
        };
    }

    private String whatFollows() {
        int played = situation.state().match.get(MatchField.ROUNDS);
        boolean swaps = situation.rounds.swapsAfter(played);
        if (situation.rounds.isOvertime(played)) {
            return swaps ? "Overtime: the sides swap" : "Overtime";
        }
        return !swaps ? "" : played == situation.rounds.half() ? "Half time: the sides swap" : "The sides swap";
    }

    private String stakes() {
        int ours = situation.state().match.get(MatchField.roundsOf(situation.side()));
        int theirs = situation.state().match.get(MatchField.roundsOf(1 - situation.side()));
        boolean canWin = situation.rounds.wins(ours + 1, theirs);
        boolean canLose = situation.rounds.wins(theirs + 1, ours);
        if (canWin || canLose) {
            return canWin && canLose ? "This round decides the match" : "Match point";
        }
        return situation.rounds.isOvertime(ours + theirs) ? "Overtime: win by two" : "";
    }
}
