package sirocco.net.match;

import java.util.Arrays;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Zip;

/** A match state as bytes. */
public final class States {
    private States() {}

    public static byte[] deflate(long[] words) {
        BitWriter out = new BitWriter();
        write(out, words);
        return Zip.deflate(out);
    }

    public static long[] inflate(byte[] bytes, int size) {
        return read(Zip.inflate(bytes, Lockstep.MAX_CHECKPOINT_BYTES), size);
    }

    static long[] read(BitReader in, int size) {
        if (in.number() != size) {
            throw new Malformed("a saved state has another layout");
        }
        long[] words = new long[size];
        Arrays.setAll(words, index -> in.signed());
        return words;
    }

    static void write(BitWriter out, long[] words) {
        out.number(words.length);
        for (long word : words) {
            out.signed(word);
        }
    }
}
