package sirocco.ui.panel;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Timeline;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;
import sirocco.ui.settings.Action;

/** The controls of somebody who only watches: cameras for all, and for a replay also pause, speed and seeking. */
public final class ViewerControls {
    private static final int SKIP = Config.ticks(5000);

    /** A kill is shown from this long before it. */
    private static final int RUN_UP = Config.ticks(3000);

    private static final List<Action> WALKING = List.of(Action.FORWARD, Action.BACK, Action.LEFT, Action.RIGHT);

    private final SessionLink link;
    private final Bindings bindings;
    private final ViewerBar bar;
    private final Set<Key> taken = EnumSet.noneOf(Key.class);
    private final ClipMarks clip;
    private boolean scrubbing;
    private int scrubbedTo;
    private boolean hidden;

    public ViewerControls(SessionLink link, Bindings bindings, ClipMarks clip) {
        this.link = link;
        this.bindings = bindings;
        this.clip = clip;
        bar = new ViewerBar(link, bindings, clip);
    }

    public boolean active() {
        Snapshot snapshot = link.snapshot();
        return link.inSession()
                && (snapshot == null || snapshot.finale == Finale.NONE)
                && link.status().slot == Config.NOBODY
                && (replay() || link.networked() || link.status().kind == Status.Kind.DEMO);
    }

    /** Whether the mouse and the movement keys fly the camera. */
    public boolean flying() {
        return viewpoint() == Snapshot.Viewpoint.FREE;
    }

    /** Whether the watcher asked for the bare picture. */
    public boolean hidden() {
        return hidden && active();
    }

    /** The units that its bar takes from the bottom of the picture. */
    public float height() {
        return active() && !hidden ? bar.height() : 0;
    }

    /** Whether a key that is held has had its job here, and so must not fly the camera too. */
    public boolean took(Key key) {
        return taken.contains(key) && active();
    }

    /**
     * Returns whether the stroke was one of the viewer's. In flight the first key for each way of walking never is, so
     * that any bindings can fly.
     */
    public boolean take(Key key, Stroke stroke) {
        taken.remove(key);
        return !flies(key) && obey(key, stroke) && taken.add(key);
    }

    private boolean obey(Key key, Stroke stroke) {
        if (key == Key.MOUSE_LEFT && !flying() && !hidden && bar.covers(stroke.y)) {
            click(stroke);
            return true;
        }
        switch (key) {
            case E, MOUSE_LEFT, PAD_RB -> link.request(new Request.FollowNext(1));
            case Q, MOUSE_RIGHT, PAD_LB -> link.request(new Request.FollowNext(-1));
            case V, PAD_Y -> nextCamera();
            case H, PAD_X -> hidden = !hidden;
            default -> {
                return replay() && wind(key);
            }
        }
        return true;
    }

    public void follow(Devices devices) {
        scrubbing &= devices.held(Key.MOUSE_LEFT);
        if (scrubbing && bar.tickAt(devices.pointer.x) != scrubbedTo) {
            scrubbedTo = bar.tickAt(devices.pointer.x);
            seek(scrubbedTo);
        }
    }

    public void draw(Canvas canvas) {
        if (active() && !hidden) {
            bar.draw(canvas);
        }
    }

    private boolean flies(Key key) {
        for (int i = 0; i < WALKING.size() && flying(); i++) {
            if (key == bindings.key(WALKING.get(i), Bindings.Kind.KEY, 0)) {
                return true;
            }
        }
        return false;
    }

    private void click(Stroke stroke) {
        Key key = bar.hintAt(stroke.x, stroke.y);
        if (key != null) {
            obey(key, stroke);
        } else if (replay() && bar.onTimeline(stroke.y)) {
            scrubbing = true;
            scrubbedTo = bar.tickAt(stroke.x);
            seek(scrubbedTo);
        }
    }

    private boolean wind(Key key) {
        Timeline timeline = link.status().timeline;
        switch (key) {
            case SPACE, PAD_A -> link.request(new Request.Pause(!link.status().paused));
            case LEFT, PAD_LEFT -> seek(timeline.tick - SKIP);
            case RIGHT, PAD_RIGHT -> seek(timeline.tick + SKIP);
            case UP, PAD_UP -> link.request(new Request.Speed(Math.min(Request.Speed.FASTEST, timeline.speed * 2)));
            case DOWN, PAD_DOWN -> link.request(new Request.Speed(Math.max(Request.Speed.SLOWEST, timeline.speed / 2)));
            case M, PAD_LS -> clip.mark();
            case X, PAD_RS -> clip.export(!hidden);
            case HOME -> seek(timeline.firstTick);
            case END -> seek(timeline.lastTick);
            case B, PAD_LT ->
                timeline.kills.stream()
                        .filter(kill -> kill.tick() < timeline.tick)
                        .reduce((earlier, later) -> later)
                        .ifPresent(this::show);
            case N, PAD_RT ->
                timeline.kills.stream()
                        .filter(kill -> kill.tick() - RUN_UP > timeline.tick)
                        .findFirst()
                        .ifPresent(this::show);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void show(Timeline.Kill kill) {
        seek(kill.tick() - RUN_UP);
        link.request(new Request.Follow(kill.killer() == Config.NOBODY ? kill.victim() : kill.killer()));
    }

    private void seek(int tick) {
        Timeline timeline = link.status().timeline;
        link.request(new Request.Seek(Math.max(timeline.firstTick, Math.min(timeline.lastTick, tick))));
    }

    private void nextCamera() {
        link.request(new Request.Look(
                switch (viewpoint()) {
                    case EYES -> Snapshot.Viewpoint.CHASE;
                    case CHASE -> Snapshot.Viewpoint.FREE;
                    default -> Snapshot.Viewpoint.EYES;
                }));
    }

    private Snapshot.Viewpoint viewpoint() {
        Snapshot snapshot = link.snapshot();
        return snapshot == null ? Snapshot.Viewpoint.EYES : snapshot.viewpoint;
    }

    private boolean replay() {
        return link.status().kind == Status.Kind.REPLAY;
    }
}
