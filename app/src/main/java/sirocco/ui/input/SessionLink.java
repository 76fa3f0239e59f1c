package sirocco.ui.input;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.registry.Context;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Clipboard;
import sirocco.core.window.Desktop;
import sirocco.core.window.MenuCue;

/** The ui's line to the session and the window: what they last said, and how to ask things of them. */
public final class SessionLink {
    private final EventBus bus;
    private final Desktop desktop = new Desktop();
    private Status status = new Status();
    private @Nullable Snapshot snapshot;

    public SessionLink(Context context) {
        bus = context.bus();
        context.on(Topics.SESSION_STATUS, latest -> status = latest);
        context.on(Topics.MATCH_FRAME, latest -> snapshot = latest);
    }

    public Status status() {
        return status;
    }

    /** The last frame of the match that is on show, be it the backdrop. */
    public @Nullable Snapshot snapshot() {
        return snapshot;
    }

    /** Whether a match or a replay is on show that is more than a backdrop. */
    public boolean inSession() {
        return (status.phase == Status.Phase.PLAYING || status.phase == Status.Phase.RECONNECTING)
                && status.kind != Status.Kind.BACKDROP;
    }

    public boolean inLobby() {
        return status.phase == Status.Phase.LOBBY;
    }

    public boolean networked() {
        return status.kind == Status.Kind.HOST
                || status.kind == Status.Kind.GUEST
                || status.kind == Status.Kind.SPECTATOR;
    }

    public void request(Request request) {
        bus.emit(Topics.SESSION_REQUEST, request);
    }

    public void cue(MenuCue cue) {
        bus.emit(Topics.MENU_CUE, cue);
    }

    /** Shows the player a short note. */
    public void tell(ChatLine line) {
        bus.emit(Topics.SESSION_CHAT, line);
    }

    /** Asks the window afresh. */
    public Desktop desktop() {
        return bus.ask(Topics.WINDOW_DESKTOP, desktop);
    }

    public String paste() {
        return bus.ask(Topics.WINDOW_CLIPBOARD, new Clipboard()).text;
    }

    public void copy(String text) {
        Clipboard clipboard = new Clipboard();
        clipboard.write = true;
        clipboard.text = text;
        bus.ask(Topics.WINDOW_CLIPBOARD, clipboard);
    }
}
