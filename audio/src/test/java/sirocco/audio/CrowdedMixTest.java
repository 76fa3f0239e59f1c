package sirocco.audio;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static sirocco.audio.AudioRig.LISTENER;
import static sirocco.audio.AudioRig.RIFLE;
import static sirocco.audio.AudioRig.SHOTGUN;
import static sirocco.audio.AudioRig.SMG;
import static sirocco.audio.AudioRig.level;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.Comparator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import sirocco.audio.synth.Clip;
import sirocco.core.config.Config;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;

/** More sound than any match makes: nineteen players firing without a break, within a few metres of the listener. */
class CrowdedMixTest extends AudioRigTestBase {
    private static final int FRAMES_PER_SHOT = 6;
    private static final Surface[] SURFACES = Surface.values();

    @ParameterizedTest
    @EnumSource(names = {"HEADPHONES", "SPEAKERS"})
    void nothingClipsAtFullVolumeInASmallRoom(Volumes.Output output) {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 1, 1, 1, 1, output));
        booth().enter(Space.ROOM, 6);
        for (int frame = 0; frame < 240; frame++) {
            raiseHell(frame, 0);
            fireOwn(frame);
            booth().frame();
        }
        Clip mix = booth().listen(0);
        // The limiter's ceiling is full scale, to within a float's rounding.
        assertThat(mix.peak()).isBetween(0.5f, 1.000001f);
        assertThat(flatTops(channel(mix, 0)) + flatTops(channel(mix, 1))).isZero();
        assertThat(level(mix)).isLessThan(-9);
    }

    /** The others are all on the left, so the right loudspeaker has little but the listener's own gun. */
    @Test
    void theOwnGunIsNeverDropped() {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 0, 1, 1, 1, Volumes.Output.SPEAKERS));
        for (int frame = 0; frame < 240; frame++) {
            raiseHell(frame, -12);
            for (int flood = 0; flood < 600; flood++) {
                booth().strike(Surface.METAL, -9, 0);
            }
            fireOwn(frame);
            booth().frame();
        }
        Clip right = channel(booth().listen(0), 1);
        for (int shot = 1; shot < 40; shot++) {
            double time = shot * FRAMES_PER_SHOT / 60.0;
            assertThat(level(right, time, time + 0.03))
                    .as("shot %d", shot)
                    .isGreaterThan(level(right, time - 0.02, time) + 4);
        }
    }

    @Test
    void anEnemysStepGetsAVoiceAmongAFloodOfImpacts() {
        booth().bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 0, 1, 1, 1, Volumes.Output.SPEAKERS));
        for (int flood = 0; flood < 200; flood++) {
            booth().strike(Surface.METAL, -25, 0);
        }
        booth().listen(0.1f);
        Clip before = channel(booth().listen(0.05f), 1);
        booth().step(Surface.STONE, 6, 2, 0);
        assertThat(level(channel(booth().listen(0.05f), 1))).isGreaterThan(level(before) + 6);
    }

    /** A rifle fires every 11 ticks, and frames of 2 ticks would deliver that as 10 and 12 in turn. */
    @Test
    void aBurstKeepsItsRhythmBetweenFrames() {
        for (int frame = 0; frame < 60; frame++) {
            if (2 * frame % 11 < 2) {
                booth().fire(LISTENER, RIFLE, 0, 0);
            }
            booth().frame();
        }
        Clip burst = booth().listen(0.1f);
        double[] onsets = IntStream.range(2, 10)
                .mapToDouble(shot -> steepestRise(burst, shot * 11 / 120.0))
                .toArray();
        for (int i = 1; i < onsets.length; i++) {
            assertThat(onsets[i] - onsets[i - 1]).isCloseTo(11 / 120.0, within(0.004));
        }
    }

    @Test
    void aFrameAllocatesNothing() {
        ThreadMXBean thread = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        long allocated = 0;
        // The first round also grows the recording to its length.
        for (int round = 0; round < 2; round++) {
            long before = thread.getCurrentThreadAllocatedBytes();
            for (int frame = 0; frame < 200; frame++) {
                raiseHell(frame, 0);
                fireOwn(frame);
                booth().frame();
            }
            allocated = thread.getCurrentThreadAllocatedBytes() - before;
            booth().listen(0);
        }
        assertThat(allocated / 200).isLessThan(8);
    }

    private void fireOwn(int frame) {
        if (frame % FRAMES_PER_SHOT == 0) {
            booth().fire(LISTENER, RIFLE, 0, 0);
        }
    }

    private void raiseHell(int frame, float middle) {
        for (int slot = 1; slot < Config.MAX_PLAYERS; slot++) {
            float x = middle + (float) Math.sin(slot) * 2;
            float z = (float) Math.cos(slot) * 2;
            if ((frame + slot) % 4 == 0) {
                booth().fire(slot, slot % 5 == 0 ? SHOTGUN : SMG, x, z);
                booth().strike(SURFACES[(frame + slot) % SURFACES.length], x, z);
                booth().step(Surface.STONE, 6, x, z);
            }
        }
        if (frame % 45 == 0) {
            booth().explode(middle - 2, 0);
        }
    }

    /** Clipping holds a wave at the ceiling. A limiter only lets it touch, which a crest between two samples does with both. */
    private static long flatTops(Clip clip) {
        return IntStream.range(2, clip.frames())
                .filter(frame -> Math.abs(clip.sample(frame - 2, 0) + clip.sample(frame - 1, 0) + clip.sample(frame, 0))
                        > 3 * 0.9999)
                .count();
    }

    private static double steepestRise(Clip clip, double about) {
        return DoubleStream.iterate(about - 0.01, time -> time < about + 0.03, time -> time + 0.0005)
                .boxed()
                .max(Comparator.comparingDouble(
                        time -> level(clip, time, time + 0.003) - level(clip, time - 0.008, time)))
                .orElseThrow();
    }

    private static Clip channel(Clip stereo, int channel) {
        float[] samples = new float[stereo.frames()];
        for (int frame = 0; frame < samples.length; frame++) {
            samples[frame] = stereo.sample(frame, channel);
        }
        return new Clip(1, samples);
    }
}
