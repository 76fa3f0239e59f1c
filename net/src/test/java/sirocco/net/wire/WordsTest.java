package sirocco.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class WordsTest {
    @Test
    void whatCouldSteerATerminalOrTurnALineAroundIsDropped() {
        String reversal = Character.toString(0x202e);

        assertThat(PlainText.clean(" a\u001b[1m\r\nb" + reversal + "c\0 ", 99)).isEqualTo("a[1mbc");
    }

    @Test
    void aCutNeverSplitsALetter() {
        assertThat(PlainText.clean("ab😀c", 3)).isEqualTo("ab");
        assertThat(PlainText.clean("Юля 語😀", 99)).isEqualTo("Юля 語😀");
    }
}
