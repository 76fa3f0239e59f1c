package sirocco.render.window;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.render.display.WindowSystem;

/**
 * Tells a player who started the game with a double click why it cannot run. The box is the system's own, in a process
 * of its own, so it needs neither OpenGL nor the natives, and the game can exit without waiting for it.
 */
public final class MessageBox {
    private static final Logger LOG = LoggerFactory.getLogger(MessageBox.class);

    /** The words reach PowerShell through the environment, and the others as arguments: never as part of a script. */
    private static final String TITLE = "SIROCCO_BOX_TITLE";

    private static final String TEXT = "SIROCCO_BOX_TEXT";

    private MessageBox() {}

    /** Returns whether a box could be opened. */
    public static boolean show(String title, String text) {
        for (List<String> command : commands(System.getProperty("os.name"), System.getenv(), title, text)) {
            ProcessBuilder box = new ProcessBuilder(command)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .redirectError(ProcessBuilder.Redirect.DISCARD);
            box.environment().put(TITLE, title);
            box.environment().put(TEXT, text);
            try {
                box.start().getOutputStream().close();
                return true;
            } catch (IOException missing) {
                LOG.debug("No message box from {}: {}", command.get(0), missing.getMessage());
            }
        }
        return false;
    }

    /** The programs to try, best first. */
    static List<List<String>> commands(String os, Map<String, String> environment, String title, String text) {
        List<WindowSystem> offered = WindowSystem.offered(os, environment);
        if (offered.contains(WindowSystem.WINDOWS)) {
            String script = "(New-Object -ComObject WScript.Shell).Popup($env:" + TEXT + ",0,$env:" + TITLE + ",16)";
            return List.of(List.of("powershell", "-NoProfile", "-WindowStyle", "Hidden", "-Command", script));
        }
        if (offered.contains(WindowSystem.MACOS)) {
            String script = "on run argv\ndisplay alert (item 1 of argv) message (item 2 of argv)\nend run";
            return List.of(List.of("osascript", "-e", script, "--", title, text));
        }
        if (offered.isEmpty()) {
            return List.of();
        }
        return List.of(
                List.of("zenity", "--error", "--no-markup", "--title=" + title, "--text=" + text),
                List.of("kdialog", "--title=" + title, "--error=" + text),
                List.of("xmessage", "-center", title + "\n\n" + text));
    }
}
