package sirocco.net.protocol;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** 128 secret bits: a link's key, a player's secret or a server's. A seat's name has the same form. */
public record SecretKey(long low, long high) {
    private static final SecureRandom RANDOM = new SecureRandom();

    public static long randomWord() {
        return RANDOM.nextLong();
    }

    public static SecretKey random() {
        return new SecretKey(randomWord(), randomWord());
    }

    /** The start of the SHA-256 of a text and some numbers. */
    public static SecretKey derive(String text, long... words) {
        ByteBuffer numbers = ByteBuffer.allocate(words.length * Long.BYTES);
        numbers.asLongBuffer().put(words);
        try {
            MessageDigest digest = MessageDigest.getInstance("SHA-256");
            digest.update(numbers);
            ByteBuffer hash = ByteBuffer.wrap(digest.digest(text.getBytes(StandardCharsets.UTF_8)));
            return new SecretKey(hash.getLong(), hash.getLong());
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("Every Java has SHA-256", e);
        }
    }

    /** Another key that follows from this one, for one purpose. */
    public SecretKey branch(long purpose) {
        return derive("", low, high, purpose);
    }

    public static SecretKey read(BitReader in) {
        return new SecretKey(in.word(), in.word());
    }

    public void write(BitWriter out) {
        out.word(low).word(high);
    }

    byte[] toBytes() {
        return ByteBuffer.allocate(2 * Long.BYTES).putLong(low).putLong(high).array();
    }

    /** SipHash-2-4 of the first bytes of an array. */
    public long sign(byte[] data, int length) {
        long v0 = low ^ 0x736f6d6570736575L;
        long v1 = high ^ 0x646f72616e646f6dL;
        long v2 = low ^ 0x6c7967656e657261L;
        long v3 = high ^ 0x7465646279746573L;
        int words = length / Long.BYTES + 1;
        // One pass for each word, and one more, of four rounds, to finish.
        for (int word = 0; word <= words; word++) {
            boolean finishing = word == words;
            long message = finishing ? 0 : wordAt(data, word * Long.BYTES, length);
            v2 ^= finishing ? 0xff : 0;
            v3 ^= message;
            for (int round = finishing ? 4 : 2; round > 0; round--) {
                v0 += v1;
                v2 += v3;
                v1 = Long.rotateLeft(v1, 13) ^ v0;
                v3 = Long.rotateLeft(v3, 16) ^ v2;
                v0 = Long.rotateLeft(v0, 32) + v3;
                v2 += v1;
                v1 = Long.rotateLeft(v1, 17) ^ v2;
                v3 = Long.rotateLeft(v3, 21) ^ v0;
                v2 = Long.rotateLeft(v2, 32);
            }
            v0 ^= message;
        }
        return v0 ^ v1 ^ v2 ^ v3;
    }

    @Override
    public String toString() {
        return "Key";
    }

    /** Little-endian. The last word is what is left of the data, under its length in the top byte. */
    private static long wordAt(byte[] data, int offset, int length) {
        int count = Math.min(Long.BYTES, length - offset);
        long word = count < Long.BYTES ? (long) length << 56 : 0;
        for (int i = 0; i < count; i++) {
            word |= (data[offset + i] & 0xffL) << (Byte.SIZE * i);
        }
        return word;
    }
}
