package sirocco.net.lobby;

import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import sirocco.core.config.Config;

/**
 * Keeps votes from being a nuisance, and keeps those who were voted out away for a while. It goes by address, so that
 * leaving and joining again gains nothing. Its times are ticks of the server's clock.
 */
public final class VoteLimits {
    private final RoomNumbers.VoteTimes times = RoomNumbers.builtIn().voting();
    private final Map<InetAddress, Long> mayCallAt = new HashMap<>();
    private final Map<InetAddress, Long> mayReturnAt = new HashMap<>();
    private long anyoneMayCallAt;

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
        note(mayReturnAt, address, now, times.keptOutTicks());
    }

    private static void note(Map<InetAddress, Long> times, InetAddress address, long now, int ticks) {
        times.values().removeIf(time -> time <= now);
        times.put(address, now + ticks);
    }

    private static int seconds(long ticks) {
        return (int) ((Math.max(0, ticks) + Config.TICK_RATE - 1) / Config.TICK_RATE);
    }
}
