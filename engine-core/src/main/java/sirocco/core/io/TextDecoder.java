package sirocco.core.io;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/**
 * Turns the bytes of every file that people edit into text. Such files exist in all the encodings below, and no library
 * reads that set exactly: Jackson refuses Windows-1252, and the statistical detectors guess wrong on short files. Add
 * nothing to it.
 */
public final class TextDecoder {
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    /** Old Windows tools end a file with this. */
    private static final String END_OF_FILE = "\u001A";

    private TextDecoder() {}

    /** Takes UTF-8, UTF-16 and UTF-32 with or without a mark, and reads what is none of them as Windows-1252. */
    public static String decode(byte[] bytes) {
        Charset charset = charsetOf(bytes);
        String text;
        try {
            text = charset.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
        } catch (CharacterCodingException notThatEncoding) {
            text = new String(
                    bytes, charset.equals(StandardCharsets.UTF_8) ? Charset.forName("windows-1252") : charset);
        }
        int start = 0;
        while (start < text.length() && text.charAt(start) == BYTE_ORDER_MARK) {
            start++;
        }
        return text.substring(start, text.length() - (text.endsWith(END_OF_FILE) ? 1 : 0));
    }

    /** JSON begins with an ASCII character, so its first bytes show the encoding even without a mark. */
    private static Charset charsetOf(byte[] bytes) {
        if (bytes.length < Integer.BYTES) {
            return bytes.length == 2 && bytes[0] < 0 ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
        }
        if (bytes[0] == 0 && bytes[1] == 0) {
            return Charset.forName("UTF-32BE");
        }
        if (bytes[2] == 0 && bytes[3] == 0) {
            return Charset.forName("UTF-32LE");
        }
        if (bytes[0] == 0 || (bytes[0] == (byte) 0xfe && bytes[1] == (byte) 0xff)) {
            return StandardCharsets.UTF_16BE;
        }
        if (bytes[1] == 0 || (bytes[0] == (byte) 0xff && bytes[1] == (byte) 0xfe)) {
            return StandardCharsets.UTF_16LE;
        }
        return StandardCharsets.UTF_8;
    }
}
