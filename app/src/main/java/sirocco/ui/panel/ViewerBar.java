package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Status;
import sirocco.core.session.Timeline;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Key;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The bar along the bottom of a watched match: a replay's timeline, and the viewer's keys, which can be clicked. */
final class ViewerBar {
    private static final float MARGIN = 28;
    private static final float KEYS_HEIGHT = 36;
    private static final float TIMELINE_HEIGHT = 32;
    private static final float TRACK_LEFT = 132;
    private static final float TRACK_RIGHT = 74;

    /** A key with its button's name on the gamepad. What it does is empty for the first of a pair. */
    private record Hint(Key key, String button, String does) {}

    private static final List<Hint> HINTS = List.of(
            new Hint(Key.Q, "LB", ""),
            new Hint(Key.E, "RB", "Player"),
            new Hint(Key.V, "Y", "Camera"),
            new Hint(Key.H, "X", "Hide"),
            new Hint(Key.SPACE, "A", "Pause"),
            new Hint(Key.LEFT, "", ""),
            new Hint(Key.RIGHT, "", "Skip"),
            new Hint(Key.DOWN, "", ""),
            new Hint(Key.UP, "", "Speed"),
            new Hint(Key.B, "LT", ""),
            new Hint(Key.N, "RT", "Kill"),
            new Hint(Key.M, "LS", "Mark"),
            new Hint(Key.X, "RS", "Export"));

    /** These are drawn as a triangle, turned by so many quarters as their place here. */
    private static final List<Key> ARROWS = List.of(Key.UP, Key.RIGHT, Key.DOWN, Key.LEFT);

    /** The first so many serve a live match too. */
    private static final int LIVE_HINTS = 4;

    private final SessionLink link;
    private final Bindings bindings;
    private final ClipMarks clip;
    private final StringBuilder text = new StringBuilder();

    /** Where each hint ended, and the picture's units and scale, when the bar was last drawn. */
    private final float[] ends = new float[HINTS.size()];

    private float width = 1;
    private float bottom;
    private float scale = 1;

    ViewerBar(SessionLink link, Bindings bindings, ClipMarks clip) {
        this.link = link;
        this.clip = clip;
        this.bindings = bindings;
    }

    float height() {
        return KEYS_HEIGHT + (replay() ? TIMELINE_HEIGHT : 0);
    }

    boolean covers(float pixelY) {
        return pixelY / scale > bottom - height();
    }

    boolean onTimeline(float pixelY) {
        return pixelY / scale < bottom - KEYS_HEIGHT;
    }

    @Nullable
    Key hintAt(float pixelX, float pixelY) {
        if (onTimeline(pixelY)) {
            return pixelX / scale < MARGIN + 24 ? Key.SPACE : null;
        }
        for (int i = 0; i < hints(); i++) {
            if (pixelX / scale < ends[i]) {
                return HINTS.get(i).key();
            }
        }
        return null;
    }

    int tickAt(float pixelX) {
        Timeline timeline = link.status().timeline;
        float share = UiElements.ramp(TRACK_LEFT, width - TRACK_RIGHT, pixelX / scale);
        return timeline.firstTick + Math.round(share * (timeline.lastTick - timeline.firstTick));
    }

    void draw(Canvas canvas) {
        width = canvas.width();
        bottom = canvas.height();
        scale = canvas.scale();
        canvas.box(0, bottom - height(), width, height() + 1, faded(UiColours.NIGHT, 0.82f));
        float y = bottom - KEYS_HEIGHT / 2;
        float x = MARGIN;
        for (int i = 0; i < hints(); i++) {
            Hint hint = HINTS.get(i);
            int quarters = ARROWS.indexOf(hint.key());
            String cap = quarters >= 0 ? "" : bindings.onGamepad() ? hint.button() : bindings.name(hint.key());
            float middle = x + UiElements.keyWidth(canvas, cap) / 2;
            x += hint.does().isEmpty()
                    ? UiElements.key(canvas, cap, x, y, LEFT) + 3
                    : UiElements.hint(canvas, cap, hint.does(), x, y, LEFT) + 16;
            if (quarters >= 0) {
                canvas.icon(Icons.TRIANGLE, middle, y, 9, quarters * (float) Math.PI / 2, UiColours.TEXT);
            }
            ends[i] = x;
        }
        float room = width - MARGIN - x;
        boolean fits = canvas.measure(camera(true), Fonts.NAME) <= room;
        canvas.text(camera(fits), Fonts.NAME, width - MARGIN, y, RIGHT, UiColours.TEXT, room);
        if (replay()) {
            timeline(canvas, link.status().timeline, bottom - KEYS_HEIGHT - 12);
        }
    }

