package sirocco.ui.replays;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import sirocco.core.content.Content;
import sirocco.core.match.Mode;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ReplayLabel;
import sirocco.core.session.ReplayShelf;
import sirocco.ui.course.Course;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Card;

/** A replay's map, mode, result and name, and the player's score in it. */
public record ReplayCard(String match, String name, String when, String result, String score, int colour)
        implements Card.Face {
    public static final int HEIGHT = 68;

    private static final DateTimeFormatter DATE = DateTimeFormatter.ofPattern("EEE d MMM yyyy, HH:mm", Locale.ROOT);
    private static final float RESULT_WIDTH = 130;

    /** @param player the name whose result is shown, if they played */
    public static ReplayCard of(ReplayShelf.Entry entry, Content content, String player) {
        Optional<ReplayLabel.Outcome> outcome =
                entry.label().filter(label -> !isTraining(label)).flatMap(ReplayLabel::outcome);
        Optional<ReplayLabel.Person> person = outcome.flatMap(known -> known.personCalled(player));
        String date =
                DATE.format(Instant.ofEpochMilli(entry.modifiedEpochMillis()).atZone(ZoneId.systemDefault()));
        return new ReplayCard(
                entry.label().map(label -> match(label, content)).orElse("Unknown match"),
                String.valueOf(entry.file().getFileName()),
                entry.ticks() == 0
                        ? date
                        : date + " · " + Labels.clock(new StringBuilder(), Labels.seconds(entry.ticks())),
                outcome.map(known -> result(
                                known,
                                person,
                                hasWaves(entry.label().orElseThrow().mode(), content)))
                        .orElse(entry.ticks() == 0 ? "Broke off" : ""),
                person.map(own -> own.points() + " points · " + own.kills() + " / " + own.deaths())
                        .orElse(""),
                person.filter(ReplayLabel.Person::won).isPresent() ? UiColours.SUN : UiColours.TEXT);
    }

    @Override
    public void draw(Canvas canvas, float left, float right, float y) {
        float room = right - left - RESULT_WIDTH;
        canvas.text(match, Fonts.NAME, left, y - 18, LEFT, UiColours.TEXT, room);
        canvas.text(when, Fonts.SMALL, left, y + 2, LEFT, UiColours.SOFT, room);
        canvas.text(name, Fonts.SMALL, left, y + 19, LEFT, UiColours.FAINT, right - left);
        canvas.text(result, Fonts.NAME, right, y - 18, RIGHT, colour, RESULT_WIDTH);
        canvas.text(score, Fonts.SMALL, right, y + 2, RIGHT, UiColours.SOFT, RESULT_WIDTH);
    }

    private static String match(ReplayLabel label, Content content) {
        String mode = isTraining(label) ? "Training" : label.mode().nameIn(content);
        return MapChoice.of(label.map()).title() + " · " + mode;
    }

    /** The course runs under a mode's rules, but its targets are no opponents and its score means nothing. */
    private static boolean isTraining(ReplayLabel label) {
        return label.map().equals(Course.BUILT_IN.map());
    }

    private static boolean hasWaves(Mode mode, Content content) {
        return mode.isIn(content) && mode.in(content).hasWaves();
    }

    private static String result(ReplayLabel.Outcome outcome, Optional<ReplayLabel.Person> person, boolean waves) {
        List<Integer> scores = outcome.teamScores();
        if (waves && !scores.isEmpty()) {
            return Labels.waves(new StringBuilder(outcome.over() ? "" : "Left after "), scores.get(0))
                    .toString();
        }
        if (scores.size() < 2) {
            if (!outcome.over() || outcome.winner().isEmpty()) {
                return outcome.over() ? "Draw" : "Unfinished";
            }
            return person.filter(ReplayLabel.Person::won).isPresent() ? "Won" : outcome.winner() + " won";
        }
        int own = person.map(ReplayLabel.Person::team).orElse(0) % 2;
        String tally = scores.get(own) + " - " + scores.get(1 - own);
        if (!outcome.over()) {
            return "Left at " + tally;
        }
        if (scores.get(0).equals(scores.get(1))
                && person.filter(ReplayLabel.Person::won).isEmpty()) {
            return "Draw " + tally;
        }
        return person.map(known -> known.won() ? "Won " : "Lost ").orElse("") + tally;
    }
}
