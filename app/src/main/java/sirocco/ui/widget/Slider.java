package sirocco.ui.widget;

import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.function.DoubleConsumer;
import java.util.function.DoubleFunction;
import java.util.function.DoubleSupplier;
import sirocco.core.overlay.Canvas;
import sirocco.ui.settings.NumberRange;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A number that is dragged along a track, or stepped with the arrows. */
public final class Slider extends Widget {
    private static final float FIGURE_ROOM = 62;

    /** A track with more steps than this is stretched at its low end, where a step matters most. */
    private static final int MOST_EVEN_STEPS = 200;

    private final NumberRange range;
    private final DoubleFunction<String> spelling;
    private final DoubleSupplier current;
    private final DoubleConsumer change;
    private final double curve;
    private double spelled = Double.NaN;
    private String figure = "";
    private boolean gripped;

    public Slider(
            String label,
            NumberRange range,
            DoubleFunction<String> spelling,
            DoubleSupplier current,
            DoubleConsumer change) {
        super(label);
        this.range = range;
        this.spelling = spelling;
        this.current = current;
        this.change = change;
        curve = (range.max() - range.min()) / range.step() > MOST_EVEN_STEPS ? 2 : 1;
    }

    @Override
    protected boolean adjust(int step) {
        change.accept(range.snap(current.getAsDouble() + step * range.step()));
        return true;
    }

    @Override
    protected void click(float pointerX) {
        gripped = pointerX > valueLeft() - PADDING && pointerX < valueRight() - FIGURE_ROOM + PADDING;
        drag(pointerX);
    }

    @Override
    protected void drag(float pointerX) {
        if (gripped) {
            double share = Math.pow(UiElements.ramp(valueLeft(), valueRight() - FIGURE_ROOM, pointerX), curve);
            change.accept(range.snap(range.min() + share * (range.max() - range.min())));
        }
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawRow(canvas, focused);
        double value = current.getAsDouble();
        if (value != spelled) {
            spelled = value;
            figure = spelling.apply(value);
        }
        float track = valueRight() - FIGURE_ROOM - valueLeft();
        float share = (float) Math.pow(UiElements.ramp(range.min(), range.max(), value), 1 / curve);
        UiElements.bar(canvas, valueLeft(), middle() - 1.5f, track, 3, share, focused ? UiColours.SUN : UiColours.SOFT);
        canvas.box(valueLeft() + track * share - 2, middle() - 7, 4, 14, UiColours.TEXT)
                .round(1);
        canvas.text(figure, Fonts.NAME, valueRight(), middle(), RIGHT, UiColours.TEXT);
    }
}
