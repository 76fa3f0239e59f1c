package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.stream.Stream;
import org.joml.Vector2f;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.event.TeamPing;
import sirocco.core.input.PingKind;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The last ping or order of each team-mate: a mark where it points, and for a moment its words under the minimap. */
final class PingMarks {
    private static final float MARK_SECONDS = 7;

    /** An enemy does not stay where they were marked. */
    private static final float ENEMY_SECONDS = 4;

    private static final float WORDS_SECONDS = 3.5f;
    private static final float FADE_SECONDS = 0.5f;

    /** A ring spreads from a new mark for this long, and this many times its radius. */
    private static final float RIPPLE_SECONDS = 0.5f;

    private static final float RIPPLE = 2;
    private static final float RADIUS = 10;

    /** A mark on a soldier's place stands this high over their feet. */
    private static final float METRES_OVERHEAD = 2.3f;

    /** A mark nearer than this is not drawn in the street. */
    private static final float NEAR_METRES = 2;

    private static final float WORDS_TOP = HudState.MARGIN + 2 * Minimap.RADIUS + 96;
    private static final float WORDS_PITCH = 22;

    static final class Mark {
        final Vector3f place = new Vector3f();
        PingKind kind = PingKind.LOOK;
        int team;
        double at = HudState.LONG_AGO;
    }

    private final HudState situation;
    private final EdgeMark edge;
    private final Mark[] marks =
            Stream.generate(Mark::new).limit(Config.MAX_PLAYERS).toArray(Mark[]::new);

    PingMarks(HudState situation) {
        this.situation = situation;
        edge = new EdgeMark(situation);
    }

    void pinged(TeamPing ping) {
        Mark mark = marks[ping.actor];
        mark.kind = ping.kind;
        mark.team = situation.state().player(ping.actor).team();
        mark.at = situation.now;
        mark.place.set(Units.real(ping.point.x), Units.real(ping.point.y), Units.real(ping.point.z));
        mark.place.y += ping.kind == PingKind.LOOK || ping.kind == PingKind.GO ? 0 : METRES_OVERHEAD;
    }

    /** A slot's mark, if it has a place to show just now. */
    @Nullable
    Mark placed(int slot) {
        Mark mark = marks[slot];
        boolean hasPlace = mark.kind != PingKind.ROGER && mark.kind != PingKind.FOLLOW;
        return hasPlace && strength(mark) > 0 ? mark : null;
    }

    void draw(Canvas canvas) {
        float y = WORDS_TOP;
        for (int slot = 0; slot < marks.length; slot++) {
            Mark mark = placed(slot);
            if (mark != null
                    && Vector2f.length(mark.place.x - situation.eye.x, mark.place.z - situation.eye.z) > NEAR_METRES) {
                edge.place(canvas, mark.place.x, mark.place.y, mark.place.z);
                canvas.opacity(strength(mark) * (1 - 0.6f * situation.viewed().aim));
                badge(canvas, mark, edge.at.x, edge.at.y, RADIUS);
                edge.caption(canvas, mark.place.distance(situation.eye));
                canvas.opacity(1);
            }
            if (left(marks[slot], WORDS_SECONDS) > 0) {
                say(canvas, slot, y);
                y += WORDS_PITCH;
            }
        }
    }

    void badge(Canvas canvas, Mark mark, float x, float y, float radius) {
        int colour = mark.kind == PingKind.ENEMY ? situation.alarm() : UiColours.SUN;
        float ripple = (float) (situation.now - mark.at) / RIPPLE_SECONDS;
        if (ripple < 1) {
            canvas.disc(x, y, radius * (1 + RIPPLE * ripple), faded(colour, 1 - ripple))
                    .outline(2);
        }
        canvas.disc(x, y, radius, colour);
        switch (mark.kind) {
            case ENEMY -> canvas.icon(Icons.CROSS, x, y, radius * 1.1f, 0, UiColours.NIGHT);
            case GO -> canvas.icon(Icons.CHEVRON, x, y, radius * 1.3f, (float) Math.PI, UiColours.NIGHT);
            case HOLD -> canvas.icon(Icons.PLATE, x, y, radius * 1.2f, 0, UiColours.NIGHT);
            default -> canvas.disc(x, y, radius * 0.42f, UiColours.NIGHT);
        }
    }

    private void say(Canvas canvas, int slot, float y) {
        Mark mark = marks[slot];
        CharSequence line =
                situation.text().append(situation.name(slot)).append(": ").append(words(mark.kind));
        float width = canvas.measure(line, Fonts.SMALL) + 16;
        canvas.opacity(left(mark, WORDS_SECONDS));
        canvas.shape(HudState.MARGIN + width / 2, y, width, WORDS_PITCH - 3, UiColours.PANEL)
                .round(3);
        canvas.text(
                line,
                Fonts.SMALL,
                HudState.MARGIN + 8,
                y,
                LEFT,
                mark.kind == PingKind.ROGER ? UiColours.FRIEND : UiColours.SUN);
        canvas.opacity(1);
    }

    private static String words(PingKind kind) {
        return switch (kind) {
            case LOOK -> "Over there";
            case ENEMY -> "Enemy spotted";
            case GO -> "Go there";
            case FOLLOW -> "Follow me";
            case HOLD -> "Hold here";
            case ROGER -> "Roger";
        };
    }

    private float strength(Mark mark) {
        return left(mark, mark.kind == PingKind.ENEMY ? ENEMY_SECONDS : MARK_SECONDS);
    }

    /** From 1 to 0 as something of this lifetime fades. Another team's ping is never shown. */
    private float left(Mark mark, float seconds) {
        return mark.team == situation.side()
                ? UiElements.ramp(seconds, seconds - FADE_SECONDS, (float) (situation.now - mark.at))
                : 0;
    }
}
