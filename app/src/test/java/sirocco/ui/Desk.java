package sirocco.ui;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Time;
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Overlay;
import sirocco.core.overlay.Quad;
import sirocco.core.overlay.Typeface;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;

/** A stand-in for the window. Tests press its keys and read what is drawn on it. */
public abstract class Desk<T extends Desk<T>> implements Subsystem {
    public final EventBus bus = EventBus.forLogic();
    public final Overlay overlay = new Overlay(typeface(), typeface());
    public String clipboard = "";
    public boolean mouseCaptured;

    private final Queue<Consumer<Devices>> events = new ArrayDeque<>();

    Desk() {
        overlay.width = 1280;
        overlay.height = 720;
    }

    /** Runs frames at 60 a second. */
    public abstract T frames(int count);

    /** Runs a frame in which this happens at the window. */
    public T devices(Consumer<Devices> event) {
        events.add(event);
        return frames(1);
    }

    /** Presses and releases each key, a frame to each. */
    public T tap(Key... keys) {
        for (Key key : keys) {
            devices(devices -> {
                devices.press(key);
                devices.release(key);
            });
        }
        return frames(0);
    }

    public T type(String text) {
        return devices(devices -> text.codePoints().forEach(devices::type));
    }

    public T clickAt(float x, float y) {
        return devices(devices -> devices.pointer.set(x, y)).tap(Key.MOUSE_LEFT);
    }

    /** Clicks on the last place where these words are drawn. */
    public T click(String words) {
        Quad letter = find(words);
        return clickAt(letter.x, letter.y);
    }

    /** The first letter of the last place where these words are drawn as a text of their own, or else as part of one. */
    public Quad find(String words) {
        String wanted = squeezed(words);
        List<Quad> letters = letters();
        int at = text().lastIndexOf(wanted);
        for (int i = at; i >= 0; i = text().lastIndexOf(wanted, i - 1)) {
            if (!joined(letters, i) && !joined(letters, i + wanted.length())) {
                return letters.get(i);
            }
        }
        if (at < 0) {
            throw new AssertionError("\"" + words + "\" is not in " + text());
        }
        return letters().get(at);
    }

    public boolean shows(String words) {
        return text().contains(squeezed(words));
    }

    public List<Quad> quads() {
        return IntStream.range(0, overlay.quads.size())
                .mapToObj(overlay.quads::get)
                .toList();
    }

    @Override
    public String id() {
        return "desk";
    }

    @Override
    public void start(Context context) {
        context.answer(Topics.WINDOW_DEVICES, devices -> {
            mouseCaptured = devices.captureMouse;
            while (!events.isEmpty()) {
                events.remove().accept(devices);
            }
        });
        context.answer(Topics.WINDOW_DESKTOP, desktop -> {
            desktop.renderer = "Test renderer";
            desktop.keyCaps.put(Key.SEMICOLON, "m");
        });
        context.answer(Topics.WINDOW_CLIPBOARD, board -> {
            clipboard = board.write ? board.text : clipboard;
            board.text = clipboard;
        });
    }

    @Override
    public void render(Time time) {
        overlay.quads.clear();
        overlay.model.mesh = null;
        bus.ask(Topics.RENDER_OVERLAY, overlay);
    }

    /** Every letter that is drawn, without the shadows behind them. */
    private List<Quad> letters() {
        return quads().stream()
                .filter(quad -> quad.mask instanceof Glyph && quad.grow == 0)
                .toList();
    }

    /** Whether a letter follows the one before it on a line. */
    private static boolean joined(List<Quad> letters, int index) {
        if (index == 0 || index == letters.size()) {
            return false;
        }
        Quad before = letters.get(index - 1);
        Quad letter = letters.get(index);
        return before.y == letter.y && Math.abs(letter.x - before.x) < 6 * before.halfWidth;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        letters().forEach(quad -> text.append((char) ((Glyph) quad.mask).index()));
        return squeezed(text.toString());
    }

    private static String squeezed(String words) {
        return words.replace(" ", "").toUpperCase(Locale.ROOT);
    }

    /** Every letter is half an em wide, and its index is its code. */
    private static Typeface typeface() {
        Glyph[] glyphs = new Glyph[0x2300];
        Arrays.setAll(glyphs, code -> new Glyph(false, code, 24, 0, -36, code == ' ' ? 0 : 24, 36));
        return new Typeface(glyphs, glyphs['?'], new float[Typeface.KERNED * Typeface.KERNED]);
    }
}
