package sirocco.tools.bench;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.loop.ManualClock;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.net.match.MatchResources;
import sirocco.net.protocol.Timing;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.server.Server;
import sirocco.net.transport.Network;
import sirocco.net.transport.SimulatedLan;

/** Whole games and servers on a simulated LAN, all stepped on one thread by one injected clock. */
public final class LanParty implements AutoCloseable {
    public final ManualClock clock = new ManualClock();
    public final SimulatedLan lan;

    private final List<Server> servers = new ArrayList<>();
    private final List<BenchClient> stations = new ArrayList<>();
    private long origin;
    private long serverTick = -1;

    public LanParty(long seed) {
        lan = new SimulatedLan(clock, seed);
    }

    /** A dedicated server on a perfect link, and the address to join it by. */
    public record Hosted(Server server, String address) {}

    public Hosted serve(
            MatchResources arena, MatchOptions options, String password, int matches, @Nullable ReplayFolder replays) {
        return serve(arena, List.of(options), password, matches, replays);
    }

    /** The same with several matches to play in turn. */
    public Hosted serve(
            MatchResources arena,
            List<MatchOptions> rotation,
            String password,
            int matches,
            @Nullable ReplayFolder replays) {
        Server server = new Server(arena, rotation, Server.Purpose.DEDICATED, matches, clock, replays);
        origin = clock.nanos();
        servers.add(server);
        Hosting hosting = new Hosting("Party", "", Hosting.DEFAULT_PORT, password);
        SimulatedLan.Computer computer = lan.attach(SimulatedLan.Conditions.PERFECT);
        return new Hosted(server, Network.text(server.listen(computer, hosting).get(0)));
    }

    /** Starts a game on a computer of its own. */
    public BenchClient seat(MatchResources arena, SimulatedLan.Conditions link, int framesPerSecond) {
        return seat(arena, lan.attach(link), framesPerSecond, null);
    }

    public BenchClient seat(
            MatchResources arena, SimulatedLan.Computer computer, int framesPerSecond, @Nullable Path home) {
        BenchClient station = new BenchClient(arena, clock, computer, framesPerSecond, home);
        stations.add(station);
        return station;
    }

    /** Ends a game, and forgets it. */
    public void leave(BenchClient station) {
        stations.remove(station);
        station.close();
    }

    public void run(double seconds) {
        runUntil(() -> false, seconds);
    }

    /** Runs until something holds, or the seconds are up, and returns whether it holds. */
    public boolean runUntil(BooleanSupplier goal, double seconds) {
        for (long left = Math.round(seconds * 1000); left > 0 && !goal.getAsBoolean(); left--) {
            step();
        }
        return goal.getAsBoolean();
    }

    @Override
    public void close() {
        stations.forEach(BenchClient::close);
        servers.forEach(Server::close);
    }

    private void step() {
        clock.advance(Timing.MILLISECOND);
        lan.deliver();
        long tick = Timing.wholeTicks(clock.nanos() - origin);
        if (tick != serverTick) {
            serverTick = tick;
            servers.forEach(Server::step);
            lan.deliver();
        }
        stations.forEach(BenchClient::frameIfDue);
        lan.deliver();
    }
}
