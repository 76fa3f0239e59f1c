package sirocco.ui.style;

import sirocco.core.overlay.Canvas;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.SettingCatalogue.CrosshairShape;
import sirocco.ui.settings.Settings;

/** Draws the crosshair in the shape, size and colour that the player has chosen. */
public record CrosshairMarks(Settings settings) {
    private static final float LENGTH = 8;
    private static final float THICKNESS = 2;
    private static final float LEAST_GAP = 4;

    /** Half of one of a shotgun's four arcs, in radians. */
    private static final float HALF_ARC = 0.4f;

    public void centre(Canvas canvas, float x, float y) {
        float side = thickness() * (shape() == CrosshairShape.DOT ? 2 : 1);
        mark(canvas, x, y, side, side);
    }

    /** @param spread the radius of the cone that bullets leave in, on the canvas */
    public void surround(Canvas canvas, float x, float y, float spread, boolean pellets) {
        boolean opens = settings.get(SettingCatalogue.CROSSHAIR_SPREAD);
        float gap = opens ? Math.max(LEAST_GAP, spread) : LEAST_GAP * size();
        if (shape() == CrosshairShape.DOT) {
            return;
        }
        if (pellets) {
            arcs(canvas, x, y, Math.max(gap, spread));
        } else if (shape() == CrosshairShape.RING) {
            float radius = Math.max(gap, LENGTH * size());
            canvas.disc(x, y, radius + thickness() + 1, UiColours.SHADE).outline(thickness() + 2);
            canvas.disc(x, y, radius + thickness(), colour()).outline(thickness());
        } else {
            arms(canvas, x, y, gap);
        }
    }

    private void arms(Canvas canvas, float x, float y, float gap) {
        float length = 2 * Math.round(LENGTH * size() / 2);
        float out = Math.round((gap + length / 2) * canvas.scale()) / canvas.scale();
        mark(canvas, x - out, y, length, thickness());
        mark(canvas, x + out, y, length, thickness());
        if (shape() == CrosshairShape.CROSS) {
            mark(canvas, x, y - out, thickness(), length);
        }
        mark(canvas, x, y + out, thickness(), length);
    }

    private void arcs(Canvas canvas, float x, float y, float radius) {
        for (int i = 0; i < 4; i++) {
            float middle = (float) (i * Math.PI / 2);
            canvas.disc(x, y, radius + thickness() + 1, UiColours.SHADE)
                    .outline(thickness() + 2)
                    .sector(middle - HALF_ARC - 0.02f, middle + HALF_ARC + 0.02f);
            canvas.disc(x, y, radius + thickness(), colour())
                    .outline(thickness())
                    .sector(middle - HALF_ARC, middle + HALF_ARC);
        }
    }

    private void mark(Canvas canvas, float x, float y, float width, float height) {
        canvas.shape(x, y, width + 2, height + 2, UiColours.SHADE).round(1);
        canvas.shape(x, y, width, height, colour());
    }

    private CrosshairShape shape() {
        return settings.get(SettingCatalogue.CROSSHAIR_SHAPE);
    }

    private float size() {
        return settings.number(SettingCatalogue.CROSSHAIR_SIZE) / 100;
    }

    /** It grows more slowly than the length, or a large crosshair would hide its target. */
    private float thickness() {
        return THICKNESS * (float) Math.sqrt(size());
    }

    private int colour() {
        return switch (settings.get(SettingCatalogue.CROSSHAIR_COLOUR)) {
            case WHITE -> UiColours.TEXT;
            case GREEN -> 0xff46ff5a;
            case CYAN -> 0xff32f0ff;
            case YELLOW -> 0xffffee30;
            case RED -> 0xffff3630;
            case PINK -> 0xffff50e6;
        };
    }
}
