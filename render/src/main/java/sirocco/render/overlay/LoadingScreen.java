package sirocco.render.overlay;

import static org.lwjgl.opengl.GL41C.*;

import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.TextStyle;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;

/** The picture that stands in for the match while it loads. It draws into the framebuffer that is bound. */
public final class LoadingScreen {
    private static final TextStyle TITLE = new TextStyle(64, true, 0.32f, 1, true);
    private static final TextStyle CAPTION = new TextStyle(12, false, 0.14f, 1, true);
    private static final int SUN = 0xfff5b040;
    private static final int TEXT = 0xfff2efe8;
    private static final int FAINT = 0x99f2efe8;
    private static final float BAR_WIDTH = 400;

    private final OverlayPass pass;

    public LoadingScreen(OverlayPass pass) {
        this.pass = pass;
    }

    /** Says what is being made, and how much is done, from 0 to 1. */
    public void draw(int width, int height, String stage, float done) {
        layOut(pass.begin(width, height).canvas, stage, done);
        show();
    }

    /** Draws the menus with no match behind them, and returns whether they had anything to show. */
    public boolean drawMenus(int width, int height) {
        boolean any = pass.collect(width, height);
        if (any) {
            show();
        }
        return any;
    }

    private void show() {
        glDisable(GL_CULL_FACE);
        Depth.IGNORE.apply();
        glClearColor(0.05f, 0.06f, 0.075f, 1);
        glClear(GL_COLOR_BUFFER_BIT);
        pass.draw();
        Blend.REPLACE.apply();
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
