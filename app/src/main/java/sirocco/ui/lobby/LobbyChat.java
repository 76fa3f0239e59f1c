package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.input.SessionLink;
import sirocco.ui.panel.ChatBox;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.Widget;

/** The lobby's chat: the last lines, over the one being typed. */
public final class LobbyChat extends Widget {
    public static final float LEAST_HEIGHT = 96;

    private static final float FIELD_HEIGHT = 32;
    private static final float ABOVE = 8;

    private final SessionLink link;
    private final ChatBox lines;
    private final TextEdit edit;
    private boolean teamOnly;

    public LobbyChat(SessionLink link, ChatBox lines) {
        super("Chat");
        this.link = link;
        this.lines = lines;
        edit = new TextEdit(Request.Say.MAX_LENGTH, false, link::paste);
    }

    public LobbyChat tall(float units) {
        height = Math.max(LEAST_HEIGHT, units);
        return this;
    }

    @Override
    protected boolean engaged() {
        return !edit.empty();
    }

    /** While nothing is typed, Escape and Tab are the menu's. */
    @Override
    protected boolean take(Stroke stroke) {
        if (engaged() && stroke.key == Key.ESCAPE) {
            edit.set("");
        } else if (engaged() && stroke.key == Key.TAB) {
            teamOnly = !teamOnly;
        } else {
            return edit.take(stroke);
        }
        return true;
    }

    /** A click only takes the focus. */
    @Override
    protected void click(float pointerX) {}

    @Override
    protected void activate() {
        if (!edit.text().isBlank()) {
            link.request(new Request.Say(edit.text().strip(), teamOnly));
        }
        edit.set("");
    }

    @Override
    protected void draw(Canvas canvas, boolean focused) {
        float field = y + height - FIELD_HEIGHT;
        float line = field + FIELD_HEIGHT / 2;
        canvas.box(x, y + ABOVE, width, height - ABOVE, faded(UiColours.NIGHT, 0.6f));
        canvas.box(x, y + ABOVE, width, height - ABOVE, faded(UiColours.TEXT, 0.035f));
        lines.drawLog(canvas, x + PADDING, field - 4, width - 2 * PADDING, field - y - ABOVE - 8);
        canvas.box(x, field, width, FIELD_HEIGHT, UiColours.PANEL);
        canvas.box(x, field, width, FIELD_HEIGHT, focused ? UiColours.SUN : UiColours.RULE)
                .outline(1);
        int audience = teamOnly ? UiColours.FRIEND : UiColours.SUN;
        float left = x
                + PADDING
                + 12
                + canvas.text(teamOnly ? "Team" : "All", Fonts.CAPTION, x + PADDING, line, LEFT, audience);
        float right = valueRight();
        if (engaged()) {
            right -= UiElements.hint(canvas, "Tab", teamOnly ? "All" : "Team", right, line, RIGHT) + 8;
        } else {
            canvas.text("Type to chat", Fonts.BODY, left + 6, line, LEFT, faded(UiColours.TEXT, 0.35f));
        }
        edit.draw(canvas, left, line, right - left, focused);
    }
}
