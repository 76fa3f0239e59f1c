package sirocco.net.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.io.UserError;
import sirocco.net.admin.AdminCommand.Verb;

class AdminCommandTest {
    @Test
    void aNameIsTheRestOfTheLine() {
        assertThat(AdminCommand.parse(" KICK\tAda  the 2nd\r"))
                .isEqualTo(new AdminCommand(0, Verb.KICK, "Ada  the 2nd"));
        assertThat(AdminCommand.parse("match 12 ban \"Bo B\"").unquoted()).isEqualTo("Bo B");
        assertThat(AdminCommand.parse("match 12 say \u001b[2Jhi")).isEqualTo(new AdminCommand(12, Verb.SAY, "[2Jhi"));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "kcik Ada | did you mean \"kick\"?",
                "kick | Write it as: kick NAME",
                "restart now | Write it as: restart",
                "match 0 status | match N COMMAND",
                "match 2 stop | for the whole server",
                "match 2 | use one of status"
            })
    void aWrongLineIsToldTheRightOne(String line, String remedy) {
        assertThatThrownBy(() -> AdminCommand.parse(line))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(remedy);
    }

    @Test
    void anEndlessLineIsRefusedWholeAndTheNextIsRead() throws IOException {
        String input = "\ufeff\r\n\nsay " + "a".repeat(100_000) + " stop\nstatus";
        CommandLines lines = new CommandLines(
                new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), StandardCharsets.UTF_8);

        String endless = lines.next();
        assertThat(endless).startsWith("say a").hasSize(AdminCommand.MAX_LENGTH + 1);
        assertThatThrownBy(() -> AdminCommand.parse(endless)).hasMessageContaining("at most 4096");
        assertThat(lines.next()).isEqualTo("status");
        assertThat(lines.next()).isNull();
    }

    @ParameterizedTest
    @CsvSource({
        "10.0.0.7,10.0.0.7",
        "10.0.0.7:40001,10.0.0.7",
        "[fd00::1]:40001,fd00:0:0:0:0:0:0:1",
        "fe80::1%eth0,fe80:0:0:0:0:0:0:1",
        "::ffff:10.0.0.7,10.0.0.7",
        "localhost,",
        "1234,"
    })
    void anAddressIsOnlyEverNumbers(String text, String address) {
        assertThat(Ban.addressIn(text).map(InetAddress::getHostAddress).orElse(null))
                .isEqualTo(address);
    }
}
