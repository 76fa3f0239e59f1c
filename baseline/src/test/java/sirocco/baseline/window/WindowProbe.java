package sirocco.baseline.window;

import static org.lwjgl.opengl.GL11C.*;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.SharedLibrary;
import sirocco.core.bus.EventBus;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.render.display.Display;
import sirocco.render.window.GlfwWindow;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/**
 * The game's window and settings with no game: it starts in a second, and is filled with one colour. It answers each
 * line of its input with a line about what it has seen. Its arguments are a home folder and the colour.
 */
public final class WindowProbe implements Subsystem {
    private final EventBus bus = EventBus.forLogic();
    private final Devices devices = new Devices();
    private final Display window;
    private final Settings settings;

    private WindowProbe(Display window, Settings settings) {
        this.window = window;
        this.settings = settings;
    }

    public static void main(String[] arguments) {
        Settings settings = Settings.load(Path.of(arguments[0]));
        int colour = Integer.parseInt(arguments[1]);
        Queue<String> questions = new ConcurrentLinkedQueue<>();
        Thread reader = new Thread(() -> new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8))
                .lines()
                .forEach(questions::add));
        reader.start();
        try (Display window = GlfwWindow.open(settings.window())) {
            WindowProbe probe = new WindowProbe(window, settings);
            glClearColor((colour >> 16) / 255f, (colour >> 8 & 0xff) / 255f, (colour & 0xff) / 255f, 1);
            try (Registry registry = Registry.start(probe.bus, 0, List.of(probe))) {
                while (reader.isAlive()) {
                    String question = questions.poll();
                    probe.frame();
                    if (question != null) {
                        System.out.println("= " + probe.answer(question));
                    }
                }
            }
        }
    }

    @Override
    public String id() {
        return "probe";
    }

    @Override
    public void start(Context context) {
        window.connect(context);
    }

    private void frame() {
        bus.ask(Topics.WINDOW_DEVICES, devices);
        for (int i = 0; i < devices.strokes.size(); i++) {
            if (devices.strokes.get(i).key == Key.F11 && !devices.strokes.get(i).repeat) {
                settings.toggleFullScreen();
                relay();
            }
        }
        devices.strokes.clear();
        glClear(GL_COLOR_BUFFER_BIT);
        window.present();
    }

    private String relay() {
        settings.save();
        bus.emit(Topics.SETTINGS_WINDOW, settings.window());
        return "done";
    }

    private String answer(String question) {
        return switch (question) {
            case "keys" -> Key.ALL.stream().filter(devices::held).toList() + " focused " + devices.focused;
            case "mouse" -> devices.mouseX + " " + devices.mouseY;
            case "size" -> window.width() + "x" + window.height();
            case "library" -> ((SharedLibrary) GL.getFunctionProvider()).getName();
            case "cap" -> bus.ask(Topics.WINDOW_DESKTOP, new Desktop()).keyCaps.get(Key.W);
            case "clipboard" -> copyAndPaste();
            case "capture" -> {
                devices.captureMouse = true;
                for (int frame = 0; frame < 5; frame++) {
                    frame();
                }
                yield "done";
            }
            case "widen" -> {
                settings.set(SettingCatalogue.WIDTH, 480.0);
                yield relay();
            }
            default -> throw new IllegalArgumentException(question);
        };
    }

    private String copyAndPaste() {
        Clipboard copy = new Clipboard();
        copy.write = true;
        copy.text = "10.0.0.7:28120";
        bus.ask(Topics.WINDOW_CLIPBOARD, copy);
        return bus.ask(Topics.WINDOW_CLIPBOARD, new Clipboard()).text;
    }
}
