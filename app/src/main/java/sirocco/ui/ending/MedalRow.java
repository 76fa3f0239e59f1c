package sirocco.ui.ending;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Medal;
import sirocco.core.state.Row;
import sirocco.core.view.Snapshot;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.MedalEmblems;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Under the compass, the medals that the viewed player has just earned. It reads the state, so replays show them too. */
public final class MedalRow {
    private static final int MOST = 4;
    private static final double SECONDS = 2.8;

    /** The medals of one kill come so long after one another. */
    private static final double STAGGER = 0.16;

    private static final float Y = 122;
    private static final float HEIGHT = 54;
    private static final float PITCH = 124;

    private final int[] counts = new int[Medal.ALL.size()];
    private final int[] colours =
            Medal.ALL.stream().mapToInt(MedalEmblems::colour).toArray();
    private final Medal[] shown = new Medal[MOST];
    private final double[] since = new double[MOST];
    private int count;
    private int slot = Config.NOBODY;
    private double now;

    public void follow(Snapshot snapshot) {
        now += snapshot.dt;
        boolean follows = snapshot.viewed == slot && !snapshot.cut;
        slot = snapshot.viewed;
        count = follows ? count : 0;
        while (count > 0 && now - since[0] >= SECONDS) {
            dropOldest();
        }
        if (slot != Config.NOBODY) {
            Row<Medal> medals = snapshot.confirmed.player(slot).medals;
            for (int i = 0; i < counts.length; i++) {
                Medal medal = Medal.ALL.get(i);
                if (follows && medals.get(medal) > counts[i]) {
                    add(medal);
                }
                counts[i] = medals.get(medal);
            }
        }
    }

    public boolean showing() {
        return count > 0;
    }

    /** Each is stamped on, with a ring of light, and makes the others move aside. */
    public void draw(Canvas canvas) {
        float width = 0;
        for (int i = 0; i < count; i++) {
            width += room(now - since[i]);
        }
        float left = (canvas.width() - width) / 2;
        for (int i = 0; i < count && now >= since[i]; i++) {
            double age = now - since[i];
            float x = left + room(age) / 2;
            left += room(age);
            int metal = colours[shown[i].ordinal()];
            float ring = UiElements.settle(0.08, 0.6, age);
            canvas.opacity(Math.min(UiElements.ramp(0, 0.1, age), UiElements.ramp(SECONDS - 0.2, SECONDS - 0.5, age)));
            if (ring < 1) {
                canvas.disc(x, Y, HEIGHT * (0.4f + 0.6f * ring), faded(metal, 0.8f * (1 - ring)))
                        .outline(3);
            }
            MedalEmblems.draw(canvas, shown[i], x, Y, HEIGHT * (1.7f - 0.7f * UiElements.settle(0, 0.2, age)));
            String title = shown[i].title();
            float y = Y + HEIGHT / 2 + 14;
            canvas.shape(x, y, canvas.measure(title, Fonts.CAPTION) + 14, 18, UiColours.PANEL)
                    .round(2);
            canvas.text(title, Fonts.CAPTION, x, y, CENTRE, UiColours.TEXT);
        }
        canvas.opacity(1);
    }

    private static float room(double age) {
        return PITCH * Math.min(UiElements.settle(0, 0.2, age), UiElements.ramp(SECONDS, SECONDS - 0.2, age));
    }

    private void add(Medal medal) {
        if (count == MOST) {
            dropOldest();
        }
        since[count] = count == 0 ? now : Math.max(now, since[count - 1] + STAGGER);
        shown[count++] = medal;
    }

    private void dropOldest() {
        count--;
        System.arraycopy(shown, 1, shown, 0, count);
        System.arraycopy(since, 1, since, 0, count);
    }
}
