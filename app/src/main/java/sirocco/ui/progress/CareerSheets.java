package sirocco.ui.progress;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.content.Weapon;
import sirocco.core.overlay.Canvas;
import sirocco.core.overlay.Stencil;
import sirocco.core.overlay.TextStyle;
import sirocco.core.state.Medal;
import sirocco.ui.career.Career;
import sirocco.ui.career.Figures;
import sirocco.ui.career.PersonalBest;
import sirocco.ui.career.Service;
import sirocco.ui.challenge.Challenge;
import sirocco.ui.challenge.ChallengeRow;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.GunOutlines;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Card;
import sirocco.ui.widget.Form;
import sirocco.ui.widget.Widget;

/** Fills a form with one view of a career. */
public record CareerSheets(Career career, Content content, GunOutlines outlines) {
    private static final float TILE_HEIGHT = 68;
    private static final float ROW_HEIGHT = 40;
    private static final float COLUMN = 74;
    private static final float OUTLINE_ROOM = 104;

    public void overview(Form form) {
        Figures all = career.service().totals();
        form.line(
                tile("Matches", CareerText.count(all.matches())),
                tile("Wins", CareerText.count(all.wins())),
                tile("Win rate", CareerText.share(all.wins(), all.wins() + all.losses())),
                tile("Played", CareerText.time(all.seconds())));
        form.line(
                tile("Kills", CareerText.count(all.kills())),
                tile("Deaths", CareerText.count(all.deaths())),
                tile("K/D", CareerText.ratio(all)),
                tile("Assists", CareerText.count(all.assists())));
        form.line(
                tile("Points", CareerText.count(all.points())),
                tile("Accuracy", CareerText.share(all.hits(), all.shots())),
                tile("Headshots", CareerText.count(all.headshots())),
                tile("Objectives", CareerText.count(all.objectives())));
        form.line(Caption.heading("Records in one match"));
        for (PersonalBest.Kind kind : PersonalBest.Kind.values()) {
            form.line(best(kind));
        }
    }

    /** The most used gun comes first. */
    public void guns(Form form) {
        Service service = career.service();
        form.line(header("Kills", "Heads", "Hit rate"));
        content.weapons().stream()
                .sorted(Comparator.comparingLong(gun -> -service.gun(gun.id()).kills()))
                .forEach(gun -> form.line(gun(gun, service.gun(gun.id())).beside(challengesOf(gun))));
    }

    public void maps(Form form, List<String> named) {
        places(form, named, career.service().maps(), CareerText::map);
    }

    public void modes(Form form) {
        List<String> ids = content.modes().stream().map(ModeType::id).toList();
        places(form, ids, career.service().modes(), id -> CareerText.mode(id, content));
    }

    public void medals(Form form) {
        List<Widget> tiles = new ArrayList<>();
        for (Medal medal : Medal.ALL) {
            long count = career.service().medals().getOrDefault(Service.keyOf(medal), 0L);
            tiles.add(tile(medal.title(), CareerText.count(count)));
        }
        while (tiles.size() % 3 != 0) {
            tiles.add(Caption.heading(""));
        }
        for (int i = 0; i < tiles.size(); i += 3) {
            form.line(tiles.get(i), tiles.get(i + 1), tiles.get(i + 2));
        }
    }

    /** A challenge for each gun shows the gun that has got furthest. */
    public void challenges(Form form) {
        for (Challenge challenge : Challenge.ALL) {
            int furthest = content.weapons().stream()
                    .mapToInt(gun -> challenge.reached(career, gun.id()))
                    .max()
                    .orElse(0);
            long guns = content.weapons().stream()
                    .filter(gun -> challenge.isMet(career, gun.id()))
                    .count();
            String earned =
                    challenge.isPerGun() ? guns + " of " + content.weapons().size() + " guns" : "Earned";
            String name = challenge.reward().name();
            form.line(
                    new Card(name, ChallengeRow.HEIGHT, new ChallengeRow(challenge, furthest, earned, false), () -> {})
                            .help(challenge.text() + ", to earn this camouflage for "
                                    + (challenge.isPerGun() ? "that gun" : "every gun")
                                    + ".\n\nPut it on under Loadout, Edit. It changes only how a gun looks."));
        }
    }

    private static Widget tile(String label, String value) {
        Card.Face face = (canvas, left, right, y) -> {
            canvas.text(value, Fonts.LARGE, left, y - 9, LEFT, UiColours.TEXT, right - left + 12);
            canvas.text(label, Fonts.CAPTION, left, y + 17, LEFT, UiColours.FAINT, right - left + 12);
        };
        return new Card(label, TILE_HEIGHT, face, () -> {});
    }

