package sirocco.ui.widget;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;

/** Works a form by pointer, keyboard and gamepad. All three move the one focus. */
public final class Focus {
    private static final int LINES_PER_NOTCH = 2;

    private final Consumer<MenuCue> cues;
    private Form form = new Form();
    private @Nullable Widget widget;
    private @Nullable Widget pressed;
    private boolean scrolling;

    public Focus(Consumer<MenuCue> cues) {
        this.cues = cues;
    }

    public Form form() {
        return form;
    }

    public @Nullable Widget widget() {
        return widget;
    }

    /** Whether a field or the like is in use. */
    public boolean engaged() {
        return widget != null && widget.engaged();
    }

    /** Takes a form that is new to the player. A tab that has the focus keeps it. */
    public void open(Form opened) {
        int tab = form.tabs().indexOf(widget);
        form = opened;
        put(tab >= 0 ? opened.tabs().get(tab) : opened.opening());
    }

    /** Takes the same page built again, and stays where it was. */
    public void refresh(Form rebuilt) {
        int place = Math.min(form.widgets.indexOf(widget), rebuilt.widgets.size() - 1);
        String label = widget == null ? "" : widget.label;
        rebuilt.scrollTo(form.scroll());
        form = rebuilt;
        if (place >= 0 && rebuilt.widgets.get(place).label.equals(label)) {
            put(rebuilt.widgets.get(place));
        } else {
            put(rebuilt.widgets.stream()
                    .filter(other -> other.focusable() && other.label.equals(label))
                    .findFirst()
                    .orElse(rebuilt.opening()));
        }
    }

    public void put(@Nullable Widget next) {
        if (widget != null && widget != next) {
            widget.leave();
        }
        widget = next;
    }

    /** The pointer has moved. */
    public void point(float x, float y, boolean buttonDown) {
        if (!buttonDown) {
            pressed = null;
            scrolling = false;
        }
        Widget under = form.at(x, y);
        if (scrolling) {
            form.dragScrollBar(y);
        } else if (pressed != null) {
            pressed.drag(x);
        } else if (under != null && under != widget && !engaged()) {
            put(under);
            cues.accept(MenuCue.MOVE);
        }
    }

    /** Returns whether the stroke, made with the pointer at this spot, meant anything here. */
    public boolean take(Stroke stroke, float x, float y) {
        if (widget != null && widget.take(stroke)) {
            return true;
        }
        if (stroke.key == null) {
            return false;
        }
        switch (stroke.key) {
            case MOUSE_LEFT -> click(x, y);
            case WHEEL_UP -> form.scrollTo(form.scroll() - LINES_PER_NOTCH);
            case WHEEL_DOWN -> form.scrollTo(form.scroll() + LINES_PER_NOTCH);
            case UP, PAD_UP -> moveDown(-1);
            case DOWN, PAD_DOWN -> moveDown(1);
            case LEFT, PAD_LEFT -> moveAcross(-1);
            case RIGHT, PAD_RIGHT -> moveAcross(1);
            case TAB -> moveAmong(form.rows().stream().flatMap(List::stream).toList(), stroke.shift ? -1 : 1);
            case PAGE_UP, PAD_LB -> turnTab(-1);
            case PAGE_DOWN, PAD_RB -> turnTab(1);
            case ENTER, NUMPAD_ENTER, SPACE, PAD_A -> confirm(stroke);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void confirm(Stroke stroke) {
        if (widget != null && !stroke.repeat) {
            cues.accept(MenuCue.CONFIRM);
            widget.activate();
        }
    }

    private void click(float x, float y) {
        scrolling = form.onScrollBar(x, y);
        pressed = form.at(x, y);
        if (scrolling) {
            form.dragScrollBar(y);
        } else if (pressed != null) {
            Widget clicked = pressed;
            put(clicked);
            cues.accept(MenuCue.CONFIRM);
            clicked.click(x);
        } else if (widget != null) {
            widget.leave();
        }
    }

    private void moveDown(int step) {
        List<List<Widget>> rows = form.rows();
        for (int i = 0; i < rows.size() && widget != null; i++) {
            int column = rows.get(i).indexOf(widget);
            if (column >= 0) {
                List<Widget> next = rows.get(Math.floorMod(i + step, rows.size()));
                int place = next.size() == rows.get(i).size() ? column : 0;
                move(next.get(next.equals(form.tabs()) ? openTab() : place));
                return;
            }
        }
    }

    private void moveAcross(int step) {
        if (widget != null && widget.adjust(step)) {
            cues.accept(MenuCue.ADJUST);
        } else if (form.tabs().contains(widget)) {
            turnTab(step);
        } else {
            form.rows().stream()
                    .filter(row -> widget != null && row.contains(widget))
                    .findFirst()
                    .ifPresent(row -> moveAmong(row, step));
        }
    }

    private void turnTab(int step) {
        List<Widget> tabs = form.tabs();
        if (!tabs.isEmpty()) {
            Widget next = tabs.get(Math.floorMod(openTab() + step, tabs.size()));
            put(tabs.contains(widget) ? next : null);
            cues.accept(MenuCue.MOVE);
            next.activate();
        }
    }

    private int openTab() {
        List<Widget> tabs = form.tabs();
        return IntStream.range(0, tabs.size())
                .filter(i -> tabs.get(i) instanceof Button tab && tab.open())
                .findFirst()
                .orElse(0);
    }

    private void moveAmong(List<Widget> widgets, int step) {
        if (widget != null && widgets.size() > 1) {
            move(widgets.get(Math.floorMod(widgets.indexOf(widget) + step, widgets.size())));
        }
    }

    private void move(Widget next) {
        put(next);
        form.reveal(next);
        cues.accept(MenuCue.MOVE);
    }
}
