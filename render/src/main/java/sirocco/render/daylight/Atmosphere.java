package sirocco.render.daylight;

import org.joml.Vector3f;
import org.joml.Vector3fc;

/** Light's way through air, ozone and desert dust on a round planet. Lengths are in kilometres. */
final class Atmosphere {
    private static final float PLANET_RADIUS = 6360;
    private static final float TOP = 70;
    private static final float EYE_HEIGHT = 0.3f;
    private static final int STEPS = 20;

    /** The heights over which air and dust thin by a factor of e. */
    private static final float AIR_HEIGHT = 8;

    private static final float DUST_HEIGHT = 1.3f;

    /** Shares of red, green and blue lost in a kilometre at the ground. Ozone is taken to thin as air does. */
    private static final Vector3fc AIR = new Vector3f(0.0058f, 0.0135f, 0.0331f);

    private static final Vector3fc OZONE = new Vector3f(0.0024f, 0.0022f, 0.0001f);
    private static final Vector3fc DUST = new Vector3f(0.02f, 0.021f, 0.022f);
    private static final Vector3fc DUST_ALBEDO = new Vector3f(0.95f, 0.78f, 0.6f);
    private static final float DUST_FORWARDNESS = 0.72f;

    /** Light that was scattered more than once is taken to come evenly from all round, as lit at this height. */
    private static final float RESCATTER_HEIGHT = 14;

    private static final float RESCATTER_SHARE = 0.045f;

    private Atmosphere() {}

    /** The share of a light at an elevation, given as its sine, that reaches a height. */
    static Vector3f transmittance(float height, float sine, Vector3f into) {
        return surviving(column(height, sine, AIR_HEIGHT), column(height, sine, DUST_HEIGHT), into);
    }

    static Vector3f transmittanceToGround(float sine) {
        return transmittance(EYE_HEIGHT, sine, new Vector3f());
    }

    /** The radiance of the clear sky in a direction above the horizon, for a light that casts 1. */
    static Vector3f radiance(Vector3fc view, Vector3fc light) {
        float cosine = view.dot(light);
        float airPhase = 3 / (16 * (float) Math.PI) * (1 + cosine * cosine);
        float dustPhase = henyeyGreenstein(cosine);
        float length = distanceToTop(view.y());
        Vector3f rescattered = transmittance(RESCATTER_HEIGHT, light.y() + 0.04f, new Vector3f());
        rescattered.mul(RESCATTER_SHARE);
        Vector3f sum = new Vector3f();
        Vector3f lit = new Vector3f();
        Vector3f seen = new Vector3f();
        float airPassed = 0;
        float dustPassed = 0;
        for (int step = 0; step < STEPS; step++) {
            float along = length * square((step + 0.5f) / STEPS);
            float span = length * (2 * step + 1) / (STEPS * STEPS);
            float rise = PLANET_RADIUS + EYE_HEIGHT + along * view.y();
            float radius = (float) Math.sqrt((double) rise * rise + along * along * (1 - square(view.y())));
            float height = radius - PLANET_RADIUS;
            float air = span * (float) Math.exp(-height / AIR_HEIGHT);
            float dust = span * (float) Math.exp(-height / DUST_HEIGHT);
            transmittance(height, ((PLANET_RADIUS + EYE_HEIGHT) * light.y() + along * cosine) / radius, lit);
            surviving(airPassed + air / 2, dustPassed + dust / 2, seen);
            for (int channel = 0; channel < 3; channel++) {
                float byAir = air * AIR.get(channel);
                float byDust = dust * DUST.get(channel) * DUST_ALBEDO.get(channel);
                float scattered = lit.get(channel) * (byAir * airPhase + byDust * dustPhase)
                        + rescattered.get(channel) * (byAir + byDust);
                sum.setComponent(channel, sum.get(channel) + scattered * seen.get(channel));
            }
            airPassed += air;
            dustPassed += dust;
        }
        return sum;
    }

    private static Vector3f surviving(float air, float dust, Vector3f into) {
        into.set(AIR).add(OZONE).mul(air).fma(dust, DUST);
        return into.set(Math.exp(-into.x), Math.exp(-into.y), Math.exp(-into.z));
    }

    /** Kilometres of ground-level gas on the way out to space, by Schüler's fit to the Chapman function. */
    private static float column(float height, float sine, float scaleHeight) {
        double radius = (PLANET_RADIUS + height) / scaleHeight;
        double grazing = Math.sqrt(Math.PI / 2 * radius);
        double outward = grazing / ((grazing - 1) * Math.abs(sine) + 1) * Math.exp(-height / scaleHeight);
        if (sine >= 0) {
            return (float) (scaleHeight * outward);
        }
        double lowest = radius * Math.sqrt(Math.max(0, 1 - sine * sine));
        double sunk = Math.min(PLANET_RADIUS / scaleHeight - lowest, 30);
        return (float) (scaleHeight * (2 * grazing * Math.exp(sunk) - outward));
    }

    private static float distanceToTop(float sine) {
        double near = (PLANET_RADIUS + EYE_HEIGHT) * sine;
        return (float)
                (Math.sqrt(near * near + square(PLANET_RADIUS + TOP) - square(PLANET_RADIUS + EYE_HEIGHT)) - near);
    }

    private static float henyeyGreenstein(float cosine) {
        double base = 1 + square(DUST_FORWARDNESS) - 2 * DUST_FORWARDNESS * cosine;
        return (float) ((1 - square(DUST_FORWARDNESS)) / (4 * Math.PI * base * Math.sqrt(base)));
    }

    private static float square(float x) {
        return x * x;
    }
}
