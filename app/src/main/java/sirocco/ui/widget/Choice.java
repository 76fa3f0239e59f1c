package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.CENTRE;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;

/** One of a few values, stepped through with arrows. */
public final class Choice<T> extends Widget {
    /** Up to so many values are each shown by a dash. */
    private static final int MOST_DASHES = 9;

    private final List<T> values;
    private final List<String> names;
    private final Supplier<T> current;
    private final Consumer<T> change;

    /** A current value that is not among those offered is offered too. */
    public Choice(String label, List<T> offered, Function<T, String> name, Supplier<T> current, Consumer<T> change) {
        super(label);
        values = Stream.concat(offered.stream(), Stream.of(current.get()))
                .distinct()
                .toList();
        names = values.stream().map(name).toList();
        this.current = current;
        this.change = change;
    }

    @Override
    protected void activate() {
        adjust(1);
    }

    @Override
    protected boolean adjust(int step) {
        change.accept(values.get(Math.floorMod(values.indexOf(current.get()) + step, values.size())));
        return true;
    }

    @Override
    protected void click(float pointerX) {
        adjust(Math.abs(pointerX - valueLeft()) < 48 ? -1 : 1);
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawRow(canvas, focused);
        int chosen = Math.max(0, values.indexOf(current.get()));
        float centre = (valueLeft() + valueRight()) / 2;
        int arrows = focused ? UiColours.SUN : UiColours.FAINT;
        canvas.icon(Icons.CHEVRON, valueLeft() + 6, middle(), 14, (float) -Math.PI / 2, arrows);
        canvas.icon(Icons.CHEVRON, valueRight() - 6, middle(), 14, (float) Math.PI / 2, arrows);
        canvas.text(
                names.get(chosen),
                Fonts.NAME,
                centre,
                middle() - 2,
                CENTRE,
                UiColours.TEXT,
                valueRight() - valueLeft() - 36);
        for (int i = 0; i < values.size() && values.size() <= MOST_DASHES; i++) {
            canvas.box(
                    centre + (i - values.size() / 2f) * 14 + 1,
                    y + height - 8,
                    11,
                    2,
                    i == chosen ? UiColours.SUN : UiColours.RULE);
        }
    }
}
