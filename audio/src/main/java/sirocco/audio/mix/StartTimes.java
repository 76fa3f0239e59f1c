package sirocco.audio.mix;

import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTDeviceClock;
import org.lwjgl.openal.SOFTSourceLatency;
import sirocco.audio.sounds.Sound;
import sirocco.core.loop.Clock;

/** When sounds start on the device's clock. A gun's shots keep their cadence, however unevenly frames deliver them. */
final class StartTimes {
    /** The most that a shot is held back to keep its cadence. Any later, and it is heard to lag the flash. */
    private static final float LONGEST_HOLD_SECONDS = 0.03f;

    /** Just under the whole, so that what one slow frame has put on the hold drains away again. */
    private static final float CADENCE_KEPT = 0.98f;

    /** An idle source, through which the clock is read without the device's lock. It still waits for a running mix. */
    private final int timekeeper = AL10.alGenSources();

    private final long[] offsetAndClock = new long[2];
    private final long[] lastStarts = new long[Sound.CAPACITY];

    /** The nanosecond at which to start a play that is due some seconds from now. */
    long of(Play play, float delay) {
        SOFTSourceLatency.alGetSourcei64vSOFT(timekeeper, SOFTDeviceClock.AL_SAMPLE_OFFSET_CLOCK_SOFT, offsetAndClock);
        long now = offsetAndClock[1];
        int sound = play.sound.index();
        float early = play.cadence * CADENCE_KEPT - (float) (now - lastStarts[sound]) / Clock.NANOS_PER_SECOND;
        float held = play.cadence > 0 ? Math.max(delay, Math.min(early, LONGEST_HOLD_SECONDS)) : delay;
        lastStarts[sound] = now + (long) (held * Clock.NANOS_PER_SECOND);
        return lastStarts[sound];
    }
}
