package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ChatLine;
import sirocco.core.session.ClipOrder;
import sirocco.core.session.ClipProgress;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The start and the end of a clip in the replay viewer, and the progress of its export. */
public final class ClipMarks {
    private static final int UNSET = -1;
    private static final float WIDTH = 300;
    private static final float HEIGHT = 46;
    private static final float TOP = 96;
    private static final float MARGIN = 28;
    private static final float PADDING = 14;

    private final SessionLink link;
    private final EventBus bus;
    private final ClipProgress progress = new ClipProgress();
    private final StringBuilder text = new StringBuilder();
    private int start = UNSET;
    private int end = UNSET;

    public ClipMarks(SessionLink link, EventBus bus) {
        this.link = link;
        this.bus = bus;
    }

    public void forget() {
        start = UNSET;
        end = UNSET;
    }

    /** Marks the start, then the end, and a third time the start of another clip. */
    void mark() {
        int tick = link.status().timeline.tick;
        if (start == UNSET || end != UNSET) {
            start = tick;
            end = UNSET;
        } else if (tick != start) {
            end = Math.max(start, tick);
            start = Math.min(start, tick);
        }
    }

    boolean begun() {
        return start != UNSET;
    }

    int start() {
        return start;
    }

    /** Until the end is marked, the clip reaches to the present. */
    int end() {
        return end == UNSET ? link.status().timeline.tick : end;
    }

    /** Starts the export, or gives up the one that is running. */
    void export(boolean hud) {
        Snapshot snapshot = link.snapshot();
        if (progress.running) {
            progress.cancel = true;
        } else if (end == UNSET) {
            link.tell(ChatLine.notice("Mark the clip's start and its end first."));
        } else if (snapshot == null || snapshot.viewed == Config.NOBODY) {
            link.tell(ChatLine.notice("A clip follows a player. Change the camera to their eyes, or to behind them."));
        } else {
            progress.cancel = false;
            String player = snapshot.confirmed.player(snapshot.viewed).name();
            bus.emit(
                    Topics.CLIP_ORDER,
                    new ClipOrder(start, end, player, snapshot.viewpoint == Snapshot.Viewpoint.CHASE, hud));
        }
    }

    /** The export goes on when the viewer is left, and so does its bar, in the corner that the menus leave free. */
    public void draw(Canvas canvas, boolean overMenus) {
        if (!bus.answers(Topics.CLIP_PROGRESS) || !bus.ask(Topics.CLIP_PROGRESS, progress).running) {
            return;
        }
        float left = overMenus ? canvas.width() - MARGIN - WIDTH : (canvas.width() - WIDTH) / 2;
        float top = overMenus ? MARGIN : TOP;
        canvas.box(left, top, WIDTH, HEIGHT, faded(UiColours.NIGHT, 0.85f)).round(2);
        String doing = progress.cancel ? "Stopping" : progress.done == 0 ? "Preparing the clip" : "Saving the clip";
        canvas.text(doing, Fonts.CAPTION, left + PADDING, top + 17, LEFT, UiColours.TEXT);
        Labels.fresh(text).append((int) (100 * progress.done)).append('%');
        canvas.text(text, Fonts.CAPTION, left + WIDTH - PADDING, top + 17, RIGHT, UiColours.SUN);
        UiElements.bar(canvas, left + PADDING, top + 31, WIDTH - 2 * PADDING, 4, progress.done, UiColours.SUN);
    }
}
