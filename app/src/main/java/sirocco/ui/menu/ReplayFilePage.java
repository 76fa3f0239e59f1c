package sirocco.ui.menu;

import sirocco.core.session.ReplayShelf;
import sirocco.core.session.Request;
import sirocco.ui.replays.ReplayCard;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.TextField;

/** Renames or deletes one replay. */
final class ReplayFilePage extends Page {
    private final ReplayShelf.Entry entry;
    private final TextEdit name = rows.edit(ReplayShelf.MAX_NAME_LENGTH, false);
    private boolean asking;

    ReplayFilePage(Menus menus, ReplayShelf.Entry entry) {
        super(menus, "Replay");
        this.entry = entry;
    }

    @Override
    void build(Form form) {
        ReplayCard face = ReplayCard.of(entry, menus.content(), settings.get(SettingCatalogue.NAME));
        form.line(
                new Card(face.name(), ReplayCard.HEIGHT, face, () -> link.request(new Request.Watch(entry.file(), 0))));
        if (asking) {
            String warning =
                    "Delete this replay, and free " + ReplaysPage.size(entry.bytes()) + "? It cannot be brought back.";
            form.line(Caption.paragraph(() -> warning, 2));
            form.foot(
                    new Button("Yes, delete", Button.Look.PLAIN, () -> finish(new Request.DeleteReplay(entry.file()))));
            // "No" lies where "Delete" was, so that a double click deletes nothing.
            form.foot(form.prefer(new Button("No", Button.Look.PRIMARY, () -> ask(false))));
        } else {
            form.line(form.prefer(new TextField("New name", name, "", text -> {}).onEnter(this::rename)));
            form.foot(new Button("Rename", Button.Look.PRIMARY, this::rename));
            form.foot(new Button("Delete", Button.Look.PLAIN, () -> ask(true)));
            form.foot(backButton());
        }
    }

    private void rename() {
        finish(new Request.RenameReplay(entry.file(), name.text()));
    }

    private void ask(boolean now) {
        asking = now;
        open();
    }

    private void finish(Request request) {
        link.request(request);
        back();
    }
}
