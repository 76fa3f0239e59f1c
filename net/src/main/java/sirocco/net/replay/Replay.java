package sirocco.net.replay;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchSetup;
import sirocco.net.legacy.OldHeaders;
import sirocco.net.match.Lockstep;
import sirocco.net.match.MatchResources;
import sirocco.net.match.Rejection;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Records;
import sirocco.net.wire.TickCoder;

/** A replay file, read as far as it is sound. It is immutable, so any number of {@link Rerun}s can share it. */
public final class Replay {
    /** About 17 hours of a full match. */
    private static final long MAX_FILE_BYTES = 512L << 20;

    private static final int READ_BYTES = 1 << 20;

    /** What the game needs with no replay. */
    private static final int SPARE_MEBIBYTES = 256;

    private final Path path;
    private final byte[] bytes;
    private final List<Part> parts = new ArrayList<>();
    private final List<Rejection> rejections = new ArrayList<>();
    private final MatchSetup setup;
    private int lastTick;
    private OptionalLong lastHash = OptionalLong.empty();
    private @Nullable Fault damage;

    /** A piece of the stream that leads to a tick. */
    sealed interface Part {
        int lastTick();
    }

    /** Coded ticks, each behind its length. */
    record Ticks(int firstTick, int lastTick, int offset, int length) implements Part {}

    record Jump(int lastTick, byte[] checkpoint) implements Part {}

    private Replay(Path path, byte[] bytes, MatchResources resources) {
        this.path = path;
        this.bytes = bytes;
        try {
            int length = ReplayFormat.check(bytes, ReplayFormat.PREAMBLE_BYTES);
            setup = readHeader(body(ReplayFormat.PREAMBLE_BYTES, length), resources);
            if (!setup.rules().mode().isIn(setup.content())) {
                throw new Malformed("its data lacks its mode");
            }
            readChunks(ReplayFormat.PREAMBLE_BYTES + ReplayFormat.FRAME_BYTES + length);
        } catch (Malformed | IOException e) {
            throw new UserError(
                    path + " is damaged in its header, before tick 1: " + e.getMessage()
                            + ". None of it can be played; try another copy.",
                    e);
        }
    }

    /**
     * Reads a file. Damage after the header is no error: see {@link #damage}.
     *
     * @param resources lends its level and content, where the replay's are the same
     * @throws UserError if the file cannot be read, is no replay, or is from a newer release
     */
    public static Replay read(Path path, MatchResources resources) {
        try (InputStream in = Files.newInputStream(path)) {
            checkPreamble(path, in.readNBytes(ReplayFormat.PREAMBLE_BYTES));
            if (Files.size(path) > MAX_FILE_BYTES) {
                throw new UserError(path + " is larger than the " + (MAX_FILE_BYTES >> 20)
                        + " MiB that can be played. A copy cut to that size plays up to the cut.");
            }
            return new Replay(path, contentOf(path), resources);
        } catch (IOException e) {
            throw UserError.cannot("read", path, e);
        }
    }

    public Path path() {
        return path;
    }

    public MatchSetup setup() {
        return setup;
    }

    /** The tick of the first state: zero, unless a guest recorded it who joined late. */
    public int firstTick() {
        return !parts.isEmpty() && parts.get(0) instanceof Jump jump ? jump.lastTick() : 0;
    }

    /** The last tick before the end, or before the damage. */
    public int lastTick() {
        return lastTick;
    }

    /** What is wrong with the file's bytes. Only a {@link Rerun} can tell whether its hashes hold. */
    public Optional<Fault> damage() {
        return Optional.ofNullable(damage);
    }

    /** The packets that the server threw away, in order of time. A guest's recording has none. */
    public List<Rejection> rejections() {
        return Collections.unmodifiableList(rejections);
    }

    List<Part> parts() {
        return parts;
    }

    OptionalLong lastHash() {
        return lastHash;
    }

    void open(Ticks ticks, BitReader in) {
        in.open(bytes, ticks.offset(), ticks.length());
    }

    /** The file is held whole, and the match needs as much again beside it at most. */
    private static byte[] contentOf(Path path) throws IOException {
        long size = Files.size(path);
        if (size > Runtime.getRuntime().maxMemory() / 2) {
            throw tooLargeForMemory(path, size);
        }
        byte[] content;
        try {
            content = new byte[(int) size];
        } catch (OutOfMemoryError noRoom) {
            throw tooLargeForMemory(path, size);
        }
        // In pieces, since Java reads each through a native buffer of the same size.
        try (InputStream in = Files.newInputStream(path)) {
            for (int at = 0; at < content.length; at += READ_BYTES) {
                in.readNBytes(content, at, Math.min(READ_BYTES, content.length - at));
            }
        }
        return content;
    }

