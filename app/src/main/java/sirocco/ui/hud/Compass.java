package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.faded;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.config.Config;
import sirocco.core.level.Area;
import sirocco.core.overlay.Canvas;
import sirocco.core.view.Units;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A strip of bearings along the top, with enemy gunfire on it and the name of the place beneath. */
final class Compass {
    private static final List<String> POINTS = List.of("N", "NE", "E", "SE", "S", "SW", "W", "NW");
    private static final float HALF_WIDTH = 200;
    private static final float HALF_SPAN_DEGREES = 62;
    private static final int TICK_DEGREES = 5;
    private static final float TOP = HudState.MARGIN;

    private final HudState situation;
    private final RecentGunfire gunfire;

    Compass(HudState situation, RecentGunfire gunfire) {
        this.situation = situation;
        this.gunfire = gunfire;
    }

    void draw(Canvas canvas) {
        float middle = canvas.width() / 2;
        float half = Math.min(HALF_WIDTH, canvas.width() / 6);
        canvas.shape(middle, -20, 2 * half, 170, faded(UiColours.NIGHT, 0.36f))
                .round(85)
                .blur(130);
        for (int degrees = 0; degrees < 360; degrees += TICK_DEGREES) {
            float off = share(HudState.wrapped((float) Math.toRadians(degrees) - situation.heading));
            if (Math.abs(off) < 1) {
                tick(canvas, degrees, middle + off * half, Math.abs(off));
            }
        }
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            float off = gunfire.strength(slot) > 0
                    ? share(situation.bearing(
                            gunfire.place(slot).x(), gunfire.place(slot).z()))
                    : 1;
            if (Math.abs(off) < 1) {
                canvas.opacity(gunfire.strength(slot));
                canvas.shape(
                                middle + off * half,
                                TOP - 7,
                                6,
                                6,
                                situation.colourOf(
                                        situation.state().player(slot).team()))
                        .turn((float) Math.PI / 4);
            }
        }
        canvas.opacity(1);
        int heading = Math.floorMod(Math.round((float) Math.toDegrees(situation.heading)), 360);
        canvas.icon(Icons.TRIANGLE, middle, TOP - 5, 9, (float) Math.PI, UiColours.SUN);
        canvas.text(situation.text().append(heading), Fonts.FIGURE, middle, TOP + 20, CENTRE, UiColours.TEXT);
        canvas.text(placeName(), Fonts.CAPTION, middle, TOP + 42, CENTRE, UiColours.SOFT);
    }

    private void tick(Canvas canvas, int degrees, float x, float off) {
        float strength = UiElements.ramp(1, 0.65, off);
        boolean named = degrees % 15 == 0;
        canvas.opacity(strength);
        canvas.shape(
                x, TOP + (named ? 4 : 2), named ? 1.5f : 1, named ? 8 : 4, named ? UiColours.TEXT : UiColours.SOFT);
        canvas.opacity(strength * UiElements.ramp(0.18, 0.24, off));
        if (degrees % 45 == 0) {
            canvas.text(POINTS.get(degrees / 45), Fonts.LABEL, x, TOP + 20, CENTRE, UiColours.TEXT);
        } else if (named) {
            canvas.text(situation.text().append(degrees), Fonts.SMALL, x, TOP + 20, CENTRE, UiColours.SOFT);
        }
    }

    /** From -1 at the strip's left end to 1 at its right. */
    private static float share(float bearing) {
        return (float) Math.toDegrees(bearing) / HALF_SPAN_DEGREES;
    }

    private String placeName() {
        List<Area> areas = situation.level.areas();
        Vector3f eye = situation.eye;
        for (int i = 0; i < areas.size(); i++) {
            if (areas.get(i).bounds().contains(Units.fixed(eye.x), Units.fixed(eye.y), Units.fixed(eye.z))) {
                return areas.get(i).name();
            }
        }
        return "";
    }
}
