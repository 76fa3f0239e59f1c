package sirocco.net.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Packs values into a reusable buffer, most significant bit first. */
public final class BitWriter {
    private static final int FIRST_CAPACITY = 256;

    private byte[] bytes = new byte[FIRST_CAPACITY];
    private int position;

    public BitWriter clear() {
        Arrays.fill(bytes, 0, length(), (byte) 0);
        position = 0;
        return this;
    }

    /** The buffer, of which the first {@link #length} bytes are written. Writing more may replace it. */
    public byte[] array() {
        return bytes;
    }

    public int length() {
        return (position + 7) >> 3;
    }

    public int bitLength() {
        return position;
    }

    public byte[] toArray() {
        return Arrays.copyOf(bytes, length());
    }

    /** Writes the low {@code count} bits of a value. */
    public BitWriter bits(long value, int count) {
        reserve(Long.BYTES + 1);
        for (int left = count; left > 0; ) {
            int room = 8 - (position & 7);
            int taken = Math.min(room, left);
            left -= taken;
            bytes[position >> 3] |= (byte) (((value >>> left) & ((1 << taken) - 1)) << (room - taken));
            position += taken;
        }
        return this;
    }

    public BitWriter flag(boolean value) {
        return bits(value ? 1 : 0, 1);
    }

    public BitWriter word(long value) {
        return bits(value, Long.SIZE);
    }

    /** Writes an unsigned number in groups of seven bits, lowest first, so that a small one takes a byte. */
    public BitWriter number(long value) {
        long rest = value;
        for (; rest >>> 7 != 0; rest >>>= 7) {
            bits(rest | 0x80, 8);
        }
        return bits(rest, 8);
    }

    public BitWriter signed(long value) {
        return number((value << 1) ^ (value >> 63));
    }

    public BitWriter choice(Enum<?> constant) {
        return number(constant.ordinal());
    }

    public BitWriter text(String text) {
        return block(text.getBytes(StandardCharsets.UTF_8));
    }

    public BitWriter block(byte[] block) {
        return number(block.length).raw(block, 0, block.length);
    }

    /** Moves on to the next whole byte, and copies bytes there. */
    public BitWriter raw(byte[] source, int offset, int count) {
        reserve(count);
        System.arraycopy(source, offset, bytes, length(), count);
        position = (length() + count) << 3;
        return this;
    }

    /** Adds zeros until there are at least this many bytes. */
    public BitWriter padTo(int size) {
        reserve(size);
        position = Math.max(length(), size) << 3;
        return this;
    }

    private void reserve(int more) {
        if (length() + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(2 * bytes.length, length() + more));
        }
    }
}
