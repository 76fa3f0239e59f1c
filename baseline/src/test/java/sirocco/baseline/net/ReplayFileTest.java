package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.baseline.process.Jar;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchSetup;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.Score;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Summary;
import sirocco.net.replay.Replay;
import sirocco.net.replay.ReplayFolder;
import sirocco.net.replay.Rerun;
import sirocco.net.server.BotMatch;
import sirocco.net.server.Server;
import sirocco.tools.bench.LanParty;

/** Replay files, whole and damaged. */
class ReplayFileTest {
    private static final int TICKS = 10 * Config.TICK_RATE + 7;
    private static final MatchResources ARENA = NetYard.plain();

    @TempDir
    static Path folder;

    private static Summary played;
    private static byte[] bytes;

    @BeforeAll
    static void record() throws IOException {
        played = record(ARENA, NetYard.options(6), TICKS, folder.resolve("whole.replay"));
        bytes = Files.readAllBytes(played.replay());
    }

    static Summary record(MatchResources arena, MatchOptions options, int ticks, Path file) {
        try (BotMatch match = new BotMatch(arena, options, file)) {
            IntStream.range(0, ticks).forEach(tick -> match.step());
            return match.summary();
        }
    }

    /** Runs a file to its end, with the built-in data and the yard at hand. */
    static Rerun verify(Path file) {
        return runOut(new Rerun(Replay.read(file, ARENA), ARENA.simulations()));
    }

    @Test
    void aReplayGivesTheMatchAgain() {
        Rerun rerun = verify(played.replay());

        assertThat(rerun.fault()).isEmpty();
        assertThat(rerun.summary()).isEqualTo(played);
    }

    @Test
    void itCarriesItsOwnDataFilesAndLevel() {
        Level yard = NetYard.LEVEL;
        Level open = new Level(yard.bounds(), yard.brushes().subList(0, 4), List.of(), yard.spawns(), List.of());
        Content modded = NetYard.moddedContent();
        Summary summary = record(
                new MatchResources(new NetYard(), open, modded), NetYard.options(4), 600, folder.resolve("mod.replay"));

        Rerun rerun = verify(summary.replay());

        assertThat(rerun.summary()).isEqualTo(summary);
        assertThat(rerun.simulation().setup())
                .extracting(MatchSetup::level, MatchSetup::content)
                .containsExactly(open, modded);
    }

    @Test
    void aFileCutAnywherePlaysUpToTheCutAndSaysWhere() throws IOException {
        int reached = 0;
        for (int length = headerEnd(); length < bytes.length; length += 1 + (bytes.length - length) / 4) {
            Rerun rerun = verify(write(Arrays.copyOf(bytes, length)));

            assertThat(rerun.state().tick()).isGreaterThanOrEqualTo(reached);
            reached = rerun.state().tick();
            assertThat(rerun.fault().orElseThrow().message()).contains("after tick " + reached + " ", "cut short");
        }
        assertThat(reached).isEqualTo(TICKS);
    }

    @Test
    void anyFlippedBitIsFound() throws IOException {
        Xoshiro random = new Xoshiro(1);
        for (int trial = 0; trial < 300; trial++) {
            byte[] damaged = bytes.clone();
            int at = trial < 20 ? bytes.length - 1 - trial : random.nextInt(headerEnd(), bytes.length - 1);
            damaged[at] ^= (byte) (1 << random.nextInt(0, 7));

            Replay replay = Replay.read(write(damaged), ARENA);

            assertThat(replay.damage().orElseThrow().tick()).isEqualTo(replay.lastTick());
        }
    }

    @Test
    void aMatchThatTurnsOutOtherwiseIsFoundAtTheNextHash() {
        NetYard otherLogic =
                new NetYard().tweak(match -> match.state.player(0).score.add(Score.POINTS, match.state.tick() / 500));

        Rerun rerun = runOut(new Rerun(Replay.read(played.replay(), ARENA), otherLogic));

        assertThat(rerun.fault().orElseThrow().message()).contains("after tick 510 (0:04)", "hash");
    }

    @Test
    void whatIsNoReplayOrTooNewIsNamedAsSuch() throws IOException {
        byte[] newer = bytes.clone();
        newer[15]++;
        byte[] brokenHeader = bytes.clone();
        brokenHeader[40]++;

        assertRefused(write(new byte[0]), "is not a Sirocco replay");
        assertRefused(
                write("{\"version\": 1, \"name\": \"Ada\"}".getBytes(StandardCharsets.UTF_8)),
                "is not a Sirocco replay");
        assertRefused(write(newer), "from a newer release of Sirocco (replay format 2)");
        assertRefused(write(withLogicVersion(Logic.CURRENT.version() + 1)), "from a newer release");
        assertRefused(write(brokenHeader), "damaged in its header");
        assertRefused(write(Arrays.copyOf(bytes, 100)), "damaged in its header");
        assertRefused(folder.resolve("missing.replay"), "no such file");
        assertRefused(folder, "Cannot read");
    }

    @Test
    void aFileTooLargeForTheHeapIsRefusedByName() throws IOException {
        Path huge = write(bytes);
        try (RandomAccessFile sparse = new RandomAccessFile(huge.toFile(), "rw")) {
            sparse.setLength(300 << 20);
        }

        assertThat(Jar.tools("verify", huge).with("-Xmx256m").run().expect(1).err())
                .contains(huge + " takes 301 MiB", "java -Xmx")
                .doesNotContain("OutOfMemoryError");
        Files.delete(huge);
    }

    @Test
    void aMatchThatIsNeverClosedHasAllButItsLastSecondOnDisk(@TempDir Path live) {
        try (ReplayFolder replays = new ReplayFolder(live);
                LanParty party = new LanParty(1)) {
            Server server =
                    party.serve(ARENA, NetYard.options(2), "", 1, replays).server();
            party.run(3.9);
            replays.flush();

            assertThat(verify(server.replay().orElseThrow()).state().tick()).isEqualTo(3 * Config.TICK_RATE);
        }
    }

    private static Rerun runOut(Rerun rerun) {
        boolean going = true;
        while (going) {
            going = rerun.step();
        }
        return rerun;
    }

    private static int headerEnd() {
        return 16 + 5 + ByteBuffer.wrap(bytes).getInt(17) + 4;
    }

    private static byte[] withLogicVersion(int version) {
        byte[] changed = bytes.clone();
        changed[22 + Config.RELEASE.length()] = (byte) version;
        CRC32 crc = new CRC32();
        crc.update(changed, 16, headerEnd() - 20);
        ByteBuffer.wrap(changed).putInt(headerEnd() - 4, (int) crc.getValue());
        return changed;
    }

    private static Path write(byte[] content) throws IOException {
        return Files.write(folder.resolve("changed.replay"), content);
    }

    private static void assertRefused(Path file, String message) {
        assertThatThrownBy(() -> Replay.read(file, ARENA))
                .isInstanceOf(UserError.class)
                .hasMessageContaining(message);
    }
}