    private static UserError tooLargeForMemory(Path path, long size) {
        long mebibytes = (size >> 20) + 1;
        return new UserError(path + " takes " + mebibytes + " MiB, which is too much for the "
                + (Runtime.getRuntime().maxMemory() >> 20) + " MiB that Java may use. Start it with java -Xmx"
                + (2 * mebibytes + SPARE_MEBIBYTES) + "m.");
    }

    private static void checkPreamble(Path path, byte[] start) {
        if (!ReplayFormat.signed(start)) {
            throw new UserError(path + " is not a Sirocco replay. Choose a " + ReplayFormat.EXTENSION + " file.");
        }
        int version = ByteBuffer.wrap(start).getChar(ReplayFormat.SIGNATURE.length);
        if (version == 0) {
            throw new UserError(path + " is damaged in its header, before tick 1. Try another copy.");
        }
        if (version > ReplayFormat.VERSION) {
            throw tooNew(path, "replay format " + version);
        }
    }

    private static UserError tooNew(Path path, String what) {
        return new UserError(path + " is from a newer release of Sirocco (" + what + "), and this is " + Config.RELEASE
                + ". Update the game to play it.");
    }

    private MatchSetup readHeader(BitReader in, MatchResources resources) throws IOException {
        String release = in.text(ReplayFormat.MAX_RELEASE_LENGTH);
        long logic = in.number();
        if (logic > Logic.CURRENT.version()) {
            throw tooNew(path, release + ", logic version " + logic);
        }
        if (logic < Logic.CURRENT.version()) {
            return OldHeaders.read(logic, in, resources);
        }
        return new MatchSetup(
                in.number() & Config.MAX_SEED,
                Records.readRules(in),
                resources.contentFrom(in.block(bytes.length)),
                in.text(MatchSetup.MAX_MAP_LENGTH),
                resources.levelFrom(in.block(bytes.length)));
    }

    private void readChunks(int start) {
        int offset = start;
        try {
            while (lastHash.isEmpty()) {
                if (offset == bytes.length) {
                    throw new Malformed("it is cut short, or still being written");
                }
                int length = ReplayFormat.check(bytes, offset);
                readChunk(bytes[offset], body(offset, length));
                offset += ReplayFormat.FRAME_BYTES + length;
            }
            if (offset < bytes.length) {
                throw new Malformed("bytes follow its end");
            }
        } catch (Malformed e) {
            damage = Fault.after(lastTick, "at byte " + offset + " " + e.getMessage());
        }
    }

    private BitReader body(int offset, int length) {
        return new BitReader().open(bytes, offset + ReplayFormat.LEAD_BYTES, length);
    }

    private void readChunk(byte kind, BitReader in) {
        switch (kind) {
            case ReplayFormat.TICKS -> add(readTicks(in));
            case ReplayFormat.STATE ->
                add(new Jump(in.number(Integer.MAX_VALUE), in.block(Lockstep.MAX_CHECKPOINT_BYTES)));
            case ReplayFormat.REJECTIONS -> readRejections(in);
            case ReplayFormat.END -> {
                expect(in.small(Integer.SIZE) == lastTick);
                lastHash = OptionalLong.of(in.word());
            }
            default -> {
                // Later releases may add chunks that playing does not need.
            }
        }
    }

    private void add(Part part) {
        expect(part.lastTick() >= lastTick);
        parts.add(part);
        lastTick = part.lastTick();
    }

    private Ticks readTicks(BitReader in) {
        int first = in.number(Integer.MAX_VALUE);
        expect(first == lastTick + 1);
        int offset = in.skip(0);
        int length = in.remaining();
        int last = lastTick;
        for (; in.remaining() > 0; last++) {
            in.skip(in.number(TickCoder.MAX_BYTES));
        }
        return new Ticks(first, last, offset, length);
    }

    private void readRejections(BitReader in) {
        while (in.remaining() > 0) {
            rejections.add(new Rejection(
                    in.number(Integer.MAX_VALUE),
                    in.number(Config.MAX_PLAYERS - 1),
                    in.choice(Rejection.Reason.class),
                    in.number(Integer.MAX_VALUE)));
        }
    }

    private static void expect(boolean inOrder) {
        if (!inOrder) {
            throw new Malformed("ticks are missing or out of order");
        }
    }
}
