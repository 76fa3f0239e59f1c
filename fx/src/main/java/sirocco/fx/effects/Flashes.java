package sirocco.fx.effects;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Preset;
import sirocco.core.scene.Light;
import sirocco.core.scene.Scene;

/** Lights that do not last. When there are too many, a new one takes the place of the dimmest. */
final class Flashes {
    private static final int MOST = 16;

    /** The light, where the noon sun casts 10, below which a flash is taken to have faded to nothing. */
    private static final float FAINTEST = 0.3f;

    private static final float LONGEST_REACH = 22;

    /** The same two on the low preset, where every lit pixel counts. */
    private static final float FAINTEST_ON_LOW = 1.2f;

    private static final float LONGEST_REACH_ON_LOW = 7;

    /** How deeply a fire's light wavers, and two rates at which it does, in radians a second. */
    private static final float WAVER = 0.16f;

    private static final float QUICK = 31;
    private static final float SLOW = 13;

    private final Flash[] flashes = new Flash[MOST];
    private float faintest = FAINTEST;
    private float longestReach = LONGEST_REACH;

    private static final class Flash {
        final Vector3f position = new Vector3f();
        final Vector3f hue = new Vector3f();
        float peak;
        float life;
        float age;
        boolean wavers;
        boolean seen;

        float brightness() {
            if (age >= life) {
                return 0;
            }
            float left = 1 - age / life;
            if (!wavers) {
                return peak * left * left;
            }
            double waver = Math.sin(age * QUICK + position.x) + Math.sin(age * SLOW + position.z);
            return peak * Math.min(1, 2.5f * left) * (1 + WAVER * (float) waver);
        }
    }

    Flashes() {
        Arrays.setAll(flashes, index -> new Flash());
    }

    void budget(Preset preset) {
        faintest = preset == Preset.LOW ? FAINTEST_ON_LOW : FAINTEST;
        longestReach = preset == Preset.LOW ? LONGEST_REACH_ON_LOW : LONGEST_REACH;
    }

    /** A light that is brightest at once. */
    void flash(Vector3fc position, Vector3fc hue, float peak, float seconds) {
        light(position, hue, peak, seconds).wavers = false;
    }

    /** A light that wavers, and dies down near its end. */
    void burn(Vector3fc position, float brightness, float seconds) {
        light(position, Hues.FIRE_LIT, brightness, seconds).wavers = true;
    }

    private Flash light(Vector3fc position, Vector3fc hue, float peak, float seconds) {
        Flash dimmest = flashes[0];
        for (Flash flash : flashes) {
            dimmest = flash.brightness() < dimmest.brightness() ? flash : dimmest;
        }
        dimmest.position.set(position);
        dimmest.hue.set(hue);
        dimmest.peak = peak;
        dimmest.life = seconds;
        dimmest.age = 0;
        dimmest.seen = false;
        return dimmest;
    }

    void advance(float dt) {
        for (Flash flash : flashes) {
            flash.age += flash.seen ? dt : 0;
            flash.seen = true;
        }
    }

    void collect(Scene scene) {
        for (Flash flash : flashes) {
            float brightness = flash.brightness();
            if (brightness > faintest) {
                Light light = scene.lights.add();
                light.position.set(flash.position);
                light.colour.set(flash.hue).mul(brightness - faintest);
                light.radius = Math.min(longestReach, (float) Math.sqrt(flash.peak / faintest));
            }
        }
    }

    void clear() {
        for (Flash flash : flashes) {
            flash.life = 0;
        }
    }
}
