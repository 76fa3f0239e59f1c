package sirocco.ui.ending;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.MatchReport;
import sirocco.core.session.Status;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/**
 * The end of one live match: the verdict, and after the replay the podium with the player's own figures. The sides of
 * the picture are left to the career's news and to the vote.
 */
public final class EndScreen {
    private static final float MARGIN = 28;
    private static final float FOOT = 40;
    private static final float BAND = 132;
    private static final double FADE_SECONDS = 0.45;

    private final Bindings bindings;
    private final GunOutlines outlines;
    private final StringBuilder text = new StringBuilder();
    private @Nullable Pages pages;
    private Finale part = Finale.NONE;
    private double seconds;

    /** All that is written, as it stood when the match was decided. People may leave after that. */
    private record Pages(
            Verdict verdict, PodiumPlates plates, @Nullable OwnFigures own) {}

    public EndScreen(Bindings bindings, GunOutlines outlines) {
        this.bindings = bindings;
        this.outlines = outlines;
    }

    /** Takes a decided match's report, with the frame that followed it. */
    public void open(MatchReport report, Snapshot snapshot, int enemyColour) {
        boolean objectives = snapshot.confirmed.objectiveCount() > 0;
        pages = new Pages(
                Verdict.of(snapshot, report.self(), enemyColour),
                new PodiumPlates(report, snapshot, enemyColour),
                report.own()
                        .map(own -> new OwnFigures(report, own, objectives, outlines))
                        .orElse(null));
    }

    public void follow(Snapshot snapshot) {
        seconds = snapshot.finale == part ? seconds + snapshot.dt : 0;
        part = snapshot.finale;
    }

    public void draw(Canvas canvas, Snapshot snapshot, Status status, boolean lastMatch) {
        if (pages != null && part == Finale.VERDICT) {
            drawVerdict(canvas, pages.verdict());
        } else if (pages != null && part == Finale.PODIUM) {
            drawPodium(canvas, pages, snapshot, status, lastMatch);
        }
        if (part != Finale.VERDICT && seconds < FADE_SECONDS) {
            UiElements.veil(canvas, UiElements.ramp(FADE_SECONDS, 0, seconds));
        }
    }

    /** A band opens across the picture, and the word comes up in it. */
    private void drawVerdict(Canvas canvas, Verdict verdict) {
        float open = UiElements.settle(0, 0.35, seconds);
        float x = canvas.width() / 2;
        float y = canvas.height() * 0.42f;
        UiElements.veil(canvas, 0.35f * open);
        UiElements.band(canvas, x, y - open * BAND / 2, open * BAND, UiColours.NIGHT);
        UiElements.band(canvas, x * open, y - open * BAND / 2, open * BAND, faded(verdict.colour(), 0.16f));
        UiElements.band(canvas, x * open, y - open * BAND / 2, 2, verdict.colour());
        UiElements.band(canvas, x * open, y + open * BAND / 2 - 2, 2, verdict.colour());
        canvas.opacity(UiElements.ramp(0.12, 0.35, seconds));
        canvas.text(verdict.word(), Fonts.LOGO, x, y - 14, CENTRE, verdict.colour());
        canvas.opacity(UiElements.ramp(0.3, 0.55, seconds));
        canvas.text(verdict.detail(), Fonts.LARGE, x, y + 38, CENTRE, UiColours.TEXT);
        canvas.opacity(1);
    }

    private void drawPodium(Canvas canvas, Pages all, Snapshot snapshot, Status status, boolean lastMatch) {
        float width = canvas.width();
        float height = canvas.height();
        int clear = faded(UiColours.NIGHT, 0);
        canvas.box(0, 0, width, 130, faded(UiColours.NIGHT, 0.88f)).fadeDown(clear);
        canvas.box(0, height - 260, width, 261, clear).fadeDown(faded(UiColours.NIGHT, 0.95f));
        drawHeading(canvas, all.verdict(), snapshot);
        float top = height - FOOT - (all.own() == null ? 0 : OwnFigures.HEIGHT);
        all.plates().draw(canvas, top - 14, seconds);
        if (all.own() != null) {
            all.own().draw(canvas, MARGIN, top, seconds);
        }
        float y = height - FOOT / 2;
        UiElements.hint(canvas, bindings.hint(Action.SCOREBOARD), "Scoreboard", MARGIN, y, LEFT);
        CharSequence wait = Verdict.appendWait(Labels.fresh(text), snapshot, status, lastMatch);
        canvas.text(wait, Fonts.LABEL, width - MARGIN, y, RIGHT, UiColours.TEXT);
    }

    private static void drawHeading(Canvas canvas, Verdict verdict, Snapshot snapshot) {
        float right = canvas.width() - MARGIN;
        canvas.box(MARGIN, 22, 4, 62, verdict.colour());
        canvas.text(verdict.word(), Fonts.BANNER, MARGIN + 16, 42, LEFT, verdict.colour());
        canvas.text(verdict.detail(), Fonts.BODY, MARGIN + 18, 77, LEFT, UiColours.TEXT);
        canvas.text(snapshot.setup.mode().name(), Fonts.HEADING, right, 32, RIGHT, UiColours.TEXT);
        canvas.text(snapshot.setup.map(), Fonts.CAPTION, right, 56, RIGHT, UiColours.SOFT, canvas.width() / 3);
    }
}