    private Widget best(PersonalBest.Kind kind) {
        Optional<PersonalBest> best = career.service().best(kind);
        String title = CareerText.title(kind);
        String value = best.map(CareerText::value).orElse("–");
        String where = best.map(set -> CareerText.place(set.match(), content) + ", "
                        + set.match().date())
                .orElse("");
        Card.Face face = (canvas, left, right, y) -> {
            canvas.text(title, Fonts.BODY, left, y, LEFT, UiColours.TEXT);
            canvas.text(where, Fonts.SMALL, left + 140, y, LEFT, UiColours.FAINT, right - left - 140 - COLUMN);
            canvas.text(value, Fonts.FIGURE, right, y, RIGHT, best.isPresent() ? UiColours.SUN : UiColours.FAINT);
        };
        return new Card(title, ROW_HEIGHT - 6, face, () -> {});
    }

    private Widget gun(Weapon gun, Figures use) {
        Stencil outline = outlines.of(gun);
        List<String> cells = List.of(
                CareerText.count(use.kills()),
                CareerText.count(use.headshots()),
                CareerText.share(use.hits(), use.shots()));
        int colour = use.shots() > 0 ? UiColours.TEXT : UiColours.FAINT;
        Card.Face face = (canvas, left, right, y) -> {
            canvas.icon(outline, left + OUTLINE_ROOM / 2 - 8, y, 22, colour);
            float room = right - left - OUTLINE_ROOM - cells.size() * COLUMN + 24;
            canvas.text(gun.name(), Fonts.NAME, left + OUTLINE_ROOM, y, LEFT, colour, room);
            drawCells(canvas, cells, Fonts.NAME, right, y, colour);
        };
        return new Card(gun.name(), ROW_HEIGHT, face, () -> {});
    }

    private Aside challengesOf(Weapon gun) {
        List<ChallengeRow> rows = Challenge.ALL.stream()
                .filter(Challenge::isPerGun)
                .map(challenge -> new ChallengeRow(challenge, challenge.reached(career, gun.id()), "Earned", false))
                .toList();
        Stencil outline = outlines.of(gun);
        return (canvas, x, y, width) -> {
            canvas.text(gun.name(), Fonts.HEADING, x, y + 12, LEFT, UiColours.TEXT, width);
            UiElements.panel(canvas, x, y + 36, width, 124 + rows.size() * ChallengeRow.HEIGHT);
            canvas.icon(outline, x + width / 2, y + 96, 60, UiColours.SOFT);
            for (int i = 0; i < rows.size(); i++) {
                rows.get(i).draw(canvas, x + 14, x + width - 14, y + 150 + (i + 0.5f) * ChallengeRow.HEIGHT);
            }
        };
    }

    /** Lists those that the game has, and any others that were played, the most played first. */
    private static void places(Form form, List<String> known, Map<String, Figures> played, UnaryOperator<String> name) {
        long longest =
                played.values().stream().mapToLong(Figures::seconds).max().orElse(0);
        form.line(header("Matches", "Won", "Kills", "K/D"));
        Stream.concat(known.stream(), played.keySet().stream())
                .distinct()
                .sorted(Comparator.comparingLong(
                        key -> -played.getOrDefault(key, Figures.NONE).seconds()))
                .forEach(key -> form.line(place(name.apply(key), played.getOrDefault(key, Figures.NONE), longest)));
    }

    private static Widget place(String name, Figures figures, long longest) {
        List<String> cells = List.of(
                CareerText.count(figures.matches()),
                CareerText.share(figures.wins(), figures.wins() + figures.losses()),
                CareerText.count(figures.kills()),
                CareerText.ratio(figures));
        int colour = figures.seconds() > 0 ? UiColours.TEXT : UiColours.FAINT;
        float share = (float) figures.seconds() / Math.max(1, longest);
        Card.Face face = (canvas, left, right, y) -> {
            float room = right - left - cells.size() * COLUMN;
            canvas.text(name, Fonts.NAME, left, y - 4, LEFT, colour, room);
            UiElements.bar(canvas, left, y + 10, room, 2, share, UiColours.SUN);
            drawCells(canvas, cells, Fonts.NAME, right, y, colour);
        };
        return new Card(name, ROW_HEIGHT, face, () -> {});
    }

    private static Widget header(String... titles) {
        List<String> cells = List.of(titles);
        return new Widget("") {
            {
                height = 22;
            }

            @Override
            protected boolean focusable() {
                return false;
            }

            @Override
            protected void draw(Canvas canvas, boolean focused) {
                drawCells(canvas, cells, Fonts.CAPTION, valueRight(), middle(), UiColours.FAINT);
            }
        };
    }

    private static void drawCells(
            Canvas canvas, List<String> cells, TextStyle style, float right, float y, int colour) {
        for (int i = 0; i < cells.size(); i++) {
            canvas.text(cells.get(i), style, right - (cells.size() - 1 - i) * COLUMN, y, RIGHT, colour, COLUMN + 4);
        }
    }
}
