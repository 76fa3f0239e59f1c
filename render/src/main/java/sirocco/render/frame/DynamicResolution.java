package sirocco.render.frame;

import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.loop.Clock;
import sirocco.render.display.Driver;
import sirocco.render.gl.Gpu;

/** Lowers the resolution while frames come late because of their drawing, and raises it again when it can. */
public final class DynamicResolution {
    private static final Logger LOG = LoggerFactory.getLogger(DynamicResolution.class);

    /** The share of the time between two frames that drawing may take. */
    private static final double BUDGET = 0.9;

    /** A frame is late when it follows the last by more than this many periods. */
    private static final double LATE = 1.1;

    /** The most frames a second that a software driver is held to. */
    private static final int SOFTWARE_RATE = 20;

    /** At full size, frames are timed only for this many after a late one. Apple's timer queries can stall. */
    private static final int WATCHED_FRAMES = 60;

    /** A timer that takes this long to start, this many times, is given up for the spare one. */
    private static final long STALL_NANOS = 100_000_000;

    private static final int MOST_STALLS = 2;

    private final ResolutionGovernor governor = new ResolutionGovernor();
    private final Clock clock;
    private final int highestRate;
    private final DrawTimer spare;
    private DrawTimer timer;
    private long lastStart;
    private double period;
    private boolean late;
    private int watchedFrames;
    private int stalls;

    DynamicResolution(Clock clock, int highestRate, DrawTimer timer, DrawTimer spare) {
        this.clock = clock;
        this.highestRate = highestRate;
        this.timer = timer;
        this.spare = spare;
        lastStart = clock.nanos();
    }

    public static DynamicResolution on(Gpu gpu) {
        DrawTimer waiting = new FinishTimer();
        return Driver.isSoftware()
                ? new DynamicResolution(Clock.SYSTEM, SOFTWARE_RATE, waiting, waiting)
                : new DynamicResolution(Clock.SYSTEM, Integer.MAX_VALUE, new QueryTimer(gpu), waiting);
    }

    /** Starts a frame, of so many a second, and returns the share of the display's size to draw it at. */
    public float begin(int frameRate) {
        long now = clock.nanos();
        period = (double) Clock.NANOS_PER_SECOND / Math.min(frameRate, highestRate);
        late = now - lastStart > LATE * period;
        lastStart = now;
        watchedFrames = late || governor.scale() < 1 ? WATCHED_FRAMES : Math.max(0, watchedFrames - 1);
        if (watchedFrames > 0) {
            timer.begin();
            stalls += clock.nanos() - now > STALL_NANOS ? 1 : 0;
        }
        return governor.scale();
    }

    public void end() {
        long nanos = watchedFrames > 0 ? timer.end() : DrawTimer.UNKNOWN;
        if (nanos != DrawTimer.UNKNOWN) {
            // A GPU with time to spare lowers its clock and seems busy, so a frame that is on time is never too slow.
            double load = nanos / (BUDGET * period);
            governor.record(late ? load : Math.min(1, load));
        }
        if (stalls == MOST_STALLS) {
            LOG.info("The driver's timer stalls, so frames are now timed by waiting for them");
            timer = spare;
            stalls++;
        }
    }
}
