package sirocco.net.admin;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/** Cuts a stream into lines for {@link AdminCommand#parse}, and holds little more of a line than that accepts. */
public final class CommandLines {
    private static final char BYTE_ORDER_MARK = '\ufeff';

    private final Reader in;

    public CommandLines(InputStream in, Charset charset) {
        this.in = new BufferedReader(new InputStreamReader(in, charset));
    }

    /** The next line that is not blank, or null at the end. */
    public @Nullable String next() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int letter = in.read(); letter >= 0; letter = in.read()) {
            if (letter == '\n' && !line.isEmpty()) {
                break;
            }
            boolean leading = line.isEmpty() && (Character.isWhitespace(letter) || letter == BYTE_ORDER_MARK);
            if (!leading && line.length() <= AdminCommand.MAX_LENGTH) {
                line.append((char) letter);
            }
        }
        return line.isEmpty() ? null : line.toString();
    }
}
