package sirocco.ui.menu;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import sirocco.core.level.Theme;
import sirocco.core.level.TownCode;
import sirocco.core.level.TownSize;
import sirocco.core.session.ChatLine;
import sirocco.core.window.MenuCue;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.MapSheet;
import sirocco.ui.maps.TownCodes;
import sirocco.ui.style.Labels;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.TextEdit;
import sirocco.ui.widget.TextField;

/** The map picker's tab of generated towns: the town on show, the ones before it, and its code. */
final class TownForm {
    private static final int MOST_CODE_LETTERS = 80;
    private static final String EXAMPLE = "A code looks like harbour:4711:small.";
    private static final String SHARING = "Send the code to a friend, and they get the same town.";

    /** What the matches are played on. */
    private enum Series {
        THIS_TOWN("This town"),
        SAME_THEME("A new town of this theme"),
        ANY_THEME("A new town of any theme");

        private final String phrase;

        Series(String phrase) {
            this.phrase = phrase;
        }
    }

    private final Menus menus;
    private final MapWidgets widgets;
    private final TextEdit code;
    private final Deque<TownCode> earlier = new ArrayDeque<>();
    private TownCode town;
    private Series series = Series.THIS_TOWN;
    private MapChoice choice;
    private MapSheet sheet;
    private boolean mistyped;

    /** It starts from the player's present choice, as far as that is a generated town. */
    TownForm(Menus menus, MapChoice present) {
        this.menus = menus;
        widgets = new MapWidgets(menus);
        code = new TextEdit(MOST_CODE_LETTERS, false, menus.link::paste);
        if (present instanceof MapChoice.GeneratedTown generated) {
            town = generated.code();
        } else if (present instanceof MapChoice.NewTowns towns) {
            town = draw(towns.theme().orElse(Theme.MEDINA), towns.size());
            series = towns.theme().isPresent() ? Series.SAME_THEME : Series.ANY_THEME;
        } else {
            town = draw(Theme.MEDINA, TownSize.MEDIUM);
        }
        code.set(town.toString());
        choice = chosen();
        sheet = widgets.sheet(choice);
    }

    void build(Form form) {
        form.line(new Choice<>(
                "Theme",
                List.of(Theme.values()),
                Labels::phrase,
                () -> town.theme(),
                theme -> change(new TownCode(theme, town.seed(), town.size()))));
        form.line(new Choice<>(
                "Size",
                List.of(TownSize.values()),
                MapFacts::phrase,
                () -> town.size(),
                size -> change(new TownCode(town.theme(), town.seed(), size))));
        form.line(new Choice<>("Each match", List.of(Series.values()), kind -> kind.phrase, () -> series, kind -> {
            series = kind;
            refresh();
        }));
        form.line(
                form.prefer(new Button("New town", Button.Look.PLAIN, () -> goTo(draw(town.theme(), town.size())))),
                new Button("Previous town", Button.Look.PLAIN, this::goBack),
                widgets.star("Keep this town", () -> choice));
        form.line(Caption.heading("Share"));
        form.line(new TextField("Code", code, "harbour:4711:small", this::typed).onEnter(this::tidyCode));
        form.line(
                widgets.copy(() -> new MapChoice.GeneratedTown(town)),
                new Button("Paste code", Button.Look.PLAIN, this::paste));
        form.line(Caption.paragraph(() -> mistyped ? "That is not a code yet. " + EXAMPLE : SHARING, 1));
    }

    MapSheet sheet() {
        return sheet;
    }

    /** What is on show, unless the field holds something else. The player is then told. */
    Optional<MapChoice> choice() {
        if (mistyped) {
            refuse("That is not a town's code. ");
        }
        return mistyped ? Optional.empty() : Optional.of(choice);
    }

    /** Shows the town whose code is on the clipboard, and returns whether there is one. */
    boolean paste() {
        Optional<TownCode> pasted = TownCodes.find(menus.link.paste());
        pasted.ifPresentOrElse(this::goTo, () -> refuse("The clipboard holds no town's code. "));
        return pasted.isPresent();
    }

    private void typed(String text) {
        Optional<TownCode> typed = TownCodes.find(text);
        mistyped = typed.isEmpty();
        if (typed.isPresent() && !typed.get().equals(town)) {
            town = typed.get();
            series = Series.THIS_TOWN;
            refresh();
        }
    }

    private void tidyCode() {
        choice().ifPresent(valid -> change(town));
    }

    private void goTo(TownCode next) {
        if (!next.equals(town)) {
            earlier.push(town);
        }
        series = Series.THIS_TOWN;
        change(next);
    }

    private void goBack() {
        if (earlier.isEmpty()) {
            menus.link.tell(ChatLine.notice("This is the first town that you were shown."));
        } else {
            series = Series.THIS_TOWN;
            change(earlier.pop());
        }
    }

    private void change(TownCode next) {
        town = next;
        code.set(town.toString());
        mistyped = false;
        refresh();
    }

    private void refresh() {
        choice = chosen();
        sheet = widgets.sheet(choice);
    }

    private MapChoice chosen() {
        return switch (series) {
            case THIS_TOWN -> new MapChoice.GeneratedTown(town);
            case SAME_THEME -> new MapChoice.NewTowns(Optional.of(town.theme()), town.size());
            case ANY_THEME -> new MapChoice.NewTowns(Optional.empty(), town.size());
        };
    }

    private TownCode draw(Theme theme, TownSize size) {
        return new TownCode(theme, menus.maps.supply().seeds().getAsInt(), size);
    }

    private void refuse(String why) {
        menus.link.cue(MenuCue.ERROR);
        menus.link.tell(ChatLine.warning(why + EXAMPLE));
    }
}
