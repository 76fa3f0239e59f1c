package sirocco.ui.ending;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.state.Score;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Standings;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A plate before each of the best three, with their place, name and figures. */
final class PodiumPlates {
    private static final float HEIGHT = 74;
    private static final float NAME_HEIGHT = 30;
    private static final float GAP = 6;
    private static final float WINNER_RAISED = 12;

    /** What is left free at each side of the picture. */
    private static final float SIDE = 282;

    private static final List<String> PLACES = List.of("1", "2", "3");
    private static final List<Integer> METALS = List.of(UiColours.GOLD, UiColours.SILVER, UiColours.BRONZE);

    private record Plate(String name, int colour, List<LabelledFigure> stats) {}

    private final List<Plate> plates;

    PodiumPlates(MatchReport report, Snapshot snapshot, int enemyColour) {
        Score measure = new Standings(report.setup().mode()).measure();
        int blue = snapshot.blueTeam(report.self());
        plates = report.players().stream()
                .limit(Finale.PODIUM_PLACES)
                .map(player -> new Plate(
                        player.name(),
                        player.slot() == report.self()
                                ? UiColours.SUN
                                : player.team() == blue ? UiColours.FRIEND : enemyColour,
                        stats(
                                player,
                                measure,
                                snapshot.confirmed.player(player.slot()).score.get(measure))))
                .toList();
    }

    /** @param seconds for which the podium has been on show. The third is named first, and the winner last */
    void draw(Canvas canvas, float bottom, double seconds) {
        float step = Math.min(canvas.height() * Finale.across(2), (canvas.width() - 2 * SIDE) / Finale.PODIUM_PLACES);
        float width = step - GAP;
        for (int place = 0; place < plates.size(); place++) {
            float shown = UiElements.settle(0, 0.4, seconds - 0.9 + 0.2 * place);
            float x = canvas.width() / 2 + step * Math.signum(Finale.across(place)) - width / 2;
            canvas.opacity(shown);
            plate(canvas, place, x, bottom - HEIGHT - (place == 0 ? WINNER_RAISED : 0) + 16 * (1 - shown), width);
        }
        canvas.opacity(1);
    }

    private void plate(Canvas canvas, int place, float x, float y, float width) {
        Plate plate = plates.get(place);
        canvas.box(x, y, width, HEIGHT, faded(UiColours.NIGHT, 0.84f));
        canvas.box(x, y, width, NAME_HEIGHT, faded(plate.colour(), 0.34f)).fadeRight(faded(plate.colour(), 0.06f));
        canvas.box(x, y + HEIGHT - 2, width, 2, plate.colour());
        canvas.box(x, y, NAME_HEIGHT - 4, NAME_HEIGHT, METALS.get(place));
        float middle = y + NAME_HEIGHT / 2;
        canvas.text(PLACES.get(place), Fonts.FIGURE, x + NAME_HEIGHT / 2 - 2, middle, CENTRE, UiColours.NIGHT);
        canvas.text(
                plate.name(), Fonts.NAME, x + NAME_HEIGHT + 4, middle, LEFT, UiColours.TEXT, width - NAME_HEIGHT - 8);
        float pitch = (width - GAP) / plate.stats().size();
        for (int i = 0; i < plate.stats().size(); i++) {
            LabelledFigure stat = plate.stats().get(i);
            float across = x + GAP / 2 + pitch * (i + 0.5f);
            int ink = i == 0 ? UiColours.TEXT : UiColours.SOFT;
            canvas.text(stat.value(), Fonts.FIGURE, across, y + NAME_HEIGHT + 15, CENTRE, ink);
            canvas.text(stat.label(), Fonts.SMALL, across, y + NAME_HEIGHT + 32, CENTRE, UiColours.FAINT);
        }
    }

    /** What decides the mode comes first. */
    private static List<LabelledFigure> stats(PlayerFigures player, Score measure, int measured) {
        LabelledFigure first = new LabelledFigure(Labels.heading(measure), measured);
        LabelledFigure deaths = new LabelledFigure("Deaths", player.deaths());
        return measure == Score.KILLS
                ? List.of(first, deaths, new LabelledFigure("Streak", player.bestStreak()))
                : List.of(first, new LabelledFigure("Kills", player.kills()), deaths);
    }
}
