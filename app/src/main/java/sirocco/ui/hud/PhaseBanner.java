package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;

import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.Sides;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;

/** Says why a round is not live, and how long it will be until it is. */
final class PhaseBanner {
    /** How far down the picture it stands, above the announcer's line. */
    private static final float HEIGHT_SHARE = 0.2f;

    private final HudState situation;
    private final RoundBanner round;

    PhaseBanner(HudState situation) {
        this.situation = situation;
        round = new RoundBanner(situation);
    }

    void draw(Canvas canvas) {
        MatchState state = situation.state();
        MatchPhase phase = MatchPhase.of(state);
        if (phase == MatchPhase.LIVE || phase == MatchPhase.MATCH_OVER) {
            return;
        }
        float x = canvas.width() / 2;
        float y = canvas.height() * HEIGHT_SHARE;
        int winner = state.match.get(MatchField.WINNER);
        int colour = phase == MatchPhase.ROUND_OVER ? situation.colourOf(winner) : UiColours.SUN;
        canvas.shape(x, y + 12, 420, 130, Canvas.faded(UiColours.NIGHT, 0.55f))
                .round(65)
                .blur(90);
        round.draw(canvas, y);
        canvas.text(heading(phase, winner), Fonts.HEADING, x, y, CENTRE, colour);
        canvas.text(detail(phase), Fonts.BODY, x, y + 26, CENTRE, UiColours.TEXT);
    }

    private CharSequence heading(MatchPhase phase, int winner) {
        if (phase == MatchPhase.WARM_UP) {
            return "Warm-up";
        }
        if (phase == MatchPhase.ROUND_OVER) {
            return winner < 0
                    ? "Round drawn"
                    : situation.text().append(Labels.team(winner)).append(" win the round");
        }
        return situation.mode.hasRounds()
                ? situation
                        .text()
                        .append("Round ")
                        .append(situation.state().match.get(MatchField.ROUNDS) + 1)
                : "Get ready";
    }

    private CharSequence awaited(MatchState state, StringBuilder text) {
        int people = Sides.people(state);
        int wanted = situation.status.lobby.rules().waitFor();
        if (people < wanted) {
            return text.append("Waiting for players: ")
                    .append(people)
                    .append(" of ")
                    .append(wanted);
        }
        int loading = Sides.loading(state);
        for (int slot = 0; loading == 1 && slot < Config.MAX_PLAYERS; slot++) {
            if (state.player(slot).loading()) {
                return text.append("Waiting for ").append(situation.name(slot)).append(" to load");
            }
        }
        return loading == 0
                ? "Waiting for players"
                : text.append("Waiting for ").append(loading).append(" players to load");
    }

    private CharSequence detail(MatchPhase phase) {
        MatchState state = situation.state();
        StringBuilder text = situation.text();
        if (state.match.get(MatchField.PHASE_ENDS_AT) == Command.WarmUp.OPEN) {
            return awaited(state, text);
        }
        if (situation.mode.hasRounds() && phase != MatchPhase.WARM_UP) {
            text.append(state.match.get(MatchField.roundsOf(situation.side())))
                    .append(" to ")
                    .append(state.match.get(MatchField.roundsOf(1 - situation.side())))
                    .append("  ·  ");
        }
        return text.append(phase == MatchPhase.ROUND_OVER ? "Next round in " : "Starts in ")
                .append(Labels.seconds(state.match.get(MatchField.PHASE_ENDS_AT) - state.tick()));
    }
}
