package sirocco.ui.lobby;

import java.util.List;
import java.util.function.Supplier;
import org.joml.Vector2f;
import org.jspecify.annotations.Nullable;
import sirocco.core.overlay.Canvas;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.Vote;
import sirocco.core.view.Snapshot;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.core.window.MenuCue;
import sirocco.core.window.Stroke;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.SessionLink;
import sirocco.ui.maps.MapLibrary;
import sirocco.ui.settings.Action;
import sirocco.ui.style.TownPlan;

/** Shows the room's vote over the match, and takes the player's ballot by key, pointer or gamepad. */
public final class VoteOverlay {
    private static final List<Key> DIGITS = List.of(Key.DIGIT_1, Key.DIGIT_2, Key.DIGIT_3, Key.DIGIT_4);

    private final SessionLink link;
    private final Bindings bindings;
    private final VoteCard card;
    private final NextMapPanel panel;
    private final Vector2f pointer = new Vector2f();
    private int focus = NextMapPanel.NO_CARD;

    /** When the vote that was last heard of opened or was decided. */
    private int heardSince = -1;

    /** @param present gives the drawing of the map on show */
    public VoteOverlay(SessionLink link, Bindings bindings, MapLibrary maps, Supplier<@Nullable TownPlan> present) {
        this.link = link;
        this.bindings = bindings;
        card = new VoteCard(maps, bindings);
        panel = new NextMapPanel(maps, present);
    }

    /** Whether the maps are on offer, so that the pointer is free. */
    public boolean offersMaps() {
        Snapshot snapshot = link.snapshot();
        return link.inSession() && link.status().lobby.votesOnNext() && snapshot != null && !snapshot.killCam;
    }

    public void update(float dt) {
        Vote vote = link.status().lobby.vote();
        if (vote != null && vote.since() != heardSince) {
            link.cue(vote.decided() ? MenuCue.CONFIRM : MenuCue.MESSAGE);
        }
        heardSince = vote == null ? -1 : vote.since();
        if (vote != null && vote.kind() == Vote.Kind.NEXT) {
            panel.follow(vote, dt);
        } else {
            focus = NextMapPanel.NO_CARD;
        }
    }

    /** Returns whether the key was meant for the vote. */
    public boolean take(Key key, Stroke stroke) {
        Vote vote = link.status().lobby.vote();
        if (vote != null && offersMaps()) {
            return pick(vote, key, stroke);
        }
        boolean yes = bindings.binds(key, Action.VOTE_YES);
        if (vote == null || !VoteCard.asks(vote, link.status().id) || !(yes || bindings.binds(key, Action.VOTE_NO))) {
            return false;
        }
        cast(yes ? Vote.YES : Vote.NO);
        return true;
    }

    public void follow(Devices devices) {
        if (offersMaps() && !pointer.equals(devices.pointer)) {
            focus = panel.cardAt(devices.pointer.x, devices.pointer.y);
        }
        pointer.set(devices.pointer);
    }

    public void draw(Canvas canvas) {
        Status status = link.status();
        Vote vote = status.lobby.vote();
        if (vote != null && offersMaps()) {
            panel.draw(canvas, vote, status, status.tick, focus);
        } else if (vote != null && vote.kind() != Vote.Kind.NEXT) {
            card.draw(canvas, vote, status.id, status.tick);
        }
    }

    private boolean pick(Vote vote, Key key, Stroke stroke) {
        int cards = vote.choices() + (link.status().kind == Status.Kind.HOST ? 1 : 0);
        int chosen = switch (key) {
            case MOUSE_LEFT -> panel.cardAt(stroke.x, stroke.y);
            case ENTER, NUMPAD_ENTER, PAD_A -> focus;
            case DIGIT_0 -> vote.choices();
            default -> DIGITS.indexOf(key) < vote.choices() ? DIGITS.indexOf(key) : NextMapPanel.NO_CARD;
        };
        if (key == Key.UP || key == Key.PAD_UP) {
            moveTo(Math.max(0, focus - 1));
        } else if (key == Key.DOWN || key == Key.PAD_DOWN) {
            moveTo(Math.min(cards - 1, focus + 1));
        } else if (chosen == NextMapPanel.NO_CARD || chosen >= cards) {
            return false;
        } else if (chosen == vote.choices()) {
            link.request(new Request.OpenLobby());
        } else {
            cast(chosen);
        }
        return true;
    }

    private void moveTo(int next) {
        focus = next;
        link.cue(MenuCue.MOVE);
    }

    private void cast(int choice) {
        link.cue(MenuCue.ADJUST);
        link.request(new Request.CastVote(choice));
    }
}
