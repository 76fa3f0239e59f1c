package sirocco.net.discovery;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedAddressTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "10.0.0.7:4000",
                "10.0.0.7:4000/",
                "http://10.0.0.7:4000/",
                "udp://10.0.0.7:4000",
                "sirocco://10.0.0.7:4000/join?x=1",
                "\"10.0.0.7:4000\"",
                "“10.0.0.7:4000”",
                "<10.0.0.7:4000>",
                "`10.0.0.7:4000`",
                "(10.0.0.7:4000).",
                "10.0.0.7:4000,",
                "10.0.0.7 4000",
                "10.0.0.7 : 4000",
                "\u00a010.0.0.7:4000\u200b\r\n",
                "\u202a10.0.0.7:4000\u202c",
                "１０．０．０．７：４０００",
                "10.0.0.7:4000 or 192.168.1.7:4000"
            })
    void anAddressIsReadAsPeoplePasteIt(String pasted) {
        assertThat(TypedAddress.parse(pasted)).contains(new TypedAddress("10.0.0.7", 4000));
    }

    @ParameterizedTest
    @CsvSource({
        "127.0.0.1/, 127.0.0.1, 28120",
        "\\\\ADAS-PC, ADAS-PC, 28120",
        "ada.local., ada.local, 28120",
        "http://[fd00::1]:5/, fd00::1, 5",
        "[fd00::1], fd00::1, 28120",
        "fe80::1%eth0, fe80::1%eth0, 28120",
        "::1, ::1, 28120"
    })
    void namesAndSixAreReadToo(String pasted, String host, int port) {
        assertThat(TypedAddress.parse(pasted)).contains(new TypedAddress(host, port));
    }

    @ParameterizedTest
    @ValueSource(strings = {"/", "http://", "ada:0", "ada:65536", "ada:port", "two words"})
    void whatIsNoAddressIsRefused(String pasted) {
        assertThat(TypedAddress.parse(pasted)).isEmpty();
    }
}
