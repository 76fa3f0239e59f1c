package sirocco.fx.effects;

import java.util.Arrays;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.config.Preset;
import sirocco.core.scene.Effects;
import sirocco.core.scene.Shimmer;

/** The air that effects bend: the waves of blasts, and the heat over what burns. The low preset has only the waves. */
final class Shimmers {
    private static final int MOST = 12;

    /** A real wave is gone in a frame or two. This one takes so many seconds, and slows as it goes. */
    private static final float WAVE_SECONDS = 0.34f;

    /** Metres from the eye beyond which heat shifts the picture by less than a pixel. */
    private static final float HEAT_RANGE = 30;

    private final Vector3fc eye;
    private final Passing[] passing = new Passing[MOST];
    private boolean showsHeat;
    private int next;

    private static final class Passing {
        final Vector3f centre = new Vector3f();
        Shimmer.Kind kind = Shimmer.Kind.HEAT;
        float radius;
        float life;
        float age;
        boolean seen;
    }

    Shimmers(Vector3fc eye) {
        this.eye = eye;
        Arrays.setAll(passing, index -> new Passing());
    }

    void budget(Preset preset) {
        showsHeat = preset.atLeast(Preset.MEDIUM);
    }

    /** A wave that runs out to a radius. */
    void wave(Vector3fc centre, float radius) {
        begin(Shimmer.Kind.WAVE, centre, radius, WAVE_SECONDS);
    }

    /** Hot air that builds up and cools in so many seconds. */
    void heat(Vector3fc centre, float radius, float seconds) {
        begin(Shimmer.Kind.HEAT, centre, radius, seconds);
    }

    /** Hot air in one frame, for what is read from the state. */
    void showHeat(Effects effects, Vector3fc centre, float radius, float strength) {
        if (showsHeat && centre.distance(eye) < HEAT_RANGE) {
            show(effects, Shimmer.Kind.HEAT, centre, radius, strength);
        }
    }

    private void begin(Shimmer.Kind kind, Vector3fc centre, float radius, float seconds) {
        Passing it = passing[next];
        next = (next + 1) % MOST;
        it.kind = kind;
        it.centre.set(centre);
        it.radius = radius;
        it.life = seconds;
        it.age = Particles.FIRST_AGE;
        it.seen = false;
    }

    void advance(float dt) {
        for (Passing it : passing) {
            it.age += it.seen ? dt : 0;
            it.seen = true;
        }
    }

    void collect(Effects effects) {
        for (Passing it : passing) {
            if (it.age >= it.life) {
                continue;
            }
            float spent = it.age / it.life;
            if (it.kind == Shimmer.Kind.WAVE) {
                show(effects, it.kind, it.centre, it.radius * (float) Math.pow(spent, 0.6), 1 - spent);
            } else {
                showHeat(effects, it.centre, it.radius, 4 * spent * (1 - spent));
            }
        }
    }

    private static void show(Effects effects, Shimmer.Kind kind, Vector3fc centre, float radius, float strength) {
        Shimmer shimmer = effects.shimmers.add();
        shimmer.kind = kind;
        shimmer.centre.set(centre);
        shimmer.radius = radius;
        shimmer.strength = strength;
    }

    void clear() {
        for (Passing it : passing) {
            it.life = 0;
        }
    }
}