    /** Where there is little room, the player's name stands alone. */
    private CharSequence camera(boolean inFull) {
        Snapshot snapshot = link.snapshot();
        if (snapshot == null || snapshot.viewed == Config.NOBODY || snapshot.viewpoint == Snapshot.Viewpoint.FREE) {
            return "Free camera";
        }
        String how = snapshot.viewpoint == Snapshot.Viewpoint.CHASE ? "Behind " : "Watching ";
        Labels.fresh(text).append(inFull ? how : "");
        return snapshot.confirmed.player(snapshot.viewed).name(text);
    }

    private void timeline(Canvas canvas, Timeline timeline, float y) {
        if (link.status().paused) {
            canvas.box(MARGIN + 1, y - 6, 4, 12, UiColours.SUN).box(MARGIN + 8, y - 6, 4, 12, UiColours.SUN);
        } else {
            canvas.icon(Icons.TRIANGLE, MARGIN + 6, y, 14, (float) Math.PI / 2, UiColours.TEXT);
        }
        Labels.fresh(text);
        if (timeline.speed < 1) {
            text.append(timeline.speed < 0.4f ? '¼' : '½');
        } else {
            text.append(Math.round(timeline.speed));
        }
        canvas.text(text.append('×'), Fonts.NAME, MARGIN + 24, y, LEFT, UiColours.SUN);
        canvas.text(
                Labels.clock(Labels.fresh(text), timeline.tick / Config.TICK_RATE),
                Fonts.NAME,
                TRACK_LEFT - 12,
                y,
                RIGHT,
                UiColours.TEXT);
        canvas.text(
                Labels.clock(Labels.fresh(text), timeline.lastTick / Config.TICK_RATE),
                Fonts.NAME,
                width - MARGIN,
                y,
                RIGHT,
                UiColours.SOFT);
        canvas.box(TRACK_LEFT, y - 2, width - TRACK_LEFT - TRACK_RIGHT, 4, faded(UiColours.TEXT, 0.12f));
        canvas.box(TRACK_LEFT, y - 2, place(timeline, timeline.indexedTick) - TRACK_LEFT, 4, UiColours.RULE);
        canvas.box(TRACK_LEFT, y - 2, place(timeline, timeline.tick) - TRACK_LEFT, 4, UiColours.SUN);
        if (clip.begun()) {
            float left = place(timeline, Math.min(clip.start(), clip.end()));
            float right = place(timeline, Math.max(clip.start(), clip.end()));
            canvas.box(left, y - 7, right - left, 14, faded(UiColours.TEXT, 0.3f));
            canvas.box(left - 1, y - 8, 2, 16, UiColours.TEXT).box(right - 1, y - 8, 2, 16, UiColours.TEXT);
        }
        kills(canvas, timeline, y);
        canvas.disc(place(timeline, timeline.tick), y, 6, UiColours.TEXT);
        if (!timeline.damage.isEmpty()) {
            canvas.box(width - TRACK_RIGHT, y - 7, 3, 14, UiColours.ALARM);
        }
    }

    /** The watched player's kills and deaths stand out from the rest, of which no two share a unit. */
    private void kills(Canvas canvas, Timeline timeline, float y) {
        Snapshot snapshot = link.snapshot();
        int watched = snapshot == null ? Config.NOBODY : snapshot.viewed;
        float last = 0;
        for (int i = 0; i < timeline.kills.size(); i++) {
            Timeline.Kill kill = timeline.kills.get(i);
            float x = place(timeline, kill.tick());
            if (kill.victim() == watched || (kill.killer() == watched && watched != Config.NOBODY)) {
                canvas.box(x - 1, y - 13, 2, 9, kill.victim() == watched ? UiColours.ALARM : UiColours.FRIEND);
            } else if (x - last >= 1) {
                canvas.box(x, y - 9, 1, 5, UiColours.FAINT);
                last = x;
            }
        }
    }

    private float place(Timeline timeline, int tick) {
        float share = UiElements.ramp(timeline.firstTick, Math.max(timeline.lastTick, timeline.firstTick + 1), tick);
        return TRACK_LEFT + share * (width - TRACK_LEFT - TRACK_RIGHT);
    }

    private int hints() {
        return replay() ? HINTS.size() : LIVE_HINTS;
    }

    private boolean replay() {
        return link.status().kind == Status.Kind.REPLAY;
    }
}
