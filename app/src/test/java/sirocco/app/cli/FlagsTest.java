package sirocco.app.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import picocli.CommandLine.TypeConversionException;

class FlagsTest {
    @Test
    void seedsAreDecimalOrHex() {
        assertThat(new FlagConverters.Seed().convert("010")).isEqualTo(10);
        assertThat(new FlagConverters.Seed().convert("0xFFFFffff")).isEqualTo(4_294_967_295L);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "-1", "4294967296", "0x100000000", "0x", "1e3", "99999999999999999999", "٣"})
    void aBadSeedIsRefusedWithTheRange(String text) {
        assertThatThrownBy(() -> new FlagConverters.Seed().convert(text)).hasMessageContaining("0 to 4294967295");
    }

    @Test
    void timesRoundUpToTicks() {
        assertThat(new FlagConverters.Seconds().convert("0.001")).isEqualTo(1);
        assertThat(new FlagConverters.Seconds().convert("60")).isEqualTo(7200);
        assertThat(new FlagConverters.Minutes().convert("0.5")).isEqualTo(3600);
        assertThat(new FlagConverters.Minutes().convert("0")).isZero();
        assertThat(new FlagConverters.TimeOfDay().convert("6:05")).isEqualTo(365);
    }

    @Test
    void valuesOutOfRangeAreRefused() {
        assertThatThrownBy(() -> new FlagConverters.Seconds().convert("0")).isInstanceOf(TypeConversionException.class);
        assertThatThrownBy(() -> new FlagConverters.Seconds().convert("999999999"))
                .isInstanceOf(TypeConversionException.class);
        assertThatThrownBy(() -> new FlagConverters.TimeOfDay().convert("24:00"))
                .hasMessageContaining("23:59");
        assertThatThrownBy(() -> new FlagConverters.Players().convert("21")).hasMessageContaining("0 to 20");
        assertThatThrownBy(() -> Size.parse("0x360")).hasMessageContaining("1280x720");
    }
}
