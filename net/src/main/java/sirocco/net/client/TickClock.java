package sirocco.net.client;

import java.util.Arrays;
import sirocco.core.config.Config;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Timing;

/**
 * A client's two times in a match, in ticks with a fraction. The predicted time runs so far ahead that inputs reach the
 * server just before they are sealed; the shown time trails so far that the tick to show has nearly always arrived.
 */
final class TickClock {
    /** The most by which either time runs fast or slow to reach where it should be. */
    private static final double SLEW = 0.03;

    /** An error of more ticks than this is not worth slewing through. */
    private static final double JUMP_ERROR = 8;

    /** So many packets in a row that are all far too late mean that the server's clock has moved. */
    private static final int LATE_RUN = 8;

    private static final double SMOOTHING = 1.0 / 16;

    /** The ticks between two of this client's packets: assumed at first, and the most that is allowed for. */
    private static final double FIRST_PACE = 4;

    private static final double SLOWEST_PACE = 24;

    /** The pace is the longest of the last intervals but for a few, so that one hitch does not move the clock. */
    private static final int INTERVALS = 16;

    private static final int HITCHES = 2;

    /** At so much loss, a tick is given the time of one more packet to arrive. */
    private static final float SOME_LOSS = 0.015f;

    private static final float HEAVY_LOSS = 0.04f;

    /** A frame shows the step from the tick before the shown one, so its picture is one tick older than its lag. */
    private static final int LEAST_LAG = Timing.LEAST_VIEW_LAG - 1;

    private final double[] intervals = new double[INTERVALS];
    private int packetsSent;
    private long lastSentAt;
    private boolean heard;
    private boolean running;
    private int lateRun;
    private double jitter;
    private double roundTrip;
    private long updatedAt;

    /** Added to the local time, these give the newest tick that is arriving, and the predicted time. */
    private double arriving;

    private double ahead;

    private int wantedLag = LEAST_LAG;
    private double lag = LEAST_LAG;

    TickClock() {
        Arrays.fill(intervals, FIRST_PACE);
    }

    /** Notes where the server's clock stood when a packet left it. */
    void hear(double serverPosition, long arrival) {
        double error = serverPosition - Timing.ticks(arrival) - arriving;
        double usual = JUMP_ERROR + 2 * jitter;
        lateRun = error < -usual ? lateRun + 1 : 0;
        if (!heard || error > usual || lateRun > LATE_RUN) {
            arriving += error;
            lateRun = 0;
        } else if (lateRun == 0) {
            arriving += error * SMOOTHING;
            // Twice the mean error is the greatest, where the delay is spread evenly.
            jitter += (2 * Math.abs(error) - jitter) * SMOOTHING / 2;
        }
        heard = true;
    }

    void sent(long now) {
        if (packetsSent > 0) {
            intervals[packetsSent % INTERVALS] = Math.min(SLOWEST_PACE, Timing.ticks(now - lastSentAt));
        }
        packetsSent++;
        lastSentAt = now;
    }

    /** Moves on to a frame, and returns whether enough is known to tell the time. */
    boolean update(long now, Link link) {
        if (link.measured()) {
            roundTrip = Timing.ticks(link.roundTrip());
        } else if (!running) {
            return false;
        }
        if (heard) {
            steer(SLEW * Timing.ticks(now - updatedAt), link.loss());
            running = true;
        }
        updatedAt = now;
        return running;
    }

    double predicted() {
        return Timing.ticks(updatedAt) + ahead;
    }

    double shown() {
        return predicted() - lag;
    }

    /** The ticks by which the opponents on the screen trail the player. */
    int viewLag() {
        return (int) Math.round(lag) + 1;
    }

    private void steer(double step, float loss) {
        int spareUp = loss > HEAVY_LOSS ? Timing.TICKS_PER_PACKET : 0;
        int spareDown = spareUp + (loss > SOME_LOSS ? Timing.TICKS_PER_PACKET : 0);
        double error = arriving + roundTrip + pace() + Timing.JITTER_BUFFER + jitter + spareUp - ahead;
        boolean jumps = !running || Math.abs(error) > JUMP_ERROR;
        ahead += jumps ? error : clamp(error, step);

        // Time to spare is given up before the lag passes what logic makes up for: a rare stall beats every shot
        // missing.
        double least = ahead - arriving + Timing.TICKS_PER_PACKET + jitter;
        double needed = Math.max(least, Math.min(least + spareDown, Config.MAX_VIEW_LAG - 1));
        // The lag changes by whole ticks and not for every ripple, since each change is a command in the stream.
        if (jumps || needed > wantedLag + 0.5 || needed < wantedLag - 1.5) {
            wantedLag = Math.max(LEAST_LAG, (int) Math.round(needed));
        }
        lag += jumps ? wantedLag - lag : clamp(wantedLag - lag, 2 * step);
    }

    private double pace() {
        double pace = 0;
        for (double interval : intervals) {
            int longer = 0;
            for (double other : intervals) {
                longer += other >= interval ? 1 : 0;
            }
            pace = longer > HITCHES ? Math.max(pace, interval) : pace;
        }
        return pace;
    }

    private static double clamp(double value, double limit) {
        return Math.max(-limit, Math.min(limit, value));
    }
}
