package sirocco.baseline.system;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import sirocco.app.cli.Size;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.vocabulary.Topics;
import sirocco.tools.profile.Firefight;

/** An hour of game time, in matches of two minutes, leaves the client no larger than its first quarter did. */
@Tag("soak")
@EnabledOnOs(OS.LINUX)
@Tag("display")
class ClientSoakTest {
    private static final int FRAME_RATE = 30;
    private static final long MEBIBYTE = 1 << 20;

    private record Footprint(long heap, long resident, long committedHeap, int glObjects) {}

    @Test
    void heapNativeMemoryAndOpenGlObjectsStayFlat() throws IOException {
        MatchRules rules = new MatchRules(Mode.TDM, 0, 120 * Config.TICK_RATE, false, MatchRules.DEFAULT_MINUTE);
        AtomicInteger matches = new AtomicInteger();
        try (Firefight fight = new Firefight(new Size(160, 90), Preset.LOW, rules, null)) {
            fight.bus().on(Topics.MATCH_BEGIN, setup -> matches.incrementAndGet());
            Footprint early = play(fight, 15);
            Footprint late = play(fight, 45);
            System.out.println("After 15 minutes: " + early + "; after 60: " + late);

            assertThat(matches.get()).isGreaterThan(20);
            assertThat(late.glObjects).isEqualTo(early.glObjects);
            assertThat(late.heap - early.heap).isLessThan(4 * MEBIBYTE);
            assertThat(late.resident - early.resident - Math.max(0, late.committedHeap - early.committedHeap))
                    .isLessThan(48 * MEBIBYTE);
        }
    }

    /** Every frame runs, and one a second is drawn. */
    private static Footprint play(Firefight fight, int minutes) throws IOException {
        for (int frame = 0; frame < minutes * 60 * FRAME_RATE; frame++) {
            fight.frame(FRAME_RATE, frame % FRAME_RATE == 0);
        }
        ManagementFactory.getMemoryMXBean().gc();
        var heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        Matcher resident =
                Pattern.compile("VmRSS:\\s+(\\d+) kB").matcher(Files.readString(Path.of("/proc/self/status")));
        assertThat(resident.find()).isTrue();
        return new Footprint(
                heap.getUsed(),
                Long.parseLong(resident.group(1)) * 1024,
                heap.getCommitted(),
                fight.meter().liveObjects());
    }
}
