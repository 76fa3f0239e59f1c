package sirocco.ui.menu;

import sirocco.core.session.Ending;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Form;

/** Says why a session could not start or go on. */
final class EndingPage extends Page {
    private final Ending ending;

    EndingPage(Menus menus, Ending ending) {
        super(menus, headline(ending.reason()));
        this.ending = ending;
    }

    @Override
    void build(Form form) {
        form.line(Caption.paragraph(ending::message, 5));
        form.line(new Button("OK", Button.Look.PRIMARY, this::back).wide(168));
    }

    private static String headline(Ending.Reason reason) {
        return switch (reason) {
            case KICKED, BANNED -> "Removed from the game";
            case HOST_QUIT, CLOSING -> "The game has ended";
            case LINK_LOST -> "Connection lost";
            case CANNOT_LISTEN -> "Cannot host";
            case BAD_DATA -> "Cannot open it";
            default -> "Cannot join";
        };
    }
}
