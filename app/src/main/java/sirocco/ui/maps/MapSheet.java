package sirocco.ui.maps;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Level;
import sirocco.core.level.WeatherKind;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchState;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;

/** A map beside a form: its name, its facts, and its drawing from above with the spawns and objectives. */
public final class MapSheet implements Aside {
    private static final float HEAD = 58;
    private static final float FOOT = 56;
    private static final float WARNING_HEIGHT = 22;
    private static final int SCALE_METRES = 20;
    private static final String SCALE = SCALE_METRES + " m";
    private static final float LEAST_SIDE_FOR_SCALE = 260;
    private static final int MOST_LINES = 12;
    private static final List<String> WEATHERS = List.of(WeatherKind.values()).stream()
            .map(kind -> "Usual weather: " + Labels.phrase(kind))
            .toList();

    private final String title;
    private final String waitingFor;
    private final Supplier<@Nullable MapFacts> facts;
    private final Supplier<@Nullable TownPlan> drawing;
    private final DoubleSupplier seconds;
    private final PlanPicture picture = new PlanPicture();

    /** A map of the library. {@code seconds} turns the sign that it is loading. */
    public MapSheet(MapLibrary library, MapChoice map, DoubleSupplier seconds) {
        this.title = map.title();
        this.waitingFor = map instanceof MapChoice.NewTowns
                ? ""
                : map instanceof MapChoice.GeneratedTown ? "Building the town" : "Loading";
        this.facts = () -> library.facts(map);
        this.drawing = () -> library.drawing(map);
        this.seconds = seconds;
    }

    /** A map that is at hand. */
    public MapSheet(String title, MapFacts known, TownPlan plan) {
        this.title = title;
        this.waitingFor = "";
        this.facts = () -> known;
        this.drawing = () -> plan;
        this.seconds = () -> 0;
    }

    @Override
    public void draw(Canvas canvas, float x, float y, float width) {
        draw(canvas, x, y, width, MatchState.MAX_OBJECTIVES, 0);
    }

    /** With no more objectives than a mode plays on, and a warning if so many players will crowd it. */
    public void draw(Canvas canvas, float x, float y, float width, int objectives, int players) {
        MapFacts known = facts.get();
        TownPlan plan = drawing.get();
        canvas.text(title, Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT, width);
        if (known != null && known.broken()) {
            canvas.text("It cannot be played", Fonts.LABEL, x, y + 40, LEFT, UiColours.ALARM);
            UiElements.paragraph(canvas, known.mistakes(), Fonts.BODY, x, y + 72, width, UiColours.SOFT, MOST_LINES);
            return;
        }
        canvas.text(known == null ? "" : known.line(), Fonts.BODY, x, y + 38, LEFT, UiColours.SOFT, width);
        float top = y + HEAD;
        float side = Math.min(width, canvas.height() - top - FOOT);
        UiElements.panel(canvas, x, top, side, side);
        if (plan != null) {
            picture.draw(canvas, plan, x, top, side, objectives);
            drawLegend(canvas, plan.level(), x, top + side + 16, side, PlanPicture.perMetre(plan, side));
        } else {
            drawStandIn(canvas, x + side / 2, top + side / 2);
        }
        canvas.box(x, top, side, side, UiColours.RULE).round(3).outline(1);
        if (known != null && players > known.mostPlayers()) {
            canvas.box(x, top, side, WARNING_HEIGHT, faded(UiColours.NIGHT, 0.85f))
                    .round(3);
            canvas.text(
                    "Crowded with so many bots",
                    Fonts.CAPTION,
                    x + side / 2,
                    top + WARNING_HEIGHT / 2,
                    CENTRE,
                    UiColours.SUN);
        }
    }

    private void drawStandIn(Canvas canvas, float x, float y) {
        if (waitingFor.isEmpty()) {
            canvas.text("?", Fonts.LOGO, x, y - 16, CENTRE, UiColours.SUN);
            canvas.text("Nobody has played it yet", Fonts.CAPTION, x, y + 36, CENTRE, UiColours.FAINT);
        } else {
            UiElements.spinner(canvas, x, y - 12, 16, seconds.getAsDouble());
            canvas.text(waitingFor, Fonts.CAPTION, x, y + 28, CENTRE, UiColours.FAINT);
        }
    }

    private static void drawLegend(Canvas canvas, Level level, float x, float y, float side, float perMetre) {
        float bar = SCALE_METRES * perMetre;
        if (bar < side / 2 && side >= LEAST_SIDE_FOR_SCALE) {
            canvas.box(x, y - 1, bar, 2, faded(UiColours.TEXT, 0.5f));
            canvas.text(SCALE, Fonts.SMALL, x + bar + 8, y, LEFT, UiColours.FAINT);
        }
        canvas.text(WEATHERS.get(level.weather().ordinal()), Fonts.SMALL, x + side, y, RIGHT, UiColours.FAINT);
    }
}
