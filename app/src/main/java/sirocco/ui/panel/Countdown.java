package sirocco.ui.panel;

import static sirocco.core.overlay.Canvas.CENTRE;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.view.Snapshot;
import sirocco.core.window.MenuCue;
import sirocco.ui.input.SessionLink;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Counts the last seconds before a match or a round goes live, in large figures and aloud. */
public final class Countdown {
    private static final List<String> FIGURES = List.of("1", "2", "3");
    private static final float HEIGHT_SHARE = 0.64f;
    private static final float RADIUS = 38;
    private static final float GO_SECONDS = 0.7f;

    private final SessionLink link;

    /** The ticks that are left, or zero outside the last seconds. */
    private int left;

    private float sinceGo = GO_SECONDS;

    public Countdown(SessionLink link) {
        this.link = link;
    }

    public void update(float dt) {
        Snapshot snapshot = link.snapshot();
        int before = Labels.seconds(left);
        left = 0;
        sinceGo += dt;
        if (snapshot == null || !link.inSession() || snapshot.killCam || link.status().slot == Config.NOBODY) {
            return;
        }
        MatchState state = snapshot.confirmed;
        MatchPhase phase = MatchPhase.of(state);
        int ticks = Math.max(1, state.match.get(MatchField.PHASE_ENDS_AT) - state.tick());
        left = phase == MatchPhase.COUNTDOWN && Labels.seconds(ticks) <= FIGURES.size() ? ticks : 0;
        if (left > 0 && Labels.seconds(left) != before) {
            link.cue(MenuCue.COUNT);
        } else if (before > 0 && phase == MatchPhase.LIVE) {
            link.cue(MenuCue.GO);
            sinceGo = 0;
        }
    }

    public void draw(Canvas canvas) {
        float x = canvas.width() / 2;
        float y = canvas.height() * HEIGHT_SHARE;
        if (left > 0) {
            float share = ((left - 1) % Config.TICK_RATE + 1f) / Config.TICK_RATE;
            canvas.disc(x, y, RADIUS, UiColours.PANEL);
            UiElements.dial(canvas, x, y, RADIUS, 3, share, UiColours.SUN);
            canvas.text(FIGURES.get(Labels.seconds(left) - 1), Fonts.COUNTER, x, y, CENTRE, UiColours.TEXT);
        } else if (sinceGo < GO_SECONDS) {
            canvas.opacity(UiElements.ramp(GO_SECONDS, GO_SECONDS / 2, sinceGo));
            canvas.text("Go", Fonts.BANNER, x, y, CENTRE, UiColours.SUN);
            canvas.opacity(1);
        }
    }
}
