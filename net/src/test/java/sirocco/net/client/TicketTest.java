package sirocco.net.client;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.net.protocol.SecretKey;

class TicketTest {
    @TempDir
    Path cache;

    @Test
    void aTicketOfVersionOneIsRead() throws IOException {
        byte[] stored = HexFormat.of().parseHex("01" + "0000000000000005" + "0000000000000006");
        Files.write(Files.createDirectories(cache.resolve("tickets")).resolve("0001007e-1.ticket"), stored);

        try (Ticket ticket = Ticket.take(cache, "Ada")) {
            assertThat(ticket.secret()).isEqualTo(new SecretKey(5, 6));
        }
    }

    @Test
    void withNowhereToStoreItThereIsStillOne() throws IOException {
        Files.createFile(cache.resolve("tickets"));

        try (Ticket first = Ticket.take(cache, "Ada");
                Ticket second = Ticket.take(cache, "Ada")) {
            assertThat(first.secret()).isNotEqualTo(second.secret());
        }
    }
}
