package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Widget;

/** The head of a column in the lobby. That of the other team is also the way to join it. */
final class TeamHeading extends Widget {
    static final float HEIGHT = 40;

    private final String count;
    private final int colour;
    private final @Nullable Runnable join;

    TeamHeading(String name, String count, int colour, @Nullable Runnable join) {
        super(name);
        this.count = count;
        this.colour = colour;
        this.join = join;
        height = HEIGHT;
    }

    @Override
    protected boolean focusable() {
        return join != null;
    }

    @Override
    protected void activate() {
        Objects.requireNonNull(join).run();
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        canvas.box(x, y, width, height, faded(colour, 0.02f)).fadeDown(faded(colour, 0.22f));
        canvas.box(x, y + height - 2, width, 2, colour);
        float name = canvas.text(label, Fonts.HEADING, x + PADDING, middle(), LEFT, colour);
        canvas.text(count, Fonts.SMALL, x + PADDING + name + 12, middle() + 2, LEFT, UiColours.SOFT);
        if (join != null) {
            canvas.box(valueRight() - 48, middle() - 12, 56, 23, faded(UiColours.TEXT, focused ? 1 : 0.14f))
                    .round(2);
            canvas.text(
                    "Join",
                    Fonts.CAPTION,
                    valueRight() - 20,
                    middle(),
                    CENTRE,
                    focused ? UiColours.NIGHT : UiColours.TEXT);
        }
    }
}
