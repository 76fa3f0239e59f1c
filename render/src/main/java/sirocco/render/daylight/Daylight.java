package sirocco.render.daylight;

import static sirocco.render.daylight.AirNumbers.share;

import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Surface;
import sirocco.core.level.WeatherKind;
import sirocco.core.view.SunAndMoon;
import sirocco.core.view.Units;

/** The light of one minute of the day in one weather, in units where the noon sun casts 10. */
public final class Daylight {
    /** The size of {@link #panorama}. Its rows crowd towards the horizon, where the colour changes fastest. */
    public static final int COLUMNS = 96;

    public static final int ROWS = 32;

    private static final Vector3fc SUN_IN_SPACE = new Vector3f(12.6f, 11.5f, 10.2f);

    /** What lights the sky. It is cooler than the sun, as a film's grade parts the two. */
    private static final Vector3fc SUN_ON_SKY = new Vector3f(10.4f, 11.5f, 12.8f);

    /** A low sun takes its colour from this share of its height, so that the golden hour is long and deep. */
    private static final float LOW_SUN_SHARE = 0.55f;

    /** What the evening's dust leaves of the sky low down and round the sun, where it would otherwise burn out white. */
    private static final Vector3fc EVENING_GLOW = new Vector3f(1, 0.58f, 0.27f);

    /** How many times the sky's light falls on the town than shows, by day and besides that in the evening. */
    private static final float DAY_FILL = 1.35f;

    private static final float EVENING_FILL = 0.35f;

    /** Far brighter and bluer than the real one, as in a film, so that a fight at night can be seen. */
    private static final Vector3fc MOON_IN_SPACE = new Vector3f(0.3f, 0.46f, 0.78f);

    private static final Vector3fc NIGHT_GLOW = new Vector3f(0.005f, 0.0065f, 0.009f);

    /** The share of the moon's light that shows in the sky, and how much more than shows falls on the town at night. */
    private static final float MOON_ON_SKY = 0.35f;

    private static final float NIGHT_FILL = 2;

    /** The sky is brighter than it should be, for shade to be luminous, and more so at dusk, as the eye adapts. */
    private static final float SKY_GAIN = 1.7f;

    private static final float TWILIGHT_GAIN = 3.5f;
    private static final float CLOUD_HEIGHT_KM = 2.5f;

    /** The share of the sky that is cloud, and the share of the light on a cloud that it sends down. */
    private static final float CLOUD_COVER = 0.1f;

    private static final float CLOUD_GLOW = 0.085f;

    /** The share of light that haze takes in a metre, under a high sun and with the dust of evening. */
    private static final float DAY_HAZE = 0.0022f;

    private static final float EVENING_HAZE = 0.0034f;

    /** How bright the evening and the night are shown beside the day. */
    private static final float EVENING_KEY = 0.95f;

    private static final float NIGHT_KEY = 0.3f;

    /** The share of a clear sky's colour that shows through a veil, in the evening and at night. */
    private static final float EVENING_THROUGH_VEIL = 0.25f;

    private static final float NIGHT_THROUGH_VEIL = 0.35f;

    /** How much of the sun's own colour is left in the light that it casts through a dry overcast. */
    private static final float SUN_THROUGH_OVERCAST = 0.85f;

    /** A low sun through dust casts no more than it would from this height, given as its sine. */
    private static final float LOWEST_VEILED_SUN = 0.35f;

    public final int minute;
    public final Air air;
    public final Vector3fc sun;
    public final Vector3fc moon;

    /** Towards what casts the shadows, the sun or else the moon, and what it casts on the ground and on the clouds. */
    public final Vector3fc direction;

    public final Vector3fc colour;
    public final Vector3fc colourAtClouds;

    /** From 0 by day to 1 after dusk. */
    public final float lampsOn;

    public final float darkness;
    public final float hazeDensity;

    /** The sky's mean radiance, as level ground sees it. */
    public final Vector3fc meanSky;

    /** The radiance that the sky shows just above the horizon, all round. */
    public final Vector3fc horizon;

    /** How strongly the billows of a veil show, from 0 to 1. */
    public final float veilRelief;

    private final Climate climate;
    private final float weatherKey;
    private final float evening;
    private final float[] panorama = new float[COLUMNS * ROWS * 4];

    /** Under the desert's clear sky. */
    public Daylight(int minuteOfDay) {
        this(minuteOfDay, Air.CLEAR_DESERT);
    }

