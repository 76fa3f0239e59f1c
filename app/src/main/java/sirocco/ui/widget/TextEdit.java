package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.faded;

import java.util.function.Supplier;
import sirocco.core.overlay.Canvas;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.settings.SettingFormats;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;

/** One line of text being typed, with its caret. */
public final class TextEdit {
    private final StringBuilder text = new StringBuilder();
    private final StringBuilder dots = new StringBuilder();
    private final int most;
    private final boolean secret;
    private final Supplier<String> clipboard;
    private int caret;

    /** Whether all of it is selected, so that whatever is typed takes its place. */
    private boolean selected;

    /** It holds at most {@code most} UTF-16 units. A secret is shown as dots. */
    public TextEdit(int most, boolean secret, Supplier<String> clipboard) {
        this.most = most;
        this.secret = secret;
        this.clipboard = clipboard;
    }

    public String text() {
        return text.toString();
    }

    public boolean empty() {
        return text.isEmpty();
    }

    public void set(String newText) {
        selected = true;
        dropSelection();
        newText.codePoints().forEach(this::insert);
    }

    void selectAll(boolean all) {
        selected = all && !empty();
        caret = text.length();
    }

    /** Returns whether the stroke was one that edits text. */
    public boolean take(Stroke stroke) {
        if (stroke.paste) {
            clipboard
                    .get()
                    .strip()
                    .lines()
                    .findFirst()
                    .orElse("")
                    .strip()
                    .codePoints()
                    .limit(most)
                    .forEach(this::insert);
            return true;
        }
        if (stroke.key == null) {
            insert(stroke.letter);
            return true;
        }
        switch (stroke.key) {
            case BACKSPACE -> erase(beside(-1), caret);
            case DELETE -> erase(caret, beside(1));
            case LEFT -> caret = selected ? 0 : beside(-1);
            case RIGHT -> caret = beside(1);
            case HOME -> caret = 0;
            case END -> caret = text.length();
            default -> {
                return stroke.key == Key.SPACE;
            }
        }
        selected = false;
        return true;
    }

    /** Draws as much as fits, keeping the caret in view. */
    public void draw(Canvas canvas, float x, float y, float width, boolean withCaret) {
        CharSequence shown = secret ? dots() : text;
        int from = 0;
        while (withCaret && canvas.measure(shown, from, caret, Fonts.BODY) > width - 4) {
            from = Character.offsetByCodePoints(shown, from, 1);
        }
        int to = canvas.fit(shown, from, Fonts.BODY, width);
        if (selected) {
            canvas.box(
                    x - 1, y - 10, canvas.measure(shown, from, to, Fonts.BODY) + 2, 20, faded(UiColours.FRIEND, 0.4f));
        }
        canvas.span(shown, from, to, Fonts.BODY, x, y, UiColours.TEXT);
        if (withCaret) {
            canvas.box(x + canvas.measure(shown, from, caret, Fonts.BODY) + 1, y - 9, 1.5f, 18, UiColours.SUN);
        }
    }

    private void insert(int letter) {
        if (SettingFormats.printable(letter)) {
            dropSelection();
            if (text.length() + Character.charCount(letter) <= most) {
                text.insert(caret, Character.toChars(letter));
                caret += Character.charCount(letter);
            }
        }
    }

    private void erase(int from, int to) {
        if (selected) {
            dropSelection();
        } else {
            text.delete(from, to);
            caret = from;
        }
    }

    private void dropSelection() {
        if (selected) {
            text.setLength(0);
            caret = 0;
            selected = false;
        }
    }

    private int beside(int step) {
        return caret == (step < 0 ? 0 : text.length()) ? caret : text.offsetByCodePoints(caret, step);
    }

    private CharSequence dots() {
        dots.setLength(0);
        for (int i = 0; i < text.length(); i++) {
            dots.append('•');
        }
        return dots;
    }
}
