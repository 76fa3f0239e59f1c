package sirocco.render.cache;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/**
 * Packs pictures without loss. Each byte becomes its difference from the one a row before, and the differences are
 * Huffman coded. Deflate's search for repeats would take three times as long, and finds little in noise.
 */
final class Packing {
    private Packing() {}

    static byte[] pack(byte[] content, int rowBytes) {
        byte[] differences = content.clone();
        for (int i = rowBytes; i < content.length; i++) {
            differences[i] -= content[i - rowBytes];
        }
        Deflater deflater = new Deflater(Deflater.BEST_SPEED, true);
        try {
            deflater.setStrategy(Deflater.HUFFMAN_ONLY);
            deflater.setInput(differences);
            deflater.finish();
            // What does not pack is stored, which adds five bytes to a block.
            ByteBuffer packed = ByteBuffer.allocate(content.length + content.length / 64 + 64);
            packed.putInt(content.length).putInt(rowBytes);
            while (!deflater.finished()) {
                deflater.deflate(packed);
            }
            return Arrays.copyOf(packed.array(), packed.position());
        } finally {
            deflater.end();
        }
    }

    static byte[] unpack(byte[] packed) throws DataFormatException {
        ByteBuffer in = ByteBuffer.wrap(packed);
        byte[] content = new byte[in.getInt()];
        int rowBytes = in.getInt();
        Inflater inflater = new Inflater(true);
        try {
            inflater.setInput(in);
            if (inflater.inflate(content) != content.length) {
                throw new DataFormatException("It ends early");
            }
        } finally {
            inflater.end();
        }
        for (int i = rowBytes; i < content.length; i++) {
            content[i] += content[i - rowBytes];
        }
        return content;
    }
}
