package sirocco.ui.hud;

import static sirocco.core.overlay.Canvas.faded;

import java.util.Arrays;
import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.overlay.Canvas;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.view.Units;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** Where harm comes from: an arc toward each attacker, a sign toward each live grenade, and blood at the edges. */
final class Threats {
    private static final double ARC_SECONDS = 1.8;
    private static final float ARC_RADIUS = 150;
    private static final float GRENADE_RADIUS = 76;

    /** A grenade is shown out to this multiple of its blast. */
    private static final float GRENADE_MARGIN = 1.3f;

    /** The per cent of full health below which the edges of the picture redden. */
    private static final float FAILING = 55;

    private static final int BLOOD = 0xff8c0a06;

    private final HudState situation;
    private final double[] hitAt = new double[Config.MAX_PLAYERS];
    private final float[] hitFrom = new float[Config.MAX_PLAYERS];
    private double lastHurt = HudState.LONG_AGO;

    Threats(HudState situation) {
        this.situation = situation;
        Arrays.fill(hitAt, HudState.LONG_AGO);
    }

    void hurt(Damage damage) {
        if (damage.victim != situation.snapshot.viewed) {
            return;
        }
        lastHurt = situation.now;
        if (damage.actor >= 0 && damage.cause != Cause.BUFF && (damage.direction.x != 0 || damage.direction.z != 0)) {
            hitAt[damage.actor] = situation.now;
            hitFrom[damage.actor] = (float) Math.atan2(-damage.direction.x, damage.direction.z);
        }
    }

    void draw(Canvas canvas) {
        blood(canvas);
        for (int slot = 0; slot < hitAt.length; slot++) {
            if (situation.now - hitAt[slot] < ARC_SECONDS) {
                arc(canvas, hitFrom[slot] - situation.heading, situation.now - hitAt[slot]);
            }
        }
        List<Row<Grenade>> grenades = situation.state().grenades;
        for (int i = 0; i < grenades.size(); i++) {
            if (grenades.get(i).get(Grenade.KIND) == Grenade.FRAG
                    && endangers(grenades.get(i).get(Grenade.OWNER))) {
                grenade(canvas, grenades.get(i));
            }
        }
        canvas.opacity(1);
    }

    private void blood(Canvas canvas) {
        float failing = UiElements.ramp(
                FAILING,
                10,
                situation
                        .content
                        .tuning()
                        .life()
                        .percent(situation.viewed().row.vitals.get(Vitals.HEALTH)));
        float strength = Math.max(0.6f * failing, 0.3f * UiElements.ramp(0.45, 0, situation.now - lastHurt));
        if (strength > 0) {
            // The soft inner edge of a rim that lies mostly outside the picture.
            float rim = canvas.height() * 0.3f;
            canvas.shape(
                            canvas.width() / 2,
                            canvas.height() / 2,
                            canvas.width() + 2.3f * rim,
                            canvas.height() + 2.3f * rim,
                            faded(BLOOD, strength))
                    .round(2.4f * rim)
                    .outline(1.2f * rim)
                    .blur(1.3f * rim);
        }
    }

    private void arc(Canvas canvas, float bearing, double age) {
        float x = canvas.width() / 2;
        float y = canvas.height() / 2;
        float radius = ARC_RADIUS + 14 * (1 - UiElements.settle(0, 0.2, age));
        int colour = situation.alarm();
        canvas.opacity(UiElements.ramp(ARC_SECONDS, ARC_SECONDS / 2, age));
        canvas.disc(x, y, radius + 7, faded(colour, 0.4f))
                .outline(12)
                .sector(bearing - 0.3f, bearing + 0.3f)
                .blur(14);
        canvas.disc(x, y, radius, colour).outline(2).sector(bearing - 0.33f, bearing + 0.33f);
        canvas.disc(x, y, radius + 3, colour).outline(4).sector(bearing - 0.2f, bearing + 0.2f);
        canvas.icon(
                Icons.TRIANGLE, x + sin(bearing) * (radius + 7), y - cos(bearing) * (radius + 7), 14, bearing, colour);
    }

    private boolean endangers(int thrower) {
        PlayerRow viewed = situation.viewed().row;
        return thrower < 0
                || thrower == viewed.slot
                || situation.rules.friendlyFire()
                || situation.state().player(thrower).team() != viewed.team();
    }

    private void grenade(Canvas canvas, Row<Grenade> grenade) {
        float east = Units.real(grenade.get(Grenade.X));
        float south = Units.real(grenade.get(Grenade.Z));
        float distance = situation.viewed().position.distance(east, Units.real(grenade.get(Grenade.Y)), south);
        Tuning.Frag frag = situation.content.tuning().frag();
        float blast = Units.real(frag.radius());
        if (distance > blast * GRENADE_MARGIN) {
            return;
        }
        float bearing = situation.bearing(east, south);
        float x = canvas.width() / 2 + sin(bearing) * GRENADE_RADIUS;
        float y = canvas.height() / 2 - cos(bearing) * GRENADE_RADIUS;
        int colour = distance < blast ? situation.alarm() : UiColours.TEXT;
        canvas.opacity(UiElements.ramp(blast * GRENADE_MARGIN, blast, distance));
        canvas.disc(x, y, 16, UiColours.PANEL);
        UiElements.dial(
                canvas,
                x,
                y,
                16,
                2,
                (float) (grenade.get(Grenade.ENDS_AT) - situation.state().tick()) / frag.fuseTicks(),
                colour);
        canvas.icon(Icons.FRAG, x, y - 1, 17, UiColours.TEXT);
        canvas.icon(Icons.TRIANGLE, x + sin(bearing) * 23, y - cos(bearing) * 23, 11, bearing, colour);
    }

    private static float sin(float radians) {
        return (float) Math.sin(radians);
    }

    private static float cos(float radians) {
        return (float) Math.cos(radians);
    }
}
