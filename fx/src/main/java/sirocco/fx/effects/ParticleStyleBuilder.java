package sirocco.fx.effects;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.scene.ParticleStyle;

/** Spells out a {@link ParticleStyle}, in metres, seconds and degrees. What is left unsaid stands still and is dark. */
final class ParticleStyleBuilder {
    private static final float GRAVITY = 9.81f;

    private final ParticleStyle.Sprite sprite;
    private final int count;
    private ParticleStyle.Facing facing = ParticleStyle.Facing.CAMERA;
    private ParticleStyle.FloatRange life = range(1, 1);
    private ParticleStyle.FloatRange speed = range(0, 0);
    private ParticleStyle.FloatRange cone = range(0, 0);
    private ParticleStyle.FloatRange offset = range(0, 0);
    private ParticleStyle.FloatRange size = range(0.1, 0.1);
    private ParticleStyle.FloatRange fades = range(0, 0.5);
    private final Vector3f colour = new Vector3f();
    private final Vector3f glow = new Vector3f();
    private float period;
    private float drag;
    private float gravity;
    private float wander;
    private float spin;
    private float stretch = 1;
    private float opacity;
    private float cooling;

    private ParticleStyleBuilder(int count, ParticleStyle.Sprite sprite) {
        this.count = count;
        this.sprite = sprite;
    }

    static ParticleStyleBuilder of(int count, ParticleStyle.Sprite sprite) {
        return new ParticleStyleBuilder(count, sprite);
    }

    ParticleStyleBuilder lives(double least, double most) {
        life = range(least, most);
        return this;
    }

    /** The births are spread over a time. */
    ParticleStyleBuilder over(double seconds) {
        period = (float) seconds;
        return this;
    }

    ParticleStyleBuilder speed(double least, double most) {
        speed = range(least, most);
        return this;
    }

    ParticleStyleBuilder cone(double leastDegrees, double mostDegrees) {
        cone = range(Math.toRadians(leastDegrees), Math.toRadians(mostDegrees));
        return this;
    }

    ParticleStyleBuilder offset(double least, double most) {
        offset = range(least, most);
        return this;
    }

    /** Half widths. */
    ParticleStyleBuilder size(double atBirth, double atDeath) {
        size = range(atBirth, atDeath);
        return this;
    }

    /** The shares of its life over which it comes and goes. */
    ParticleStyleBuilder fades(double in, double out) {
        fades = range(in, out);
        return this;
    }

    /** It hangs in the air: slowed at a rate, lifted by an acceleration, and carried about by eddies. */
    ParticleStyleBuilder floats(double slowing, double lift, double eddies) {
        drag = (float) slowing;
        gravity = (float) -lift;
        wander = (float) eddies;
        spin = 0.7f;
        return this;
    }

    /** It flies, tumbles and bounces. */
    ParticleStyleBuilder falls(double slowing, double tumble) {
        drag = (float) slowing;
        gravity = GRAVITY;
        spin = (float) tumble;
        return this;
    }

    /** It is drawn over the part of its path that it covered in the last so many seconds. */
    ParticleStyleBuilder trails(double seconds) {
        return faces(ParticleStyle.Facing.PATH, seconds);
    }

    /** It stands out from the origin, so many times as long as it is wide. */
    ParticleStyleBuilder juts(double slenderness) {
        return faces(ParticleStyle.Facing.OUTWARD, slenderness);
    }

    ParticleStyleBuilder upright(double slenderness) {
        return faces(ParticleStyle.Facing.UPRIGHT, slenderness);
    }

    /** It hides what is behind it, and takes its colour from the burst's tint. */
    ParticleStyleBuilder covers(double share) {
        return covers(share, 1, 1, 1);
    }

    ParticleStyleBuilder covers(double share, double red, double green, double blue) {
        opacity = (float) share;
        colour.set(red, green, blue);
        return this;
    }

    ParticleStyleBuilder glows(Vector3fc hue, double brightness, double coolingRate) {
        hue.mul((float) brightness, glow);
        cooling = (float) coolingRate;
        return this;
    }

    ParticleStyle done() {
        return new ParticleStyle(
                sprite,
                facing,
                count,
                new ParticleStyle.Launch(life, period, speed, cone, offset),
                new ParticleStyle.Motion(drag, gravity, wander, spin),
                new ParticleStyle.Look(
                        size.least(),
                        size.most(),
                        stretch,
                        colour,
                        opacity,
                        glow,
                        cooling,
                        fades.least(),
                        fades.most()));
    }

    private ParticleStyleBuilder faces(ParticleStyle.Facing how, double by) {
        facing = how;
        stretch = (float) by;
        return this;
    }

    private static ParticleStyle.FloatRange range(double least, double most) {
        return new ParticleStyle.FloatRange((float) least, (float) most);
    }
}
