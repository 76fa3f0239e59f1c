package sirocco.net.lobby;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.Participant;
import sirocco.core.session.Vote;

/** A room's one vote at a time, of whatever kind: it takes the ballots, closes, and shows the result for a moment. */
public final class BallotBox {
    private final RoomNumbers.VoteTimes times = RoomNumbers.builtIn().voting();
    private final Xoshiro dice;
    private @Nullable Vote vote;

    /** @param dice break ties */
    public BallotBox(Xoshiro dice) {
        this.dice = dice;
    }

    public @Nullable Vote vote() {
        return vote;
    }

    /** Goes on with another room's vote, or with null drops this one. */
    public void replaceWith(@Nullable Vote other) {
        vote = other;
    }

    /** Opens a question of yes or no. Whoever calls it has voted yes. */
    public void call(Vote.Kind kind, Participant caller, int target, String subject, List<Integer> voters, int tick) {
        int until = tick + times.calledTicks();
        vote = new Vote(kind, caller.name(), target, List.of(subject), blank(voters), tick, until, Vote.NO_CHOICE);
        cast(caller.id(), Vote.YES, tick);
    }

    /** Opens the vote on the next match. The last of the maps is the present one. */
    public void offer(List<String> maps, List<Integer> voters, int tick) {
        int until = tick + times.nextTicks();
        vote = new Vote(Vote.Kind.NEXT, "", Config.NOBODY, maps, blank(voters), tick, until, Vote.NO_CHOICE);
    }

    /** A ballot can be changed until the vote closes. One from somebody who has no vote is ignored. */
    public void cast(int voter, int choice, int tick) {
        Vote open = vote;
        if (open == null || open.decided() || choice < 0 || choice >= open.choices()) {
            return;
        }
        Vote marked = open.withBallots(open.ballots().stream()
                .map(ballot -> ballot.voter() == voter ? new Vote.Ballot(voter, choice) : ballot)
                .toList());
        boolean everyone = marked.count(Vote.NO_CHOICE) == 0;
        vote = everyone ? marked.closingAt(Math.min(marked.until(), tick + times.lastCallTicks())) : marked;
    }

    /** Somebody has left. Whoever gets their id next must inherit neither their ballot nor a vote against them. */
    public void forget(int id) {
        Vote open = vote;
        if (open != null && !open.decided()) {
            vote = open.target() == id
                    ? null
                    : open.withBallots(open.ballots().stream()
                            .filter(ballot -> ballot.voter() != id)
                            .toList());
        }
    }

    /**
     * Returns the vote on the one tick that decides it. The result on the next match stays up until that begins.
     *
     * @param planned the map that wins if nobody votes on the next match. If it is not on offer, the rematch does
     */
    public @Nullable Vote count(int tick, @Nullable String planned) {
        Vote open = vote;
        if (open == null) {
            return null;
        }
        if (open.decided()) {
            vote = tick < open.until() || open.kind() == Vote.Kind.NEXT ? open : null;
            return null;
        }
        int winner = open.kind() == Vote.Kind.NEXT ? favourite(open, tick, planned) : verdict(open, tick);
        if (winner == Vote.NO_CHOICE) {
            return null;
        }
        vote = open.wonBy(winner, tick, tick + times.resultTicks());
        return vote;
    }

    /** It is decided as soon as those who have yet to vote cannot change it. */
    private static int verdict(Vote open, int tick) {
        if (open.count(Vote.YES) >= open.majority()) {
            return Vote.YES;
        }
        boolean hopeless = open.ballots().size() - open.count(Vote.NO) < open.majority();
        return hopeless || tick >= open.until() ? Vote.NO : Vote.NO_CHOICE;
    }

    /** Ties are broken at random. */
    private int favourite(Vote open, int tick, @Nullable String planned) {
        if (tick < open.until()) {
            return Vote.NO_CHOICE;
        }
        int most = IntStream.range(0, open.choices()).map(open::count).max().orElseThrow();
        if (most == 0) {
            return open.subjects().get(0).equals(planned) ? 0 : open.choices() - 1;
        }
        int[] leaders = IntStream.range(0, open.choices())
                .filter(choice -> open.count(choice) == most)
                .toArray();
        return leaders[dice.nextInt(0, leaders.length - 1)];
    }

    private static List<Vote.Ballot> blank(List<Integer> voters) {
        return voters.stream().map(id -> new Vote.Ballot(id, Vote.NO_CHOICE)).toList();
    }
}
