package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.ChatLine;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Widget;

/** One of an action's keys. Once chosen, it takes the next press of anything for its own. */
final class KeySlot extends Widget {
    private static final float WIDTH = 84;
    private static final float HEIGHT = 32;

    private final Action action;
    private final Bindings.Kind kind;
    private final int index;
    private final Bindings bindings;
    private final SessionLink link;
    private boolean listening;

    private KeySlot(Action action, Bindings.Kind kind, int index, Bindings bindings, SessionLink link) {
        super(action.label + " " + Labels.phrase(kind) + " " + (index + 1));
        this.action = action;
        this.kind = kind;
        this.index = index;
        this.bindings = bindings;
        this.link = link;
    }

    /** The action's name, two keys, a gamepad button and a long press of one. */
    static Widget[] line(Action action, Bindings bindings, SessionLink link) {
        return new Widget[] {
            new Name(action, bindings),
            new KeySlot(action, Bindings.Kind.KEY, 0, bindings, link).wide(WIDTH),
            new KeySlot(action, Bindings.Kind.KEY, 1, bindings, link).wide(WIDTH),
            new KeySlot(action, Bindings.Kind.BUTTON, 0, bindings, link).wide(WIDTH),
            new KeySlot(action, Bindings.Kind.LONG_PRESS, 0, bindings, link).wide(WIDTH)
        };
    }

    /** An action that lasts while its key is down cannot be on a long press. */
    @Override
    protected boolean focusable() {
        return kind != Bindings.Kind.LONG_PRESS || !action.isImmediate();
    }

    @Override
    protected void activate() {
        listening = true;
    }

    @Override
    protected boolean engaged() {
        return listening;
    }

    @Override
    protected void leave() {
        listening = false;
    }

    @Override
    protected boolean take(Stroke stroke) {
        Key key = stroke.key;
        if (key == null || stroke.repeat || (!listening && key != Key.DELETE)) {
            return listening;
        }
        listening = false;
        Key wanted = kind == Bindings.Kind.LONG_PRESS ? key.longPress() : key;
        if (key == Key.DELETE) {
            bindings.rebind(action, key(), null);
        } else if (key != Key.ESCAPE && key != Key.PAD_START && wanted != null && Bindings.Kind.of(wanted) == kind) {
            Action loser = bindings.rebind(action, key(), wanted);
            if (loser != null) {
                link.tell(ChatLine.notice(bindings.name(wanted) + " no longer does \"" + loser.label + "\"."));
            }
        }
        return true;
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        drawGround(canvas, focused);
        Key key = key();
        if (listening) {
            canvas.text(
                    kind == Bindings.Kind.KEY ? "Press a key" : "Press a button",
                    Fonts.SMALL,
                    x + width / 2,
                    middle(),
                    CENTRE,
                    UiColours.SUN);
        } else if (key == null) {
            canvas.text(focusable() ? "–" : "", Fonts.BODY, x + width / 2, middle(), CENTRE, UiColours.RULE);
        } else if (key.onGamepad()) {
            canvas.text(bindings.name(key), Fonts.NAME, x + width / 2, middle(), CENTRE, UiColours.FRIEND);
        } else {
            UiElements.key(canvas, bindings.name(key), x + width / 2, middle(), CENTRE);
        }
    }

    private @Nullable Key key() {
        return bindings.key(action, kind, index);
    }

    /** The action's name, which stands out while it has no key at all. */
    private static final class Name extends Widget {
        private final Action action;
        private final Bindings bindings;

        Name(Action action, Bindings bindings) {
            super(action.label);
            this.action = action;
            this.bindings = bindings;
            height = HEIGHT;
        }

        @Override
        protected boolean focusable() {
            return false;
        }

        @Override
        protected void draw(Canvas canvas, boolean focused) {
            drawGround(canvas, false);
            int ink = bindings.key(action, Bindings.Kind.KEY, 0) == null ? UiColours.SUN : UiColours.SOFT;
            canvas.text(label, Fonts.BODY, x + PADDING, middle(), LEFT, ink, width - PADDING);
        }
    }
}
