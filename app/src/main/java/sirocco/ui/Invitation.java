package sirocco.ui;

import sirocco.core.session.ChatLine;
import sirocco.core.session.Status;
import sirocco.ui.input.SessionLink;
import sirocco.ui.panel.Toasts;

/** Tells a host, once, where their friends can join. */
final class Invitation {
    private final SessionLink link;
    private final Toasts toasts;
    private boolean invited;

    Invitation(SessionLink link, Toasts toasts) {
        this.link = link;
        this.toasts = toasts;
    }

    void update() {
        Status status = link.status();
        boolean hosting = status.kind == Status.Kind.HOST
                && !status.addresses.isEmpty()
                && status.phase != Status.Phase.CONNECTING;
        if (hosting && !invited && !status.lobby.open()) {
            toasts.add(ChatLine.notice("Friends join at " + String.join(" or ", status.addresses)));
        }
        invited = hosting;
    }
}