    public Daylight(int minuteOfDay, Air air) {
        minute = minuteOfDay;
        this.air = air;
        climate = AirNumbers.BUILT_IN.of(air.theme());
        sun = SunAndMoon.sun(minuteOfDay);
        moon = SunAndMoon.moon(minuteOfDay);
        lampsOn = ramp(0.06f, -0.03f, sun.y());
        evening = ramp(0.45f, 0.15f, sun.y());
        darkness = ramp(-0.01f, -0.15f, sun.y());
        float clearHaze = (DAY_HAZE + (EVENING_HAZE - DAY_HAZE) * evening) * share(climate.haze());
        boolean sunlit = sun.y() > -0.03f;
        Vector3fc light = sunlit ? sun : moon;
        Vector3fc source = sunlit ? SUN_IN_SPACE : new Vector3f(MOON_IN_SPACE).mul(darkness);
        Vector3f cast =
                Atmosphere.transmittanceToGround(lowered(light).y).mul(source).mul(ramp(0, 0.03f, light.y()));
        Vector3f onClouds = Atmosphere.transmittance(CLOUD_HEIGHT_KM, lowered(light).y, new Vector3f())
                .mul(source);
        direction = switch (air.weather()) {
            case RAIN -> Veil.OVERHEAD;
            case OVERCAST -> Veil.brightestTowards(light);
            case CLEAR, DUST -> light;
        };
        colour = cast;
        colourAtClouds = onClouds;
        paintPanorama();
        Veil veil = AirNumbers.BUILT_IN.of(air.weather()).orElse(null);
        if (veil == null) {
            hazeDensity = clearHaze;
            veilRelief = 0;
            weatherKey = 1;
        } else {
            Vector3f onGround = through(veil, averageSky().mul((float) Math.PI).fma(Math.max(0, light.y()), cast));
            float direct = share(veil.direct()) * (air.hasClosedSky() ? 1 : ramp(0, 0.12f, light.y()));
            Vector3f sunny = new Vector3f(cast).mul(luminance(onGround) / Math.max(luminance(cast), 1e-6f));
            float warmth =
                    air.weather() == WeatherKind.OVERCAST ? SUN_THROUGH_OVERCAST * ramp(0.05f, 0.3f, sun.y()) : 0;
            cast.set(onGround).lerp(sunny, warmth).mul(direct / Math.max(direction.y(), LOWEST_VEILED_SUN));
            onClouds.zero();
            paintVeil(veil, light, onGround.mul((1 - direct) / (float) Math.PI));
            hazeDensity = clearHaze + veil.hazeDensity();
            veilRelief = share(veil.relief());
            weatherKey = share(veil.key()) + (1 - share(veil.key())) * darkness;
        }
        meanSky = averageSky();
        horizon = averageHorizon();
    }

    /** The hour and the numbers from the data file that it was made from, for a cache's key. */
    public String recipe() {
        return minute + " " + air.weather() + " " + climate + " " + AirNumbers.BUILT_IN.of(air.weather());
    }

    /** How far the air has lost the desert's colour, from 0 to 1. */
    public float mist() {
        return share(climate.mist());
    }

    /** What the land beyond the level reflects light as. */
    public Surface land() {
        return climate.land();
    }

    /** The sky without its clouds as red, green, blue and an unused value, from the horizon's row up and clockwise from -Z. */
    public float[] panorama() {
        return panorama.clone();
    }

    /** The radiance from a direction above the horizon, with the clouds spread evenly. */
    public Vector3f skyLight(Vector3fc towards) {
        double turn = Math.atan2(towards.x(), -towards.z()) / (2 * Math.PI);
        int column = Math.floorMod((int) Math.floor(turn * COLUMNS), COLUMNS);
        int row = Math.min(ROWS - 1, (int) (Math.sqrt(Math.max(0, towards.y())) * ROWS));
        int at = (row * COLUMNS + column) * 4;
        Vector3f light = new Vector3f(panorama[at], panorama[at + 1], panorama[at + 2]);
        float greyed = air.weather() == WeatherKind.CLEAR ? share(climate.greyShade()) * (1 - lampsOn) : 0;
        return light.lerp(new Vector3f(luminance(light)), greyed)
                .mul(DAY_FILL + EVENING_FILL * evening + NIGHT_FILL * darkness)
                .fma(CLOUD_COVER * CLOUD_GLOW, colourAtClouds);
    }

    /** The luminance that an average view out of doors has. */
    public float usualLuminance() {
        return 0.016f * luminance(colour) + 0.3f * luminance(meanSky) + 0.012f * lampsOn;
    }

