package sirocco.core.session;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A vote of a room's players. Its times are ticks of the running match.
 *
 * @param caller the name of whoever called it, or empty
 * @param target the {@link Participant#id} of the one to be kicked, or nobody
 * @param subjects the name of that person, or the map; for the next match each map on offer, and last the present one
 * @param ballots one for everyone who may vote
 * @param since when it opened, or once it is decided when that was
 * @param until when it closes, or once it is decided when the result is taken down
 * @param winner the choice that won, or {@link #NO_CHOICE} while it is open
 */
public record Vote(
        Kind kind,
        String caller,
        int target,
        List<String> subjects,
        List<Ballot> ballots,
        int since,
        int until,
        int winner) {
    public static final int NO_CHOICE = -1;
    public static final int YES = 0;
    public static final int NO = 1;

    /** Three maps and a rematch. */
    public static final int MAX_CHOICES = 4;

    /** What is voted on. Their order is part of the wire format. */
    public enum Kind {
        /** Whether to remove a player. */
        KICK,
        /** Whether to end the match for one on another map. */
        MAP,
        /** Where the next match is played. The room calls this one itself, as a match ends. */
        NEXT
    }

    /** @param voter a {@link Participant#id} */
    public record Ballot(int voter, int choice) {}

    public int choices() {
        return kind == Kind.NEXT ? subjects.size() : 2;
    }

    public boolean decided() {
        return winner != NO_CHOICE;
    }

    public boolean isRematch(int choice) {
        return kind == Kind.NEXT && choice == subjects.size() - 1;
    }

    public int count(int choice) {
        int count = 0;
        for (int i = 0; i < ballots.size(); i++) {
            count += ballots.get(i).choice() == choice ? 1 : 0;
        }
        return count;
    }

    /** The votes that carry a yes: those of more than half of all who may vote. */
    public int majority() {
        return Math.max(ballots.size() / 2 + 1, kind == Kind.KICK ? 2 : 1);
    }

    /** Null for somebody who has no vote. */
    public @Nullable Ballot ballotOf(int voter) {
        for (int i = 0; i < ballots.size(); i++) {
            if (ballots.get(i).voter() == voter) {
                return ballots.get(i);
            }
        }
        return null;
    }

    public Vote withBallots(List<Ballot> others) {
        return new Vote(kind, caller, target, subjects, others, since, until, winner);
    }

    public Vote closingAt(int tick) {
        return new Vote(kind, caller, target, subjects, ballots, since, tick, winner);
    }

    public Vote wonBy(int choice, int tick, int shownUntil) {
        return new Vote(kind, caller, target, subjects, ballots, tick, shownUntil, choice);
    }
}
