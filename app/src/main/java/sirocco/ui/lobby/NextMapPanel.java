package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.CENTRE;
import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;
import static sirocco.core.overlay.Canvas.faded;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapFacts;
import sirocco.ui.maps.MapLibrary;
import sirocco.ui.maps.PlanPicture;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Labels;
import sirocco.ui.style.TownPlan;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** The vote on the next match, at the right of the end screen: a card for each map with its drawing, and a rematch. */
final class NextMapPanel {
    static final int NO_CARD = -1;

    private static final float WIDTH = 250;
    private static final float MARGIN = 28;
    private static final float TOP = 110;
    private static final float FOOT = 190;
    private static final float HEAD = 32;
    private static final float GAP = 4;
    private static final float TALLEST_CARD = 88;
    private static final float LOBBY_HEIGHT = 26;

    private final MapLibrary maps;
    private final Supplier<@Nullable TownPlan> present;
    private final PlanPicture picture = new PlanPicture();
    private final StringBuilder text = new StringBuilder();
    private final List<Offer> offers = new ArrayList<>();
    private List<String> subjects = List.of();

    private double seconds;

    // Where it was last drawn.
    private float scale = 1;
    private float left;
    private float step = 1;

    /** A map on offer. Its drawing comes when the background has made it. */
    private static final class Offer {
        final @Nullable MapChoice map;
        final String title;
        final String key;

        @Nullable
        TownPlan plan;

        Offer(@Nullable MapChoice map, String title, int place) {
            this.map = map;
            this.title = title;
            this.key = String.valueOf(place + 1);
        }
    }

    NextMapPanel(MapLibrary maps, Supplier<@Nullable TownPlan> present) {
        this.maps = maps;
        this.present = present;
    }

    /** Has the maps drawn, one after another. */
    void follow(Vote vote, float dt) {
        if (!vote.subjects().equals(subjects)) {
            subjects = vote.subjects();
            offers.clear();
            subjects.forEach(name -> offers.add(new Offer(maps.shared(name), maps.titleOf(name), offers.size())));
        }
        offers.get(offers.size() - 1).plan = present.get();
        for (int i = 0; i < offers.size() - 1; i++) {
            Offer offer = offers.get(i);
            if (offer.plan == null && offer.map != null) {
                offer.plan = maps.drawing(offer.map);
                break;
            }
        }
        seconds += dt;
        maps.update(dt);
    }

    /** The card at a spot in pixels. The host's way to the lobby comes after the last. */
    int cardAt(float x, float y) {
        float down = y / scale - TOP - HEAD;
        boolean inside = x / scale >= left && x / scale < left + WIDTH && down >= 0;
        return inside && down < offers.size() * step + LOBBY_HEIGHT ? (int) (down / step) : NO_CARD;
    }

    void draw(Canvas canvas, Vote vote, Status status, int tick, int focus) {
        boolean host = status.kind == Status.Kind.HOST;
        scale = canvas.scale();
        left = canvas.width() - MARGIN - WIDTH;
        step = Math.min(
                TALLEST_CARD,
                (int) (canvas.height() - TOP - FOOT - HEAD - (host ? LOBBY_HEIGHT : 0)) / (float) Vote.MAX_CHOICES);
        drawHead(canvas, vote, tick);
        Vote.Ballot own = vote.ballotOf(status.id);
        for (int i = 0; i < Math.min(offers.size(), vote.choices()); i++) {
            canvas.opacity(vote.decided() && vote.winner() != i ? 0.4f : 1);
            boolean marked = vote.decided() ? vote.winner() == i : own != null && own.choice() == i;
            drawCard(canvas, vote, i, marked, i == focus && !vote.decided());
        }
        canvas.opacity(1);
        if (host) {
            float y = TOP + HEAD + offers.size() * step;
            drawGround(canvas, y, LOBBY_HEIGHT, focus == offers.size());
            UiElements.hint(canvas, "0", "Change it in the lobby", left + 8, y + LOBBY_HEIGHT / 2, LEFT);
        }
    }

    private void drawHead(Canvas canvas, Vote vote, int tick) {
        float y = TOP + (HEAD - GAP) / 2 - 1;
        drawGround(canvas, TOP, HEAD - GAP, false);
        canvas.text(
                vote.decided() ? "Up next" : "Vote for the next map", Fonts.CAPTION, left + 10, y, LEFT, UiColours.SUN);
        if (tick < vote.until()) {
            Labels.fresh(text).append(Labels.seconds(vote.until() - tick));
            canvas.text(text, Fonts.NAME, left + WIDTH - 10, y, RIGHT, UiColours.TEXT);
        } else {
            UiElements.spinner(canvas, left + WIDTH - 16, y, 7, seconds);
        }
        UiElements.bar(
                canvas,
                left,
                TOP + HEAD - GAP - 2,
                WIDTH,
                2,
                UiElements.ramp(vote.until(), vote.since(), tick),
                UiColours.SUN);
    }

    private void drawCard(Canvas canvas, Vote vote, int index, boolean marked, boolean focused) {
        Offer offer = offers.get(index);
        float y = TOP + HEAD + index * step;
        float height = step - GAP;
        drawGround(canvas, y, height, focused);
        canvas.box(left, y, height, height, UiColours.PANEL);
        if (offer.plan != null) {
            picture.draw(canvas, offer.plan, left, y, height, 0);
        } else if (offer.map != null) {
            UiElements.spinner(canvas, left + height / 2, y + height / 2, 9, seconds);
        } else {
            canvas.text("?", Fonts.TITLE, left + height / 2, y + height / 2, CENTRE, UiColours.FAINT);
        }
        float x = left + height + 10;
        float right = left + WIDTH - 10;
        float middle = y + height / 2;
        boolean rematch = vote.isRematch(index);
        MapFacts facts = rematch || offer.map == null ? null : maps.facts(offer.map);
        canvas.text(
                rematch ? "Rematch" : offer.title,
                Fonts.LABEL,
                x,
                middle - 18,
                LEFT,
                marked ? UiColours.SUN : UiColours.TEXT,
                right - x);
        canvas.text(
                rematch ? offer.title : facts == null ? "" : facts.brief(),
                Fonts.SMALL,
                x,
                middle - 1,
                LEFT,
                UiColours.FAINT,
                right - x);
        float bar = x + UiElements.key(canvas, offer.key, x, middle + 18, LEFT) + 8;
        float share = (float) vote.count(index) / Math.max(1, vote.ballots().size());
        UiElements.bar(canvas, bar, middle + 16, right - bar - 22, 4, share, marked ? UiColours.SUN : UiColours.SOFT);
        canvas.text(
                Labels.fresh(text).append(vote.count(index)), Fonts.NAME, right, middle + 18, RIGHT, UiColours.TEXT);
        if (marked) {
            canvas.box(left, y, WIDTH, height, UiColours.SUN).outline(2);
        }
    }

    private void drawGround(Canvas canvas, float y, float height, boolean focused) {
        canvas.box(left, y, WIDTH, height, faded(UiColours.NIGHT, 0.86f));
        if (focused) {
            canvas.box(left, y, WIDTH, height, faded(UiColours.SUN, 0.22f));
        }
    }
}
