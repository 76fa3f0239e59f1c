package sirocco.app.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.system.Home;
import sirocco.core.io.UserError;
import sirocco.net.admin.AdminCommand;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "They use POSIX permissions and links")
class AdminSocketTest {
    private static final AdminCommand SAY = AdminCommand.parse("say γειά σου");

    @TempDir
    Path root;

    @Test
    void onlyTheOwnerCanReachItHoweverLongTheHomesPath() throws Exception {
        Home home = new Home(root.resolve("a long way ".repeat(20) + "home"));
        Files.setPosixFilePermissions(
                Files.createDirectories(home.admin()), PosixFilePermissions.fromString("rwxrwxrwx"));

        try (AdminSocket socket = echo(home, 28120)) {
            assertThat(AdminCall.send(home, null, SAY).text()).isEqualTo("28120 heard say γειά σου");
            assertThat(permissionsOf(home.admin())).isEqualTo("rwx------");
            assertThat(permissionsOf(new SocketFolder(home.admin()).living().get(0)))
                    .isEqualTo("rw-------");
        }
        assertThat(home.admin()).isEmptyDirectory();
    }

    @Test
    void theSocketOfAKilledServerIsNoServerAndIsRemoved() throws Exception {
        Home home = new Home(root);
        Path stale = new SocketFolder(home.admin()).socketFor(28120);
        new SocketFolder(home.admin()).listen(stale).close();
        assertThat(stale).exists();

        assertThatThrownBy(() -> AdminCall.send(home, null, SAY))
                .isInstanceOf(UserError.class)
                .hasMessageStartingWith("No server runs from");
        new SocketFolder(home.admin()).listen(stale).close();
        try (AdminSocket socket = echo(home, 28120)) {
            assertThat(stale).doesNotExist();
            assertThat(AdminCall.send(home, null, SAY).error()).isNull();
        }
    }

    @Test
    void twoServersInOneHomeAreToldApartByTheirPorts() throws Exception {
        Home home = new Home(root);
        try (AdminSocket first = echo(home, 28120)) {
            try (AdminSocket second = echo(home, 28121)) {
                assertThatThrownBy(() -> AdminCall.send(home, null, SAY))
                        .hasMessageEndingWith("have the ports 28120, 28121. Choose one with --port.");
                assertThat(AdminCall.send(home, 28121, SAY).text()).startsWith("28121");
            }
            assertThat(AdminCall.send(home, null, SAY).text()).startsWith("28120");
        }
    }

    @Test
    void whereNoSocketCanBeMadeThereIsNoneAndNothingIsLost() throws IOException {
        Home home = new Home(root);
        Files.writeString(home.admin(), "Somebody's notes");

        assertThat(echo(home, 28120)).isNull();
        assertThat(home.admin()).hasContent("Somebody's notes");
    }

    @Test
    void callersWhoSayNothingOrHalfALineKeepNobodyWaiting() throws Exception {
        Home home = new Home(root);
        SocketFolder sockets = new SocketFolder(home.admin());
        List<SocketChannel> dawdlers = new ArrayList<>();
        try (AdminSocket socket = echo(home, 28120)) {
            Path path = sockets.living().get(0);
            for (int i = 0; i < 40; i++) {
                dawdlers.add(sockets.connect(path));
                dawdlers.get(i).write(ByteBuffer.wrap(new byte[] {'s', (byte) 0xff}, 0, i % 3));
            }

            assertThat(AdminCall.send(home, null, SAY).text()).endsWith("σου");
        } finally {
            for (SocketChannel dawdler : dawdlers) {
                dawdler.close();
            }
        }
    }

    private static AdminSocket echo(Home home, int port) {
        return AdminSocket.open(home.admin(), port, line -> Answer.done(port + " heard " + line));
    }

    private static String permissionsOf(Path path) throws IOException {
        return PosixFilePermissions.toString(Files.getPosixFilePermissions(path));
    }
}
