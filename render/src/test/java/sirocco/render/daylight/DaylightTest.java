package sirocco.render.daylight;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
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
