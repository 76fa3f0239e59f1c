package sirocco.ui.loadout;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.math.Angle;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;

/** A gun, turning, over its figures and the path of its recoil. What differs from another gun is marked as a gain or a loss. */
public final class WeaponSheet implements Aside {
    /** The model starts at the top of the page, and takes what the rest leaves of the height. */
    private static final float MODEL_TOP = 16;

    private static final float TEXT_HEIGHT = 92;
    private static final float PITCH = 28;
    private static final float GUTTER = 16;
    private static final float FOOT = 20;
    private static final float PLOT_WIDTH = 56;
    private static final int MOST_SHOTS = 30;

    /** The plot shows at least so much climb, so that a mild recoil looks mild. */
    private static final int LEAST_CLIMB = Angle.degrees(5);

    /** A bar is never empty, or the worst gun would seem to lack the figure. */
    private static final float LEAST_SHARE = 0.08f;

    /** {@code gain} is above zero where the gun is better than the one that it is compared with. */
    private record Bar(String label, String value, String change, float share, float shareBefore, double gain) {}

    private final Turntable turntable;
    private final Turntable.FittedGun fitted;
    private final Weapon before;
    private final String modes;
    private final String about;
    private final List<Bar> bars;

    /** A gun by itself, with the names of its attachments. */
    public static WeaponSheet of(Turntable turntable, Content content, int gun) {
        return new WeaponSheet(turntable, content, gun, gun, attachmentNames(content, gun));
    }

    public WeaponSheet(Turntable turntable, Content content, int gun, int comparedWith, String about) {
        this.turntable = turntable;
        this.about = about;
        Weapon weapon = content.weapon(gun);
        fitted = new Turntable.FittedGun(weapon, content.attachmentsOn(gun));
        before = content.weapon(comparedWith);
        modes = IntStream.rangeClosed(0, weapon.selector().size())
                .mapToObj(position -> Labels.fireMode(weapon, weapon.mode(position)))
                .collect(Collectors.joining(" · "));
        bars = GunFigure.ALL.stream()
                .map(figure -> bar(figure, content.weapons()))
                .toList();
    }

    public static String attachmentNames(Content content, int gun) {
        return content.attachmentsOn(gun).stream().map(Attachment::name).collect(Collectors.joining(", "));
    }

    @Override
    public void draw(Canvas canvas, float x, float listTop, float width) {
        float y = canvas.height() - FOOT - bars.size() / 2f * PITCH - TEXT_HEIGHT;
        canvas.box(
                        x - GUTTER,
                        MODEL_TOP,
                        width + 2 * GUTTER,
                        canvas.height() - 2 * MODEL_TOP,
                        faded(UiColours.NIGHT, 0.92f))
                .round(3);
        turntable.draw(canvas, fitted, x - GUTTER, MODEL_TOP, width + 2 * GUTTER, y - MODEL_TOP - GUTTER);
        float room = width - PLOT_WIDTH - GUTTER;
        canvas.text(fitted.weapon().name(), Fonts.HEADING, x, y + 4, LEFT, UiColours.TEXT, room);
        canvas.text(modes, Fonts.CAPTION, x, y + 26, LEFT, UiColours.SUN, room);
        UiElements.paragraph(canvas, about, Fonts.SMALL, x, y + 46, room, UiColours.SOFT, 2);
        drawRecoil(canvas, x + width - PLOT_WIDTH, y - 8, TEXT_HEIGHT - 8);
        float column = (width - GUTTER) / 2;
        for (int i = 0; i < bars.size(); i++) {
            int row = i / 2;
            drawBar(canvas, bars.get(i), x + i % 2 * (column + GUTTER), y + TEXT_HEIGHT + 4 + row * PITCH, column);
        }
    }

