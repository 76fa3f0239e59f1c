package sirocco.net.discovery;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.loop.Clock;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.LanGame;
import sirocco.net.protocol.SilenceTimer;
import sirocco.net.protocol.Timing;
import sirocco.net.protocol.Version;
import sirocco.net.transport.Network;
import sirocco.net.wire.PlainText;

/** Turns what a player typed into a server's address, without holding up a frame. Nothing typed means: on the LAN. */
public final class Locator implements AutoCloseable {
    private static final long PATIENCE = 2500 * Timing.MILLISECOND;

    /** How long other games get to answer after the first has. */
    private static final long SETTLING = 300 * Timing.MILLISECOND;

    private static final int MAX_SHOWN_LENGTH = 80;

    private final Network network;
    private final Clock clock;
    private final SilenceTimer patience;
    private String typed;
    private @Nullable LanBrowser browser;
    private @Nullable CompletableFuture<InetAddress> lookup;
    private int port = Hosting.DEFAULT_PORT;
    private @Nullable Ending ending;

    public Locator(Network network, Clock clock, Version version, String address) {
        this.network = network;
        this.clock = clock;
        this.patience = new SilenceTimer(clock.nanos());
        this.typed = address.strip();
        if (typed.isEmpty()) {
            browser = new LanBrowser(network, clock, version);
        } else {
            lookUp();
        }
    }

    public String note() {
        return typed.isEmpty() ? "Looking for a game on the LAN" : "Looking up " + shown();
    }

    /** The address, once it is known. */
    public Optional<InetSocketAddress> poll() {
        long waited = patience.waited(clock.nanos());
        if (browser != null) {
            search(browser.update(), waited);
        }
        if (lookup == null) {
            return Optional.empty();
        }
        if (lookup.isDone() && !lookup.isCompletedExceptionally()) {
            return Optional.of(new InetSocketAddress(lookup.join(), port));
        }
        if (lookup.isDone() || waited > PATIENCE) {
            ending = new Ending(
                    Ending.Reason.UNKNOWN_HOST,
                    "Unknown host \"" + shown()
                            + "\". Check the spelling, or use the address that the host's game shows.");
        }
        return Optional.empty();
    }

    /** Why there will be no address, or null while there may be. */
    public @Nullable Ending ending() {
        return ending;
    }

    @Override
    public void close() {
        if (browser != null) {
            browser.close();
            browser = null;
        }
    }

    /** Prefers a game that can be joined, and then the fullest. One of another version explains itself when joined. */
    private void search(List<LanGame> games, long waited) {
        if (!games.isEmpty() && waited >= SETTLING) {
            Comparator<LanGame> preference = Comparator.comparing(LanGame::compatible)
                    .thenComparing(game -> game.people() < game.matches() * Config.MAX_PLAYERS)
                    .thenComparingInt(LanGame::people);
            typed = Collections.max(games, preference).address();
            close();
            patience.restart();
            lookUp();
        } else if (waited > PATIENCE) {
            ending = new Ending(
                    Ending.Reason.NO_GAME_FOUND,
                    "No game was found on the LAN. Start one, or join by the address that the host's game shows. "
                            + "The host's firewall must let in UDP port " + Hosting.DEFAULT_PORT + ".");
        }
    }

    private void lookUp() {
        Optional<TypedAddress> address = TypedAddress.parse(typed);
        if (address.isPresent()) {
            port = address.get().port();
            lookup = network.resolve(address.get().host());
        } else {
            ending = new Ending(
                    Ending.Reason.UNKNOWN_HOST,
                    "\"" + shown() + "\" is not an address. Write HOST or HOST:PORT, with a port from 1 to "
                            + TypedAddress.MAX_PORT + ".");
        }
    }

    private String shown() {
        return PlainText.clean(typed, MAX_SHOWN_LENGTH);
    }
}
