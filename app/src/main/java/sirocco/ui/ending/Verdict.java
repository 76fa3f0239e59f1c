package sirocco.ui.ending;

import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.view.Snapshot;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;

/**
 * The result of a match in words.
 *
 * @param word what it means to the player, such as "Victory"
 * @param detail who won, and by what
 */
public record Verdict(String word, String detail, int colour) {
    /**
     * @param seat the slot that this computer plays, or nobody
     * @param enemyColour that of a defeat
     */
    public static Verdict of(Snapshot snapshot, int seat, int enemyColour) {
        MatchState state = snapshot.confirmed;
        ModeType mode = snapshot.setup.mode();
        int winner = state.match.get(MatchField.WINNER);
        if (mode.hasWaves()) {
            String survived = Labels.waves(new StringBuilder(), state.match.get(MatchField.ROUNDS)) + " survived";
            return winner == 0
                    ? new Verdict("Held out", survived, UiColours.FRIEND)
                    : new Verdict("Overrun", survived, enemyColour);
        }
        if (winner < 0) {
            return new Verdict("Draw", mode.hasTeams() ? score(state, mode, 0) : "", UiColours.TEXT);
        }
        String detail = mode.hasTeams()
                ? Labels.team(winner) + " win  " + score(state, mode, winner)
                : state.player(winner).name() + " wins";
        if (seat == Config.NOBODY) {
            return new Verdict("Match over", detail, UiColours.TEXT);
        }
        return winner == state.player(seat).team()
                ? new Verdict("Victory", detail, UiColours.FRIEND)
                : new Verdict("Defeat", detail, enemyColour);
    }

    /** Adds the wait for the next match, or after the {@code last} for the menu, unless there is none or a vote decides it. */
    public static StringBuilder appendWait(StringBuilder text, Snapshot snapshot, Status status, boolean last) {
        int left = snapshot.confirmed.match.get(MatchField.OVER_AT)
                + snapshot.setup.content().tuning().flow().endScreenTicks()
                - snapshot.confirmed.tick();
        if (status.kind == Status.Kind.REPLAY
                || left < 0
                || status.lobby.rules().votes().contains(Vote.Kind.NEXT)) {
            return text;
        }
        return text.append(text.isEmpty() ? "" : "  ·  ")
                .append(last ? "Back to the menu in " : "Next match in ")
                .append(Labels.seconds(left));
    }

    /** What decides the match for a team: the rounds that it won, or its score. */
    public static int finalScore(MatchState state, ModeType mode, int team) {
        return state.match.get(mode.hasRounds() ? MatchField.roundsOf(team) : MatchField.scoreOf(team));
    }

    private static String score(MatchState state, ModeType mode, int first) {
        return finalScore(state, mode, first) + " – " + finalScore(state, mode, 1 - first);
    }
}