    /** How bright such a view should be shown: 1 by day, and less as night falls. */
    public float key() {
        return (1 + (EVENING_KEY - 1) * evening) * (1 + (NIGHT_KEY / EVENING_KEY - 1) * darkness) * weatherKey;
    }

    private static Vector3f lowered(Vector3fc light) {
        float kept = LOW_SUN_SHARE + (1 - LOW_SUN_SHARE) * ramp(0.15f, 0.6f, light.y());
        return new Vector3f(light).mul(1, light.y() > 0 ? kept : 1, 1).normalize();
    }

    private void paintPanorama() {
        float gain = SKY_GAIN + (TWILIGHT_GAIN - SKY_GAIN) * ramp(0.05f, -0.08f, sun.y());
        Vector3f lowSun = lowered(sun);
        for (int texel = 0; texel < COLUMNS * ROWS; texel++) {
            Vector3f view = towardsTexel(texel);
            Vector3f light = Atmosphere.radiance(view, lowSun).mul(SUN_ON_SKY).mul(gain);
            float glowing = Math.max(
                    ramp(0.55f, 0.98f, view.dot(sun)) * ramp(0.9f, 0.2f, view.y), 0.7f * ramp(0.3f, 0, view.y));
            light.mul(new Vector3f(1).lerp(EVENING_GLOW, glowing * evening * (1 - darkness)));
            float misty = share(climate.mist())
                    * ramp(share(climate.mistHeight()), 0, view.y)
                    * (1 - glowing * evening)
                    * (1 - lampsOn);
            light.lerp(climate.mistHue().factors().mul(luminance(light)), misty);
            if (darkness > 0) {
                light.fma(
                                darkness * MOON_ON_SKY,
                                Atmosphere.radiance(view, moon).mul(MOON_IN_SPACE))
                        .fma(darkness, NIGHT_GLOW);
            }
            paint(texel, light);
        }
    }

    private void paint(int texel, Vector3fc light) {
        for (int channel = 0; channel < 3; channel++) {
            panorama[texel * 4 + channel] = light.get(channel);
        }
    }

    /** What level ground gets under a veil, of what it gets under a clear sky. */
    private Vector3f through(Veil veil, Vector3fc clear) {
        float kept = EVENING_THROUGH_VEIL * evening + (NIGHT_THROUGH_VEIL - EVENING_THROUGH_VEIL) * darkness;
        Vector3f light =
                new Vector3f(luminance(clear)).lerp(clear, kept).mul(veil.hue().factors());
        float passed = share(veil.passed());
        return light.mul((passed + (1 - passed) * lampsOn) * luminance(clear) / luminance(light));
    }

    /** Paints a veil whose mean radiance, as level ground sees it, is given. */
    private void paintVeil(Veil veil, Vector3fc light, Vector3fc mean) {
        for (int texel = 0; texel < COLUMNS * ROWS; texel++) {
            paint(texel, new Vector3f(veil.brightness(towardsTexel(texel), light)));
        }
        Vector3f scale = new Vector3f(mean).div(averageSky());
        for (int at = 0; at < panorama.length; at++) {
            panorama[at] *= at % 4 < 3 ? scale.get(at % 4) : 0;
        }
    }

    private Vector3f averageHorizon() {
        Vector3f sum = new Vector3f();
        for (int at = 0; at < 4 * COLUMNS; at += 4) {
            sum.add(panorama[at], panorama[at + 1], panorama[at + 2]);
        }
        return sum.div(COLUMNS);
    }

    private Vector3f averageSky() {
        Vector3f sum = new Vector3f();
        float weights = 0;
        for (int texel = 0; texel < COLUMNS * ROWS; texel++) {
            Vector3f view = towardsTexel(texel);
            float weight = view.y * (float) Math.sqrt(view.y);
            sum.fma(weight, skyLight(view));
            weights += weight;
        }
        return sum.div(weights);
    }

    private static Vector3f towardsTexel(int texel) {
        int row = texel / COLUMNS;
        double sine = Math.pow((row + 0.5) / ROWS, 2);
        double yaw = 2 * Math.PI * (texel % COLUMNS + 0.5) / COLUMNS;
        return Units.look((float) yaw, (float) Math.asin(sine), new Vector3f());
    }

    private static float luminance(Vector3fc light) {
        return light.dot(0.2126f, 0.7152f, 0.0722f);
    }

    /** Rises smoothly from 0 to 1 as a value goes from one end to the other. */
    private static float ramp(float from, float to, float value) {
        float share = Math.max(0, Math.min(1, (value - from) / (to - from)));
        return share * share * (3 - 2 * share);
    }
}
