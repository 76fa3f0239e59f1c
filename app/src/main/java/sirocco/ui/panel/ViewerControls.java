package sirocco.ui.panel;

import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Timeline;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;

/** The controls of somebody who only watches: cameras for all, and for a replay also pause, speed and seeking. */
public final class ViewerControls {
    private static final int SKIP = Config.ticks(5000);

    /** A kill is shown from this long before it. */
    private static final int RUN_UP = Config.ticks(3000);

    private final SessionLink link;
    private final ViewerBar bar;
    private boolean scrubbing;
    private int scrubbedTo;
    private boolean hidden;

    public ViewerControls(SessionLink link, Bindings bindings) {
        this.link = link;
        bar = new ViewerBar(link, bindings);
    }

    public boolean active() {
        return link.inSession()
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

    /** Returns whether the stroke was one of the viewer's. */
    public boolean take(Key key, Stroke stroke) {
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

    private void click(Stroke stroke) {
        Key key = bar.hintAt(stroke.x, stroke.y);
        if (key != null) {
            take(key, stroke);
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
