package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.event.Damage;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Snapshot;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The last few kills, newest on top, in the top right corner. */
final class KillFeed {
    private static final int LINES = 5;
    private static final double SECONDS = 6;
    private static final float HEIGHT = 24;
    private static final float PITCH = HEIGHT + 3;
    private static final float GAP = 9;
    private static final float ICON = 17;

    /** What a line takes besides its names, with its margin. The names share the rest of a third of the picture. */
    private static final float FRAME = 130;

    private static final class Line {
        final StringBuilder killer = new StringBuilder(Config.MAX_NAME_LENGTH);
        final StringBuilder victim = new StringBuilder(Config.MAX_NAME_LENGTH);
        final KillCause means = new KillCause();
        int killerSlot;
        int killerTeam;
        int victimSlot;
        int victimTeam;
        double at = HudState.LONG_AGO;
    }

    private final HudState situation;
    private final Line[] lines = Stream.generate(Line::new).limit(LINES).toArray(Line[]::new);

    /** Its own time, which runs on through the cuts into and out of a kill cam. */
    private double now;

    private boolean inKillCam;

    KillFeed(HudState situation) {
        this.situation = situation;
    }

    void follow() {
        Snapshot frame = situation.snapshot;
        now += frame.cut && frame.killCam == inKillCam ? SECONDS : frame.dt;
        inKillCam = frame.killCam;
    }

    void killed(Damage damage) {
        Line line = lines[LINES - 1];
        System.arraycopy(lines, 0, lines, 1, LINES - 1);
        lines[0] = line;
        PlayerRow victim = situation.state().player(damage.victim);
        victim.name(Labels.fresh(line.victim));
        line.victimSlot = victim.slot;
        line.victimTeam = victim.team();
        line.killer.setLength(0);
        line.killerSlot = victim.slot;
        if (damage.actor >= 0 && damage.actor != damage.victim) {
            PlayerRow killer = situation.state().player(damage.actor);
            killer.name(line.killer);
            line.killerSlot = killer.slot;
            line.killerTeam = killer.team();
        }
        line.means.set(damage, situation);
        line.at = now;
    }

    /** {@code top} lowers it under something along the top. */
    void draw(Canvas canvas, float top) {
        float arrived = UiElements.settle(0, 0.18, now - lines[0].at);
        for (int i = 0; i < LINES && now - lines[i].at < SECONDS; i++) {
            canvas.opacity(
                    UiElements.ramp(SECONDS, SECONDS - 0.5, now - lines[i].at) * (i == 0 ? 0.4f + 0.6f * arrived : 1));
            float slide = i == 0 ? 16 * (1 - arrived) : 0;
            draw(canvas, lines[i], canvas.width() - HudState.MARGIN + slide, top + HudState.MARGIN + i * PITCH);
        }
        canvas.opacity(1);
    }

    /** It is chosen when the line is drawn, since the player may have changed sides. */
    private int colourOf(int slot, int team) {
        return slot == situation.self() ? UiColours.SUN : situation.colourOf(team);
    }

    private void draw(Canvas canvas, Line line, float right, float top) {
        int killerColour = colourOf(line.killerSlot, line.killerTeam);
        int victimColour = colourOf(line.victimSlot, line.victimTeam);
        float room = (canvas.width() / 3 - FRAME) / 2;
        float killer = line.killer.isEmpty() ? 0 : Math.min(room, canvas.measure(line.killer, Fonts.NAME)) + GAP;
        float icon = Canvas.iconWidth(line.means.icon, ICON);
        float skull = line.means.headshot ? 13 + GAP : 0;
        float width = killer + icon + skull + Math.min(room, canvas.measure(line.victim, Fonts.NAME)) + 3 * GAP;
        float x = right - width + GAP;
        float y = top + HEIGHT / 2;
        canvas.box(right - width, top, width, HEIGHT, faded(UiColours.NIGHT, 0.7f))
                .round(2);
        if (killerColour == UiColours.SUN || victimColour == UiColours.SUN) {
            canvas.box(right - 2, top, 2, HEIGHT, UiColours.SUN);
        }
        canvas.text(line.killer, Fonts.NAME, x, y, LEFT, killerColour, room);
        canvas.icon(line.means.icon, x + killer + icon / 2, y, ICON, UiColours.TEXT);
        x += killer + icon + GAP;
        if (line.means.headshot) {
            canvas.icon(Icons.SKULL, x + 6, y, 13, UiColours.TEXT);
        }
        canvas.text(line.victim, Fonts.NAME, x + skull, y, LEFT, victimColour, room);
    }
}
