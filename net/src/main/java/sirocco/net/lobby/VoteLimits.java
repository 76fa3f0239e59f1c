package sirocco.net.lobby;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sirocco.core.config.Config;
import sirocco.net.protocol.Succession;

/**
 * Keeps votes from being a nuisance, and keeps those who were voted out away for a while. It goes by address, so that
 * leaving and joining again gains nothing. Its times are ticks of the server's clock.
 */
public final class VoteLimits {
    private static final int MINUTE = 60 * Config.TICK_RATE;

    private final RoomNumbers.VoteTimes times = RoomNumbers.builtIn().voting();
    private final Map<InetAddress, Long> mayCallAt = new HashMap<>();
    private final Map<InetAddress, Long> mayReturnAt = new HashMap<>();
    private long anyoneMayCallAt;
    private long allMayReturnAt;

    /** The seconds until this address may call a vote, or zero. */
    public int secondsToCall(InetAddress caller, long now) {
        return seconds(Math.max(anyoneMayCallAt, mayCallAt.getOrDefault(caller, now)) - now);
    }

    public int secondsToReturn(InetAddress address, long now) {
        return seconds(mayReturnAt.getOrDefault(address, now) - now);
    }

    public void called(InetAddress caller, long now) {
        note(mayCallAt, caller, now, times.callerRestTicks());
    }

    public void decided(long now) {
        anyoneMayCallAt = now + times.roomRestTicks();
    }

    public void votedOut(InetAddress address, long now) {
        keepOut(address, now, times.keptOutTicks());
    }

    /** Those who must still stay away, for the next host. */
    public List<Succession.VotedOut> keptOut(long now) {
        return mayReturnAt.keySet().stream()
                .map(address -> new Succession.VotedOut(address, secondsToReturn(address, now)))
                .filter(entry -> entry.seconds() > 0)
                .toList();
    }

    /** Goes on with the last host's list, but keeps nobody out for longer than a vote here would. */
    public void adopt(List<Succession.VotedOut> keptOut, long now) {
        for (Succession.VotedOut entry : keptOut) {
            keepOut(entry.address(), now, (int)
                    Math.min(times.keptOutTicks(), (long) entry.seconds() * Config.TICK_RATE));
        }
    }

    /** Changes once a minute while anyone is kept out, so that a successor's list is never older than that. */
    public long keptOutRevision(long now) {
        return now < allMayReturnAt ? allMayReturnAt + now / MINUTE : 0;
    }

    private void keepOut(InetAddress address, long now, int ticks) {
        note(mayReturnAt, address, now, ticks);
        allMayReturnAt = Math.max(allMayReturnAt, now + ticks);
    }

    private static void note(Map<InetAddress, Long> times, InetAddress address, long now, int ticks) {
        times.values().removeIf(time -> time <= now);
        times.put(address, now + ticks);
    }

    private static int seconds(long ticks) {
        return (int) ((Math.max(0, ticks) + Config.TICK_RATE - 1) / Config.TICK_RATE);
    }
}
