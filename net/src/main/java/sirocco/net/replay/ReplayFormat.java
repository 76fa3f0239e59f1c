package sirocco.net.replay;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;

/** The frame of a replay file: a signature, a version, and chunks of a kind, a length, a body and a CRC-32. */
final class ReplayFormat {
    static final String EXTENSION = ".replay";
    static final byte[] SIGNATURE = "SIROCCO REPLAY".getBytes(StandardCharsets.US_ASCII);
    static final int VERSION = 1;
    static final int MAX_RELEASE_LENGTH = 32;
    static final int PREAMBLE_BYTES = SIGNATURE.length + Short.BYTES;

    static final byte HEADER = 'H';
    static final byte STATE = 'S';
    static final byte TICKS = 'T';
    static final byte REJECTIONS = 'R';
    static final byte LABEL = 'L';
    static final byte END = 'E';

    /** The bytes of a chunk before its body. */
    static final int LEAD_BYTES = 1 + Integer.BYTES;

    static final int FRAME_BYTES = LEAD_BYTES + Integer.BYTES;

    /** The last chunk has a fixed size, so that a file's length in ticks can be read from its tail. */
    static final int END_BYTES = FRAME_BYTES + Integer.BYTES + Long.BYTES;

    private ReplayFormat() {}

    static ByteBuffer preamble() {
        return ByteBuffer.allocate(PREAMBLE_BYTES)
                .put(SIGNATURE)
                .putShort((short) VERSION)
                .flip();
    }

    static boolean signed(byte[] start) {
        return start.length >= PREAMBLE_BYTES
                && Arrays.equals(start, 0, SIGNATURE.length, SIGNATURE, 0, SIGNATURE.length);
    }

    /** Replaces what a buffer holds with a chunk, ready to be written. */
    static ByteBuffer frame(byte kind, BitWriter body, ByteBuffer into) {
        into.clear().put(kind).putInt(body.length()).put(body.array(), 0, body.length());
        return into.putInt(checksum(into.array(), into.arrayOffset(), into.position()))
                .flip();
    }

    /** The length of the body of the chunk at an offset. It throws if the chunk is not whole and sound. */
    static int check(byte[] file, int offset) {
        int room = file.length - offset - FRAME_BYTES;
        ByteBuffer view = ByteBuffer.wrap(file);
        int length = room < 0 ? -1 : view.getInt(offset + 1);
        if (length < 0 || length > room) {
            throw new Malformed("it is cut short");
        }
        if (view.getInt(offset + LEAD_BYTES + length) != checksum(file, offset, LEAD_BYTES + length)) {
            throw new Malformed("a checksum is wrong");
        }
        return length;
    }

    static byte[] read(FileChannel channel, long position, int count) throws IOException {
        ByteBuffer buffer = ByteBuffer.allocate(count);
        channel.read(buffer, position);
        return buffer.array();
    }

    private static int checksum(byte[] bytes, int offset, int length) {
        CRC32 crc = new CRC32();
        crc.update(bytes, offset, length);
        return (int) crc.getValue();
    }
}
