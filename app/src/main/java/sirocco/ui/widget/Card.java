package sirocco.ui.widget;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;

/** A row of a list, such as a game or a gun, which paints its own content. */
public final class Card extends Widget {
    /** Draws between the row's padded ends, along its middle. */
    @FunctionalInterface
    public interface Face {
        void draw(Canvas canvas, float left, float right, float middle);
    }

    private final Face face;
    private final @Nullable Runnable deed;

    public Card(String label, float height, Face face, @Nullable Runnable deed) {
        super(label);
        this.height = height;
        this.face = face;
        this.deed = deed;
    }

    /** A card that is only looked at, and that the focus passes over. */
    public static Card shown(float height, Face face) {
        return new Card("", height, face, null);
    }

    @Override
    protected boolean focusable() {
        return deed != null;
    }

    @Override
    protected void activate() {
        if (deed != null) {
            deed.run();
        }
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawGround(canvas, focused);
        face.draw(canvas, x + PADDING, valueRight(), middle());
    }
}
