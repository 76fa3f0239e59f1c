package sirocco.baseline.window;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.List;
import sirocco.core.bus.EventBus;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.WindowOptions;
import sirocco.render.display.Display;
import sirocco.render.window.GlfwWindow;

/** A bare window in a process of its own. It answers each line of its input with a line about what it has seen. */
public final class WindowProbe implements Subsystem {
    private final Display window;
    private final Devices devices = new Devices();

    private WindowProbe(Display window) {
        this.window = window;
    }

    public static void main(String[] arguments) throws IOException {
        EventBus bus = EventBus.forLogic();
        try (Display window = GlfwWindow.open(WindowOptions.windowed(320, 180))) {
            WindowProbe probe = new WindowProbe(window);
            BufferedReader questions = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
            try (Registry registry = Registry.start(bus, 0, List.of(probe))) {
                for (String line = questions.readLine(); line != null; line = questions.readLine()) {
                    System.out.println("= " + probe.answer(bus, line));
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

    private String answer(EventBus bus, String question) {
        devices.captureMouse = true;
        for (int frame = 0; frame < 5; frame++) {
            bus.ask(Topics.WINDOW_DEVICES, devices);
            window.present();
        }
        return switch (question) {
            case "keys" -> Key.ALL.stream().filter(devices::held).toList() + " focused " + devices.focused;
            case "mouse" -> devices.mouseX + " " + devices.mouseY;
            case "size" -> window.width() + "x" + window.height();
            case "cap" -> bus.ask(Topics.WINDOW_DESKTOP, new Desktop()).keyCaps.get(Key.W);
            case "clipboard" -> copyAndPaste(bus);
            case "borderless" -> {
                bus.emit(
                        Topics.SETTINGS_WINDOW,
                        new WindowOptions(WindowOptions.Style.BORDERLESS, 5, 320, 180, false, 0));
                yield "done";
            }
            default -> throw new IllegalArgumentException(question);
        };
    }

    private static String copyAndPaste(EventBus bus) {
        Clipboard copy = new Clipboard();
        copy.write = true;
        copy.text = "10.0.0.7:28120";
        bus.ask(Topics.WINDOW_CLIPBOARD, copy);
        return bus.ask(Topics.WINDOW_CLIPBOARD, new Clipboard()).text;
    }
}
