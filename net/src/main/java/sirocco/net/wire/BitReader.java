package sirocco.net.wire;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads what a {@link BitWriter} wrote. Whatever the bytes are, it answers or throws {@link Malformed}. */
public final class BitReader {
    private byte[] bytes = new byte[0];
    private long position;
    private long end;

    public static BitReader of(byte[] bytes) {
        return new BitReader().open(bytes, 0, bytes.length);
    }

    public BitReader open(byte[] source, int offset, int length) {
        bytes = source;
        position = (long) offset << 3;
        end = position + ((long) length << 3);
        return this;
    }

    public byte[] array() {
        return bytes;
    }

    /** The whole bytes that are left. */
    public int remaining() {
        return (int) ((end - position) >> 3);
    }

    public long bits(int count) {
        if (position + count > end) {
            throw new Malformed("it is cut short");
        }
        long value = 0;
        for (int left = count; left > 0; ) {
            int room = 8 - (int) (position & 7);
            int taken = Math.min(room, left);
            value = (value << taken) | ((bytes[(int) (position >> 3)] >> (room - taken)) & ((1 << taken) - 1));
            position += taken;
            left -= taken;
        }
        return value;
    }

    /** Reads at most 32 bits. */
    public int small(int count) {
        return (int) bits(count);
    }

    public boolean flag() {
        return bits(1) != 0;
    }

    public long word() {
        return bits(Long.SIZE);
    }

    public long number() {
        long value = 0;
        for (int shift = 0; shift < Long.SIZE; shift += 7) {
            long group = bits(8);
            value |= (group & 0x7f) << shift;
            if (group < 0x80) {
                return value;
            }
        }
        throw new Malformed("a number never ends");
    }

    /** Reads a number from zero to {@code max}. */
    public int number(int max) {
        long value = number();
        if (value < 0 || value > max) {
            throw new Malformed(Long.toUnsignedString(value) + " stands where the most is " + max);
        }
        return (int) value;
    }

    public long signed() {
        long folded = number();
        return (folded >>> 1) ^ -(folded & 1);
    }

    public int signedInt() {
        return (int) signed();
    }

    public <E extends Enum<E>> E choice(Class<E> type) {
        E[] constants = type.getEnumConstants();
        return constants[number(constants.length - 1)];
    }

    /** Reads a text of at most so many UTF-16 units, and drops whatever in it cannot be shown safely. */
    public String text(int maxLength) {
        return PlainText.clean(new String(block(3 * maxLength), StandardCharsets.UTF_8), maxLength);
    }

    public byte[] block(int maxBytes) {
        int count = number(maxBytes);
        int offset = skip(count);
        return Arrays.copyOfRange(bytes, offset, offset + count);
    }

    /** Moves on to the next whole byte, passes over some bytes, and returns where in {@link #array} they begin. */
    public int skip(int count) {
        if (count > remaining()) {
            throw new Malformed("it is cut short");
        }
        int offset = (int) ((position + 7) >> 3);
        position = (long) (offset + count) << 3;
        return offset;
    }
}
