package sirocco.core.view;

import org.joml.Vector3f;

/** Where the sun and the moon stand over the town on a day in spring. North is -Z, and east is +X. */
public final class SunAndMoon {
    private static final double LATITUDE = Math.toRadians(31);
    private static final double SUN_DECLINATION = Math.toRadians(10);
    private static final double MOON_DECLINATION = Math.toRadians(4);

    /** The minutes of the day at which each stands highest. */
    private static final int SUN_PEAK = 12 * 60 + 30;

    private static final int MOON_PEAK = 60;
    private static final int MINUTES_A_DAY = 24 * 60;

    /** How far the streets are turned from the compass, so that the afternoon sun rakes them and does not just cross. */
    private static final float TOWN_BEARING = (float) Math.toRadians(30);

    /** How much steeper than the real one a high sun stands, so that in the afternoon it still reaches into streets. */
    private static final float STEEPENING = 0.4f;

    /** The sines of the heights between which that sets in. A lower sun is left alone, for the sunset's long shadows. */
    private static final float LOW_SUN = 0.22f;

    private static final float HIGH_SUN = 0.52f;

    private SunAndMoon() {}

    public static Vector3f sun(int minuteOfDay) {
        Vector3f real = direction(minuteOfDay - SUN_PEAK, SUN_DECLINATION);
        float high = Math.max(0, Math.min(1, (real.y - LOW_SUN) / (HIGH_SUN - LOW_SUN)));
        return real.mul(1, 1 + STEEPENING * high, 1).normalize();
    }

    public static Vector3f moon(int minuteOfDay) {
        return direction(minuteOfDay - MOON_PEAK, MOON_DECLINATION);
    }

    private static Vector3f direction(int minutesPastPeak, double declination) {
        double hourAngle = 2 * Math.PI * minutesPastPeak / MINUTES_A_DAY;
        double alongMeridian = Math.cos(declination) * Math.cos(hourAngle);
        double east = -Math.cos(declination) * Math.sin(hourAngle);
        double up = Math.sin(LATITUDE) * Math.sin(declination) + Math.cos(LATITUDE) * alongMeridian;
        double north = Math.cos(LATITUDE) * Math.sin(declination) - Math.sin(LATITUDE) * alongMeridian;
        return new Vector3f((float) east, (float) up, (float) -north).rotateY(TOWN_BEARING);
    }
}
