package sirocco.net.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** Deflates blocks, and inflates them within a limit. */
public final class Zip {
    private Zip() {}

    public static byte[] deflate(BitWriter plain) {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (OutputStream out = new DeflaterOutputStream(packed, deflater)) {
            out.write(plain.array(), 0, plain.length());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            deflater.end();
        }
        return packed.toByteArray();
    }

    /** Opens at most {@code maxBytes} of a deflated block. */
    public static BitReader inflate(byte[] packed, int maxBytes) {
        try (InputStream in = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            return BitReader.of(in.readNBytes(maxBytes));
        } catch (IOException e) {
            throw new Malformed("a deflated block is damaged");
        }
    }
}
