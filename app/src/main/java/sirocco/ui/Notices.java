package sirocco.ui;

import sirocco.core.session.ChatLine;
import sirocco.core.session.Status;
import sirocco.ui.input.Link;
import sirocco.ui.panel.Toasts;

/** Points out, once, two things in the status that the player would not think to look for. */
final class Notices {
    private final Link link;
    private final Toasts toasts;
    private boolean invited;
    private String damage = "";

    Notices(Link link, Toasts toasts) {
        this.link = link;
        this.toasts = toasts;
    }

    void update() {
        Status status = link.status();
        boolean hosting = status.kind == Status.Kind.HOST && !status.addresses.isEmpty();
        if (hosting && !invited) {
            toasts.add(ChatLine.notice("Friends join at " + String.join(" or ", status.addresses)));
        }
        invited = hosting;
        String found = status.kind == Status.Kind.REPLAY ? status.timeline.damage : "";
        if (!found.isEmpty() && !found.equals(damage)) {
            toasts.add(ChatLine.warning(found));
        }
        damage = found;
    }
}
