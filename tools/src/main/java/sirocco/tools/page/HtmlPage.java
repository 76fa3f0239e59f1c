package sirocco.tools.page;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Base64;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.Stream;
import sirocco.core.image.Image;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.render.image.Png;

/** An HTML page that needs no other file, and runs no script but one of our own. */
public final class HtmlPage {
    private final String title;
    private final StringBuilder body = new StringBuilder();
    private String script = "";

    public HtmlPage(String title) {
        this.title = title;
        add("<h1>%s</h1>", title);
    }

    /** Appends markup in which each format specifier takes a value. Values are escaped, so they stay text. */
    @SuppressWarnings("AnnotateFormatMethod") // The annotation would make Error Prone a dependency.
    public HtmlPage add(String markup, Object... values) {
        Object[] safe = Stream.of(values)
                .map(value -> value instanceof Number ? value : escape(value.toString()))
                .toArray();
        body.append(String.format(Locale.ROOT, markup, safe)).append('\n');
        return this;
    }

    /** An address that holds the picture itself. */
    public static String inline(Image image) {
        return "data:image/png;base64," + Base64.getEncoder().encodeToString(Png.encodeWithAlpha(image));
    }

    /** Runs a script from this package's resources once the page has loaded. */
    public void run(String resource) {
        script = text(resource);
    }

    public void write(Path file) {
        String policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
                + (script.isEmpty() ? "" : "; script-src 'sha256-" + digest(script) + "'");
        try {
            AtomicFile.write(
                    file,
                    String.join(
                            "\n",
                            "<!DOCTYPE html><html lang=\"en\"><head><meta charset=\"utf-8\">",
                            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
                            "<meta http-equiv=\"Content-Security-Policy\" content=\"" + policy + "\">",
                            "<title>" + escape(title) + "</title>",
                            "<style>" + text("page.css") + "</style></head><body>",
                            body + (script.isEmpty() ? "" : "<script>" + script + "</script>") + "</body></html>\n"));
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    /** Text as it stands in a page. */
    public static String escape(String text) {
        return text.replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;")
                .replace("'", "&#39;");
    }

    private static String text(String resource) {
        try (InputStream file = Objects.requireNonNull(HtmlPage.class.getResourceAsStream(resource))) {
            return new String(file.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    private static String digest(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
