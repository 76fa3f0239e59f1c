package sirocco.ui.menu;

import sirocco.ui.widget.Button;
import sirocco.ui.widget.Form;

/** A column of large words at the left, with the street in plain view beside it. */
abstract class EntryPage extends Page {
    static final float TOP = 216;
    private static final float ENTRY_WIDTH = 340;

    EntryPage(Menus menus, String title) {
        super(menus, title);
    }

    final void entry(Form form, String label, Runnable deed) {
        form.from(TOP).line(new Button(label, Button.Look.ENTRY, deed).wide(ENTRY_WIDTH));
    }
}
