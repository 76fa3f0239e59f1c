package sirocco.ui.lobby;

import static sirocco.core.overlay.Canvas.LEFT;
import static sirocco.core.overlay.Canvas.RIGHT;

import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Vote;
import sirocco.ui.input.Bindings;
import sirocco.ui.maps.MapChoice;
import sirocco.ui.maps.MapLibrary;
import sirocco.ui.settings.Action;
import sirocco.ui.style.Fonts;
import sirocco.ui.style.Icons;
import sirocco.ui.style.Labels;
import sirocco.ui.style.UiColours;
import sirocco.ui.style.UiElements;

/** A player's vote, at the left of the picture: the question, the count, the keys and the time that is left. */
public final class VoteCard {
    private static final float LEFT_EDGE = 28;
    private static final float TOP = 236;
    private static final float WIDTH = 272;
    private static final float HEIGHT = 104;
    private static final float PADDING = 14;
    private static final float PIP_GAP = 3;

    private final MapLibrary maps;
    private final Bindings bindings;
    private final StringBuilder text = new StringBuilder();
    private @Nullable Vote worded;
    private String question = "";

    VoteCard(MapLibrary maps, Bindings bindings) {
        this.maps = maps;
        this.bindings = bindings;
    }

    public static String question(Vote vote, MapLibrary maps) {
        String subject = vote.subjects().get(0);
        if (vote.kind() == Vote.Kind.KICK) {
            return "Kick " + subject + "?";
        }
        return "Go to " + (maps.shared(subject) instanceof MapChoice.NewTowns ? "a new town" : maps.titleOf(subject))
                + "?";
    }

    /** Whether it is an open question of yes or no, on which this person has a vote. */
    public static boolean asks(Vote vote, int id) {
        return vote.kind() != Vote.Kind.NEXT && !vote.decided() && vote.ballotOf(id) != null;
    }

    @SuppressWarnings("ReferenceEquality") // Each message brings a new one.
    void draw(Canvas canvas, Vote vote, int id, int tick) {
        if (vote != worded) {
            worded = vote;
            question = question(vote, maps);
        }
        int accent = !vote.decided() ? UiColours.SUN : vote.winner() == Vote.YES ? UiColours.GO : UiColours.ALARM;
        float left = LEFT_EDGE + PADDING;
        float room = WIDTH - 2 * PADDING;
        UiElements.panel(canvas, LEFT_EDGE, TOP, WIDTH, HEIGHT);
        if (vote.decided()) {
            canvas.text(
                    vote.winner() == Vote.YES ? "Vote passed" : "Vote failed",
                    Fonts.CAPTION,
                    left,
                    TOP + 18,
                    LEFT,
                    accent);
        } else {
            canvas.text(
                    Labels.fresh(text).append(vote.caller()).append(" calls a vote"),
                    Fonts.SMALL,
                    left,
                    TOP + 18,
                    LEFT,
                    accent,
                    room - 30);
            canvas.text(
                    Labels.fresh(text).append(Labels.seconds(vote.until() - tick)),
                    Fonts.NAME,
                    left + room,
                    TOP + 18,
                    RIGHT,
                    UiColours.SOFT);
        }
        canvas.text(question, Fonts.FIGURE, left, TOP + 41, LEFT, UiColours.TEXT, room);
        drawBallots(canvas, vote, left, TOP + 60, room);
        drawChoice(canvas, vote, id, Vote.YES, left, LEFT);
        drawChoice(canvas, vote, id, Vote.NO, left + room, RIGHT);
        float share = vote.decided() ? 1 : UiElements.ramp(vote.until(), vote.since(), tick);
        canvas.box(LEFT_EDGE, TOP, WIDTH * share, 2, accent);
    }

    /** A pip for each voter: those for from the left, those against from the right. */
    private static void drawBallots(Canvas canvas, Vote vote, float x, float y, float width) {
        int voters = vote.ballots().size();
        float step = (width + PIP_GAP) / Math.max(1, voters);
        for (int i = 0; i < voters; i++) {
            boolean against = i >= voters - vote.count(Vote.NO);
            int colour = i < vote.count(Vote.YES) ? UiColours.GO : against ? UiColours.ALARM : UiColours.RULE;
            canvas.box(x + i * step, y, step - PIP_GAP, 5, colour);
        }
    }

    private void drawChoice(Canvas canvas, Vote vote, int id, int choice, float edge, float align) {
        Vote.Ballot own = vote.ballotOf(id);
        float y = TOP + 84;
        float inward = choice == Vote.YES ? 1 : -1;
        float x = edge;
        if (asks(vote, id)) {
            String key = bindings.hint(choice == Vote.YES ? Action.VOTE_YES : Action.VOTE_NO);
            x += inward * (UiElements.key(canvas, key, x, y, align) + 7);
        }
        Labels.fresh(text).append(choice == Vote.YES ? "Yes  " : "No  ").append(vote.count(choice));
        boolean chosen = own != null && own.choice() == choice;
        int ink = !chosen ? UiColours.SOFT : choice == Vote.YES ? UiColours.GO : UiColours.ALARM;
        x += inward * (canvas.text(text, Fonts.CAPTION, x, y, align, ink) + 12);
        if (chosen) {
            canvas.icon(Icons.TICK, x, y, 11, ink);
        }
    }
}