    private Bar bar(GunFigure figure, List<Weapon> rivals) {
        double now = figure.of(fitted.weapon());
        double was = figure.of(before);
        DoubleSummaryStatistics range = Stream.concat(rivals.stream(), Stream.of(fitted.weapon(), before))
                .mapToDouble(figure::of)
                .summaryStatistics();
        long percent = was == 0 ? 0 : Math.round(100 * (now - was) / was);
        boolean sameWeapon = before.id() == fitted.weapon().id();
        return new Bar(
                figure.label,
                figure.spell(now),
                percent != 0 && sameWeapon ? String.format(Locale.ROOT, "%+d%%", percent) : "",
                share(figure, now, range),
                share(figure, was, range),
                figure.moreIsBetter ? now - was : was - now);
    }

    /** A longer bar is always the better one. The root keeps one outlier, such as a launcher, from flattening the rest. */
    private static float share(GunFigure figure, double value, DoubleSummaryStatistics range) {
        double span = Math.sqrt(range.getMax()) - Math.sqrt(range.getMin());
        double place = span == 0 ? 0.5 : (Math.sqrt(value) - Math.sqrt(range.getMin())) / span;
        return LEAST_SHARE + (1 - LEAST_SHARE) * (float) (figure.moreIsBetter ? place : 1 - place);
    }

    private static void drawBar(Canvas canvas, Bar bar, float x, float y, float width) {
        int ink = bar.gain == 0 ? UiColours.TEXT : bar.gain > 0 ? UiColours.FRIEND : UiColours.ALARM;
        float taken = canvas.text(bar.value, Fonts.NAME, x + width, y, RIGHT, ink);
        if (!bar.change.isEmpty()) {
            taken += 6 + canvas.text(bar.change, Fonts.SMALL, x + width - taken - 6, y, RIGHT, ink);
        }
        canvas.text(bar.label, Fonts.SMALL, x, y, LEFT, UiColours.SOFT, width - taken - 4);
        float kept = Math.min(bar.share, bar.shareBefore);
        UiElements.bar(canvas, x, y + 9, width, 3, kept, UiColours.SOFT);
        canvas.box(x + width * kept, y + 9, width * Math.abs(bar.share - bar.shareBefore), 3, ink);
    }

    /** Where a magazine's shots go if nobody pulls against them, with the other gun's behind. */
    private void drawRecoil(Canvas canvas, float x, float y, float height) {
        UiElements.panel(canvas, x, y, PLOT_WIDTH, height);
        canvas.text("Recoil", Fonts.SMALL, x + PLOT_WIDTH / 2, y + height - 9, Canvas.CENTRE, UiColours.FAINT);
        float climb = height - 28;
        float perAngle = Math.min(fit(before, climb), fit(fitted.weapon(), climb));
        drawShots(canvas, before, x + PLOT_WIDTH / 2, y + 6 + climb, perAngle, faded(UiColours.TEXT, 0.25f));
        drawShots(canvas, fitted.weapon(), x + PLOT_WIDTH / 2, y + 6 + climb, perAngle, UiColours.SUN);
    }

    /** The most units to an angle at which a gun's shots stay on the plot. */
    private static float fit(Weapon gun, float climb) {
        float perAngle = climb / LEAST_CLIMB;
        int yaw = 0;
        int pitch = 0;
        for (int shot = 0; shot < Math.min(gun.magazine(), MOST_SHOTS) - 1; shot++) {
            yaw += gun.recoil().kick(shot).yaw();
            pitch += gun.recoil().kick(shot).pitch();
            perAngle = Math.min(perAngle, Math.min(climb / Math.abs(pitch), (PLOT_WIDTH / 2 - 4) / Math.abs(yaw)));
        }
        return perAngle;
    }

    private static void drawShots(Canvas canvas, Weapon gun, float x, float y, float perAngle, int colour) {
        float atX = x;
        float atY = y;
        for (int shot = 0; shot < Math.min(gun.magazine(), MOST_SHOTS); shot++) {
            canvas.disc(atX, atY, 1.2f, colour);
            atX += gun.recoil().kick(shot).yaw() * perAngle;
            atY -= gun.recoil().kick(shot).pitch() * perAngle;
        }
    }
}
