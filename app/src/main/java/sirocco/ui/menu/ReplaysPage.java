package sirocco.ui.menu;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;

import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import sirocco.core.session.ReplayShelf;
import sirocco.core.session.Request;
import sirocco.ui.replays.ReplayCard;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.UiColours;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** The recorded matches, which of them are kept, and the cap on their folder. */
final class ReplaysPage extends Page {
    private static final long MEGABYTE = 1_000_000;
    private static final List<Long> CAPS = LongStream.of(100, 250, 500, 1000, 2000, 5000, 20_000)
            .mapToObj(megabytes -> megabytes * MEGABYTE)
            .toList();

    private ReplayShelf shelf = ReplayShelf.EMPTY;
    private Aside usage = Aside.NONE;

    /** A lower cap removes files, so it takes a second step to apply it. */
    private Long cap = shelf.capBytes();

    ReplaysPage(Menus menus) {
        super(menus, "Replays");
    }

    @Override
    void shown(boolean onTop) {
        if (onTop) {
            link.request(new Request.ListReplays());
        }
    }

    @Override
    void follow() {
        if (!link.status().shelf.equals(shelf)) {
            boolean wasEmpty = shelf.replays().isEmpty();
            shelf = link.status().shelf;
            cap = shelf.capBytes();
            if (wasEmpty) {
                open();
            } else {
                rebuild();
            }
        }
    }

    @Override
    Aside aside() {
        return usage;
    }

    @Override
    void build(Form form) {
        usage = Aside.text(
                size(shelf.usedBytes()) + " of " + size(shelf.capBytes()),
                "Every match is recorded. When the folder passes its cap, the oldest replays are removed, but never"
                        + " one that you keep."
                        + shelf.replays().stream()
                                .findFirst()
                                .map(entry -> "\n\n" + entry.file().getParent())
                                .orElse(""));
        form.line(
                new Choice<>("Folder cap", CAPS, ReplaysPage::size, () -> cap, bytes -> cap = bytes),
                new Button("Apply", Button.Look.PLAIN, () -> link.request(new Request.CapReplays(cap))).wide(96));
        form.line(Caption.heading("Newest first"));
        for (ReplayShelf.Entry entry : shelf.replays()) {
            Widget card = card(entry);
            Request keep = new Request.KeepReplay(entry.file(), !entry.kept());
            form.line(
                    entry.equals(shelf.replays().get(0)) ? form.prefer(card) : card,
                    keeper(entry, () -> link.request(keep)),
                    editor(entry));
        }
        if (shelf.replays().isEmpty()) {
            form.line(Caption.paragraph(() -> "There are none yet. Play a match, and it will be here.", 1));
        }
        form.foot(backButton());
    }

    private Widget card(ReplayShelf.Entry entry) {
        ReplayCard face = ReplayCard.of(entry, menus.content(), settings.get(SettingCatalogue.NAME));
        return new Card(face.name(), ReplayCard.HEIGHT, face, () -> link.request(new Request.Watch(entry.file(), 0)));
    }

    private Widget editor(ReplayShelf.Entry entry) {
        Card.Face face = (canvas, left, right, y) ->
                canvas.text("Edit", Fonts.CAPTION, (left + right) / 2, y, CENTRE, UiColours.SOFT);
        return new Card(
                        "Edit " + entry.file().getFileName(),
                        ReplayCard.HEIGHT,
                        face,
                        () -> menus.open(new ReplayFilePage(menus, entry)))
                .wide(60);
    }

    private static Widget keeper(ReplayShelf.Entry entry, Runnable toggle) {
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(Icons.STAR, left + 7, y - 1, 15, entry.kept() ? UiColours.SUN : UiColours.RULE);
            canvas.text(
                    entry.kept() ? "Kept" : "Keep",
                    Fonts.CAPTION,
                    left + 24,
                    y,
                    LEFT,
                    entry.kept() ? UiColours.SUN : UiColours.SOFT);
        };
        return new Card("Keep " + entry.file().getFileName(), ReplayCard.HEIGHT, face, toggle).wide(84);
    }

    static String size(long bytes) {
        double megabytes = (double) bytes / MEGABYTE;
        return megabytes >= 1000
                ? String.format(Locale.ROOT, "%.1f GB", megabytes / 1000)
                : String.format(Locale.ROOT, megabytes < 10 ? "%.1f MB" : "%.0f MB", megabytes);
    }
}
