package sirocco.ui.ending;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Weapon;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.session.WeaponUse;
import sirocco.core.state.Medal;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.MedalEmblems;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The band under the podium: the player's own place and figures, and below them their best gun and their medals. */
final class OwnFigures {
    static final float HEIGHT = 132;

    private static final float WIDEST = 1100;
    private static final float UPPER = 70;
    private static final float PADDING = 20;

    /** The width of the first column, which has the place and under it the gun. */
    private static final float FIRST = 214;

    private static final float MEDAL_HEIGHT = 34;
    private static final float MEDAL_PITCH = 92;

    private record Gun(String name, Stencil outline, String done) {}

    private record Earned(Medal medal, String times) {}

    private final String name;
    private final String place;
    private final String outOf;
    private final List<LabelledFigure> stats = new ArrayList<>();
    private final @Nullable Gun gun;
    private final List<Earned> medals;
    private final StringBuilder text = new StringBuilder();

    /** @param objectives whether the mode has any to work for */
    OwnFigures(MatchReport report, PlayerFigures own, boolean objectives, GunOutlines outlines) {
        name = own.name();
        place = ordinal(own.place());
        outOf = "of " + report.players().size();
        stats.add(new LabelledFigure("Points", own.points()));
        stats.add(new LabelledFigure("Kills", own.kills()));
        stats.add(new LabelledFigure("Deaths", own.deaths()));
        stats.add(new LabelledFigure("Assists", own.assists()));
        stats.add(new LabelledFigure("Accuracy", own.shots() == 0 ? "–" : own.accuracy() + "%"));
        stats.add(new LabelledFigure("Headshots", own.headshots()));
        stats.add(new LabelledFigure("Damage", own.damage()));
        stats.add(new LabelledFigure("Streak", own.bestStreak()));
        if (objectives || own.objectives() > 0) {
            stats.add(new LabelledFigure(report.setup().mode().hasWaves() ? "Revives" : "Objective", own.objectives()));
        }
        gun = own.bestGun()
                .map(id -> gun(report.setup().content().weapon(id), own, outlines))
                .orElse(null);
        medals = own.medals().entrySet().stream()
                .sorted(Comparator.comparingInt((Map.Entry<Medal, Integer> entry) ->
                                entry.getKey().grade())
                        .thenComparing(Map.Entry.comparingByValue())
                        .reversed())
                .map(entry -> new Earned(entry.getKey(), entry.getValue() > 1 ? "×" + entry.getValue() : ""))
                .toList();
    }

    void draw(Canvas canvas, float margin, float top, double seconds) {
        float shown = UiElements.settle(0.2, 0.7, seconds);
        float width = Math.min(WIDEST, canvas.width() - 2 * margin);
        float x = (canvas.width() - width) / 2;
        float y = top + 24 * (1 - shown);
        canvas.opacity(shown);
        canvas.box(x, y, width, HEIGHT, faded(UiColours.NIGHT, 0.86f));
        canvas.box(x, y, FIRST, UPPER, faded(UiColours.SUN, 0.2f)).fadeRight(faded(UiColours.SUN, 0));
        canvas.box(x, y, 3, HEIGHT, UiColours.SUN);
        canvas.box(x + PADDING, y + UPPER, width - 2 * PADDING, 1, UiColours.RULE);
        float after =
                x + PADDING + 10 + canvas.text(place, Fonts.COUNTER, x + PADDING, y + UPPER / 2, LEFT, UiColours.SUN);
        canvas.text(name, Fonts.NAME, after, y + UPPER / 2 - 10, LEFT, UiColours.TEXT, x + FIRST - after);
        canvas.text(outOf, Fonts.CAPTION, after, y + UPPER / 2 + 11, LEFT, UiColours.FAINT);
        drawGun(canvas, x + PADDING, y + (UPPER + HEIGHT) / 2);
        float pitch = (width - FIRST - PADDING / 2) / stats.size();
        for (int i = 0; i < stats.size(); i++) {
            float across = x + FIRST + pitch * (i + 0.5f);
            canvas.opacity(shown * UiElements.ramp(0, 0.25, seconds - 0.5 - 0.06 * i));
            canvas.text(stats.get(i).value(), Fonts.LARGE, across, y + 27, CENTRE, UiColours.TEXT);
            canvas.text(stats.get(i).label(), Fonts.SMALL, across, y + 51, CENTRE, UiColours.FAINT);
        }
        canvas.opacity(shown);
        drawMedals(canvas, x + FIRST, x + width - PADDING, y + UPPER, seconds - 1);
        canvas.opacity(1);
    }

    private void drawGun(Canvas canvas, float x, float y) {
        if (gun == null) {
            canvas.text("No shot fired", Fonts.SMALL, x, y, LEFT, UiColours.FAINT);
            return;
        }
        float height = Math.min(28, 80 / Canvas.iconWidth(gun.outline(), 1));
        float after = x + Canvas.iconWidth(gun.outline(), height) + 10;
        canvas.icon(gun.outline(), (x + after - 10) / 2, y, height, UiColours.TEXT);
        canvas.text(gun.name(), Fonts.NAME, after, y - 9, LEFT, UiColours.TEXT, x + FIRST - PADDING - after);
        canvas.text(gun.done(), Fonts.SMALL, after, y + 10, LEFT, UiColours.FAINT);
    }

    /** The highest first. Those for which there is no room are counted. */
    private void drawMedals(Canvas canvas, float left, float right, float top, double seconds) {
        float middle = top + (HEIGHT - UPPER) / 2;
        if (medals.isEmpty()) {
            canvas.text("No medals this time", Fonts.SMALL, left + PADDING, middle, LEFT, UiColours.FAINT);
        }
        int fitting = Math.min(medals.size(), (int) ((right - left - PADDING) / MEDAL_PITCH));
        if (fitting < medals.size()) {
            text.setLength(0);
            canvas.text(
                    text.append('+').append(medals.size() - fitting), Fonts.NAME, right, middle, RIGHT, UiColours.SOFT);
        }
        for (int i = 0; i < fitting; i++) {
            Earned earned = medals.get(i);
            float x = left + MEDAL_PITCH * (i + 0.5f);
            float y = middle - 7;
            float stamped = UiElements.settle(0, 0.25, seconds - 0.12 * i);
            canvas.opacity(stamped);
            MedalEmblems.draw(canvas, earned.medal(), x, y, MEDAL_HEIGHT * (1.6f - 0.6f * stamped));
            canvas.text(earned.times(), Fonts.NAME, x + 22, y + 9, LEFT, MedalEmblems.colour(earned.medal()));
            canvas.text(earned.medal().title(), Fonts.SMALL, x, y + 27, CENTRE, UiColours.SOFT);
        }
    }

    private static Gun gun(Weapon weapon, PlayerFigures own, GunOutlines outlines) {
        WeaponUse use = Objects.requireNonNull(own.guns().get(weapon.id()));
        int count = use.kills() > 0 ? use.kills() : use.hits();
        String done = count + (use.kills() > 0 ? " kill" : " hit") + (count == 1 ? "" : "s");
        return new Gun(weapon.name(), outlines.of(weapon), "Best gun: " + done);
    }

    private static String ordinal(int place) {
        int last = place / 10 == 1 ? 0 : place % 10;
        return place + (last == 1 ? "st" : last == 2 ? "nd" : last == 3 ? "rd" : "th");
    }
}
