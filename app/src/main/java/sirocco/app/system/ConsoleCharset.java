package sirocco.app.system;

import java.io.Console;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;

/** What results and log lines are written in: UTF-8, but for a Windows console, which reads its own code page. */
public final class ConsoleCharset {
    private ConsoleCharset() {}

    public static Charset get() {
        Console console = OperatingSystem.current() == OperatingSystem.WINDOWS ? System.console() : null;
        return console == null ? StandardCharsets.UTF_8 : console.charset();
    }
}
