package sirocco.render.daylight;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.MatchRules;

class DaylightTest {
    @Test
    void noonSunCastsAboutTen() {
        Daylight noon = new Daylight(12 * 60 + 30);

        assertThat(noon.colour.y()).isBetween(9f, 11f);
        assertThat(noon.lampsOn).isZero();
    }

    @Test
    void afternoonSunIsInTheSouthWestUnderABlueSky() {
        Daylight afternoon = new Daylight(MatchRules.DEFAULT_MINUTE);

        assertThat(afternoon.direction.x()).isNegative();
        assertThat(afternoon.direction.z()).isPositive();
        assertThat(afternoon.colour.x()).isGreaterThan(1.2f * afternoon.colour.z());
        assertThat(afternoon.meanSky.z()).isGreaterThan(1.3f * afternoon.meanSky.x());
    }

    @Test
    void veilDimsTheDayAndLeavesLittleShadow() {
        Daylight clear = in(Theme.MEDINA, WeatherKind.CLEAR, 12 * 60);
        for (WeatherKind weather : List.of(WeatherKind.OVERCAST, WeatherKind.RAIN, WeatherKind.DUST)) {
            Daylight veiled = in(Theme.MEDINA, weather, 12 * 60);
            float sky = (float) Math.PI * veiled.meanSky.y();

            assertThat(veiled.colour.y()).as("%s", weather).isLessThan(weather == WeatherKind.OVERCAST ? sky : sky / 2);
            assertThat(veiled.colour.y() + sky).isBetween(0.3f * clear.colour.y(), clear.colour.y());
            assertThat(veiled.horizon.x() > veiled.horizon.z()).isEqualTo(weather == WeatherKind.DUST);
        }
    }

    @Test
    void harbourIsHazierThanTheDesertAndTheVillageClearer() {
        float desert = in(Theme.MEDINA, WeatherKind.CLEAR, 900).hazeDensity;

        assertThat(in(Theme.HARBOUR, WeatherKind.CLEAR, 900).hazeDensity).isGreaterThan(1.5f * desert);
        assertThat(in(Theme.VILLAGE, WeatherKind.CLEAR, 900).hazeDensity).isLessThan(desert / 1.5f);
    }

    @Test
    void noWeatherLeavesAnyHourDark() {
        for (int hour = 0; hour < 24; hour++) {
            WeatherKind weather = WeatherKind.values()[1 + hour % 3];
            Daylight light = in(Theme.values()[hour / 3 % 3], weather, 60 * hour);

            assertThat(light.meanSky.y()).as("%s at %d", weather, hour).isBetween(0.005f, 3f);
        }
    }

    private static Daylight in(Theme theme, WeatherKind weather, int minute) {
        return new Daylight(minute, new Air(theme, weather, 50));
    }

    @Test
    void sunReddensAsItSinks() {
        Daylight evening = new Daylight(18 * 60 + 30);

        assertThat(evening.colour.x()).isGreaterThan(4 * evening.colour.z());
    }

    @Test
    void moonAndLampsLightTheNight() {
        Daylight night = new Daylight(23 * 60);

        assertThat(night.direction).isEqualTo(night.moon);
        assertThat(night.colour.z()).isBetween(night.colour.x(), 1f);
        assertThat(night.lampsOn).isOne();
    }

    @Test
    void everyHourHasSomeLightAndNoneFromBelow() {
        for (int minute = 5; minute < 24 * 60; minute += 35) {
            Daylight light = new Daylight(minute);

            assertThat(light.meanSky.z()).as("minute %d", minute).isBetween(0.005f, 3f);
            assertThat(light.usualLuminance()).isPositive();
            assertThat(light.direction.y() > 0 || light.colour.length() == 0).isTrue();
        }
    }
}
