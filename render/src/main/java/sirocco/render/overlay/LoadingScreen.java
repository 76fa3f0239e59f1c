package sirocco.render.overlay;

import static org.lwjgl.opengl.GL41C.*;

import sirocco.core.loop.Clock;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.TextStyle;
import sirocco.render.display.Display;
import sirocco.render.frame.Progress;
import sirocco.render.gl.Blend;

/** Shows start-up's progress in the window. Offscreen it does nothing. */
public final class LoadingScreen implements Progress {
    /** Each picture waits for the monitor, so reports that come faster than this are not drawn. */
    private static final long INTERVAL_NANOS = 100_000_000;

    private static final TextStyle TITLE = new TextStyle(64, true, 0.32f, 1, true);
    private static final TextStyle CAPTION = new TextStyle(12, false, 0.14f, 1, true);
    private static final int SUN = 0xfff5b040;
    private static final int TEXT = 0xfff2efe8;
    private static final int FAINT = 0x99f2efe8;
    private static final float BAR_WIDTH = 400;

    private final OverlayPass pass;
    private final Display display;
    private long drawnAt = Clock.SYSTEM.nanos() - INTERVAL_NANOS;

    public LoadingScreen(OverlayPass pass, Display display) {
        this.pass = pass;
        this.display = display;
    }

    @Override
    public void report(String stage, float done) {
        if (!display.onScreen() || display.width() == 0 || Clock.SYSTEM.nanos() - drawnAt < INTERVAL_NANOS) {
            return;
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
        glViewport(0, 0, display.width(), display.height());
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        glClearColor(0.05f, 0.06f, 0.075f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        layOut(pass.begin(display.width(), display.height()).canvas, stage, Math.max(0, Math.min(1, done)));
        pass.draw();
        Blend.REPLACE.apply();
        display.present();
        pass.prepareLetters();
        drawnAt = Clock.SYSTEM.nanos();
    }

    private static void layOut(Canvas canvas, String stage, float done) {
        canvas.begin(1, false);
        float x = canvas.width() / 2;
        float y = canvas.height() / 2;
        float left = x - BAR_WIDTH / 2;
        canvas.text("Sirocco", TITLE, x, y - 30, Canvas.CENTRE, TEXT);
        canvas.box(left, y + 34, BAR_WIDTH, 3, Canvas.faded(TEXT, 0.14f));
        canvas.box(left, y + 34, BAR_WIDTH * done, 3, SUN);
        canvas.text(stage, CAPTION, left, y + 56, Canvas.LEFT, FAINT, BAR_WIDTH - 50);
        canvas.text(Math.round(done * 100) + "%", CAPTION, left + BAR_WIDTH, y + 56, Canvas.RIGHT, FAINT);
    }
}
