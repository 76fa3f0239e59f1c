package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.baseline.process.Running;
import sirocco.core.loop.Clock;
import sirocco.net.discovery.LanBrowser;
import sirocco.net.protocol.Version;
import sirocco.net.transport.UdpNetwork;

/** Games are found by real broadcasts, on every interface, in namespaces that reach nothing else. */
class DiscoveryTest {
    @TempDir
    Path home;

    @Test
    void aGameOnTwoInterfacesIsListedOnceBesideOneOnAnOddPortAndJoinNeedsNoAddress()
            throws IOException, InterruptedException {
        Assumptions.assumeTrue(Namespace.available(), "needs Linux user namespaces and iproute2");
        try (Namespace player = Namespace.create();
                Namespace twice = player.neighbour();
                Namespace once = player.neighbour()) {
            player.wire(twice, 1);
            player.wire(twice, 2);
            player.wire(once, 3);
            try (Running host = game(twice, "host", "--headless", "--server-name", "Twice");
                    Running server =
                            game(once, "server", "--bind", "10.3.0.1", "--port", 4000, "--server-name", "Once")) {
                assertThat(host.awaitLog("Join it at (.*)").group(1).split(" or "))
                        .containsExactlyInAnyOrder("10.1.0.1:28120", "10.2.0.1:28120");
                host.awaitLog("In the match");
                server.awaitLog("listening on");

                String java =
                        Path.of(System.getProperty("java.home"), "bin", "java").toString();
                assertThat(player.output(java, "-cp", System.getProperty("java.class.path"), Browse.class.getName()))
                        .matches("Once 10\\.3\\.0\\.1:4000\nTwice 10\\.[12]\\.0\\.1:28120\n");

                Jar.game("join", "--headless", "--name", "Bo", "--seconds", 1, "--home", home)
                        .under(player.inside())
                        .run()
                        .expect(0);
                host.awaitLog("Bo \\(10\\.[12]\\.0\\.2:\\d+\\) joined");
            }
        }
    }

    private Running game(Namespace computer, Object... arguments) {
        return Jar.game(Stream.concat(Stream.of(arguments), Stream.of("--bots", 0, "--home", home))
                        .toArray())
                .with("-XX:TieredStopAtLevel=1")
                .under(computer.inside())
                .start();
    }

    /** Prints the games that the Join menu would list, a while after it has found two. */
    static final class Browse {
        private Browse() {}

        public static void main(String[] arguments) throws InterruptedException {
            try (LanBrowser browser = new LanBrowser(new UdpNetwork(), Clock.SYSTEM, new Version("", 0))) {
                for (int left = 300; left > 0; left -= browser.update().size() < 2 ? 1 : 20) {
                    Thread.sleep(100);
                }
                browser.update().stream()
                        .map(game -> game.name() + " " + game.address())
                        .sorted()
                        .forEach(System.out::println);
            }
        }
    }
}
