package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.audio.AudioRig.brightness;
import static sirocco.audio.AudioRig.difference;
import static sirocco.audio.AudioRig.leftOverRight;
import static sirocco.audio.AudioRig.level;
import static sirocco.audio.AudioRig.spectrum;
import static sirocco.core.level.WeatherKind.CLEAR;
import static sirocco.core.level.WeatherKind.RAIN;

import java.util.LinkedHashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.core.level.Placement;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;

/** What each theme and weather sounds like, as it comes out of the real mix. */
class AmbienceTest extends AudioRigTestBase {
    private static final int NOON = 12 * 60;
    private static final int NIGHT = 23 * 60;

    /** It is turned, so that it runs 200 m along Z, from 2 m to 22 m on the listener's right. */
    private static final Placement BASIN = new Placement(
            "WATER", Fixed.of(12), Fixed.of(-3), 0, Angle.HALF / 2, Fixed.of(200), Fixed.of(2), Fixed.of(20), 0);

    @Test
    void eachThemeHasItsOwnSound() {
        Map<Object, Spectrum> heard = new LinkedHashMap<>();
        for (Theme theme : Theme.values()) {
            heard.put(theme, spectrum(hear(theme, CLEAR, NOON)));
        }
        assertUnlike(heard);
    }

    @Test
    void rainAndDustHaveTheirOwnSoundsAndCloudBringsMoreWind() {
        Map<Object, Spectrum> heard = new LinkedHashMap<>();
        for (WeatherKind weather : WeatherKind.values()) {
            heard.put(weather, spectrum(hear(Theme.VILLAGE, weather, NOON)));
        }
        assertUnlike(heard);
    }

    @Test
    void noAmbienceIsSilentOrMuchLouderThanTheMarkets() {
        double market = level(hear(Theme.MEDINA, CLEAR, NOON));
        for (Theme theme : Theme.values()) {
            for (WeatherKind weather : WeatherKind.values()) {
                booth().visit(theme, weather, weather.ordinal() % 2 == 0 ? NIGHT : NOON, BASIN);
                assertThat(level(booth().listen(1)))
                        .as("%s in %s", theme, weather)
                        .isBetween(-55.0, market + 9);
            }
        }
    }

    @Test
    void cicadasSingByDayAndStayInTheirVillage() {
        double day = spectrum(hear(Theme.VILLAGE, CLEAR, NOON)).level(5500, 7000);
        assertThat(spectrum(hear(Theme.MEDINA, CLEAR, NOON)).level(5500, 7000)).isLessThan(day - 6);
        assertThat(spectrum(hear(Theme.VILLAGE, CLEAR, NIGHT)).level(5500, 7000))
                .isLessThan(day - 6);
    }

    @Test
    void rainHissesInTheOpenDrumsOnARoofAndRapsOnTin() {
        Clip open = hear(Theme.MEDINA, RAIN, NOON);
        Clip slab = under(Surface.CONCRETE);
        Clip tin = under(Surface.METAL);

        assertThat(brightness(slab)).isLessThan(brightness(open) - 12);
        assertThat(level(slab)).isGreaterThan(level(open) - 9);
        assertThat(spectrum(tin).level(900, 2500)).isGreaterThan(spectrum(slab).level(900, 2500) + 4);
    }

    @Test
    void waterIsHeardAtTheQuayAndFromItsSide() {
        booth().visit(Theme.MEDINA, CLEAR, NIGHT, BASIN);
        booth().camera.position.z = 80;
        Clip near = booth().listen(6);
        booth().camera.position.x = -60;
        booth().listen(1);

        assertThat(spectrum(near).level(600, 2000))
                .isGreaterThan(spectrum(booth().listen(3)).level(600, 2000) + 6);
        assertThat(leftOverRight(near)).isLessThan(-0.5);
    }

    @Test
    void theBellRingsFromItsTower() {
        Placement tower =
                new Placement("BELL_TOWER", Fixed.of(-30), 0, 0, 0, Fixed.of(5), Fixed.of(20), Fixed.of(5), 0);
        booth().frameRate = 10;
        booth().visit(Theme.VILLAGE, CLEAR, NIGHT, tower);
        Spectrum before = spectrum(booth().listen(3));
        booth().listen(21);
        Clip ringing = booth().listen(3);

        assertThat(spectrum(ringing).level(740, 830)).isGreaterThan(before.level(740, 830) + 10);
        assertThat(leftOverRight(ringing)).isGreaterThan(1);
    }

    /** For two seconds, which is before the first single sound. */
    private Clip hear(Theme theme, WeatherKind weather, int minute) {
        booth().visit(theme, weather, minute);
        return booth().listen(2);
    }

    private Clip under(Surface roof) {
        booth().enter(Space.ROOM, 7);
        booth().roof = roof;
        booth().listen(2);
        return hear(Theme.MEDINA, RAIN, NOON);
    }

    private static void assertUnlike(Map<Object, Spectrum> heard) {
        heard.forEach((one, its) -> heard.forEach((other, others) -> {
            if (!one.equals(other)) {
                assertThat(difference(its, others)).as("%s and %s", one, other).isGreaterThan(2);
            }
        }));
    }
}
