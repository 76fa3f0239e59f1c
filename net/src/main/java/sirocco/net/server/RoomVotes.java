package sirocco.net.server;

import java.net.InetAddress;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.random.Xoshiro;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.RoomRules;
import sirocco.core.session.Vote;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.net.lobby.BallotBox;
import sirocco.net.lobby.MapOffers;
import sirocco.net.lobby.RoomNumbers;
import sirocco.net.lobby.VoteLimits;
import sirocco.net.protocol.Refusals;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Timing;
import sirocco.net.rotation.Rotation;

/** Says who may call which vote in a room, and carries out what is decided. Only the room's thread uses it. */
final class RoomVotes {
    private static final Logger LOG = LoggerFactory.getLogger(RoomVotes.class);

    /** With fewer, the caller would be the only one to vote. */
    private static final int LEAST_TO_KICK = 3;

    private final Server server;
    private final Room room;
    private final RoomMembers people;
    private final Rotation rotation;
    private final BallotBox box;
    private final MapOffers offers;
    private final VoteLimits limits = new VoteLimits();

    /** Whether the next match needs no vote: it has had one, or the host has chosen. */
    private boolean nextIsSettled;

    /** Whether the running match is ended because its players voted for another map. */
    private boolean movingOn;

    RoomVotes(Server server, Room room, RoomMembers people, Rotation rotation) {
        this.server = server;
        this.room = room;
        this.people = people;
        this.rotation = rotation;
        Xoshiro dice = new Xoshiro(server.rotation().get(0).seed().orElseGet(SecretKey::randomWord) + room.number());
        box = new BallotBox(dice);
        offers = new MapOffers(dice);
    }

    @Nullable
    Vote vote() {
        return box.vote();
    }

    boolean movingOn() {
        return movingOn;
    }

    /** Why somebody at this address cannot come in, or null. */
    @Nullable
    Ending refusal(InetAddress address) {
        int seconds = limits.secondsToReturn(address, clock());
        return seconds == 0 ? null : Refusals.votedOut(seconds);
    }

    List<Succession.VotedOut> keptOut() {
        return limits.keptOut(clock());
    }

    long keptOutRevision() {
        return limits.keptOutRevision(clock());
    }

    void keepOut(List<Succession.VotedOut> underLastHost) {
        limits.adopt(underLastHost, clock());
    }

    void callKick(Member caller, int id) {
        Member target = people.find(other -> other.id == id).orElse(null);
        if (target == null || target.id == caller.id) {
            caller.tell(ChatLine.warning("Pick another player who is still here."));
        } else if (target.host) {
            caller.tell(ChatLine.warning("The host cannot be voted out."));
        } else if (voters(id).size() < LEAST_TO_KICK - 1) {
            caller.tell(ChatLine.warning("It takes " + LEAST_TO_KICK + " people to vote one of them out."));
        } else {
            call(Vote.Kind.KICK, caller, id, target.name);
        }
    }

    /** A name that is not on the room's list is never loaded, since it could be that of any file. */
    void callMap(Member caller, String map) {
        if (room.flow().rules().maps().contains(map)) {
            call(Vote.Kind.MAP, caller, Config.NOBODY, map);
        } else {
            caller.tell(ChatLine.warning("That map is not on this game's list."));
        }
    }

    void cast(Member voter, int choice) {
        RunningMatch match = room.match();
        if (match != null) {
            box.cast(voter.id, choice, match.sealed());
        }
    }

    void forget(Member member) {
        box.forget(member.id);
    }

    /** The host has chosen the next map. */
    void overrule() {
        nextIsSettled = room.match() != null;
        Vote vote = box.vote();
        box.replaceWith(vote == null || vote.kind() == Vote.Kind.NEXT ? null : vote);
    }

    /** The match has ended. */
    void reset() {
        box.replaceWith(null);
        nextIsSettled = false;
        movingOn = false;
    }

    /** Goes on with the last host's vote. If that has chosen the next match, its map is loaded here too. */
    void resume(@Nullable Vote vote) {
        nextIsSettled = vote != null && vote.kind() == Vote.Kind.NEXT;
        box.replaceWith(vote);
        if (vote != null && nextIsSettled && vote.decided()) {
            room.submit(() -> carryOut(vote));
        }
    }

    void afterTick(RunningMatch match) {
        MatchState state = match.sealer().state();
        if (state.match.is(MatchField.OVER_AT) && !nextIsSettled) {
            offerNext(match.sealer().lockstep().simulation().setup(), state);
        }
        Vote decided = box.vote() == null ? null : box.count(state.tick(), rotation.mapName());
        if (decided != null) {
            carryOut(decided);
        }
    }

    /** Whether a finished match goes on: for the vote, for its result to be read, or for the winner to load. */
    boolean keepsOpen(int tick) {
        Vote vote = box.vote();
        return vote != null
                && vote.kind() == Vote.Kind.NEXT
                && !server.draining()
                && (!vote.decided() || tick < vote.until() || !rotation.isReady());
    }

    private void call(Vote.Kind kind, Member caller, int target, String subject) {
        RunningMatch match = room.match();
        String objection = objection(kind, caller, match);
        if (objection != null || match == null) {
            caller.tell(ChatLine.warning(objection == null ? "Votes are held while a match is played." : objection));
            return;
        }
        limits.called(addressOf(caller), clock());
        box.call(kind, people.describe(caller), target, subject, voters(target), match.sealed());
        LOG.info("Match {}: {} called a vote to {} {}", room.number(), caller.name, verb(kind), subject);
    }

    private @Nullable String objection(Vote.Kind kind, Member caller, @Nullable RunningMatch match) {
        int wait = limits.secondsToCall(addressOf(caller), clock());
        if (!room.flow().rules().votes().contains(kind)) {
            return "That kind of vote is switched off in this game.";
        } else if (!caller.plays()) {
            return "Spectators cannot call a vote.";
        } else if (match != null && match.sealer().state().match.is(MatchField.OVER_AT)) {
            return "This match is over. Call the vote in the next.";
        } else if (box.vote() != null) {
            return "Another vote is under way.";
        }
        return wait > 0 ? "You can call a vote again in " + wait + " s." : null;
    }

    private void offerNext(MatchSetup setup, MatchState state) {
        int opensAfter = setup.content().tuning().flow().endScreenTicks()
                - RoomNumbers.builtIn().voting().nextLeadTicks();
        if (state.tick() - state.match.get(MatchField.OVER_AT) < opensAfter) {
            return;
        }
        nextIsSettled = true;
        RoomRules rules = room.flow().rules();
        List<Integer> voters = voters(Config.NOBODY);
        if (rules.votes().contains(Vote.Kind.NEXT) && !voters.isEmpty() && !server.draining()) {
            List<String> maps = offers.after(setup.map(), rotation.mapName(), rules.maps());
            box.replaceWith(null);
            if (maps.size() > 1) {
                box.offer(maps, voters, state.tick());
            }
        }
    }

    /** A vote may come from the host before, so a map's name in it is never opened as a file. */
    private void carryOut(Vote vote) {
        if (vote.isRematch(vote.winner())) {
            rotation.repeat();
        } else if (vote.kind() == Vote.Kind.NEXT) {
            String map = vote.subjects().get(vote.winner());
            if (!map.equals(rotation.mapName()) && Succession.travels(map)) {
                rotation.playVoted(rotation.options().withMap(map), true);
            }
        } else {
            boolean passed = vote.winner() == Vote.YES;
            String subject = vote.subjects().get(0);
            LOG.info(
                    "Match {}: the vote to {} {} {}",
                    room.number(),
                    verb(vote.kind()),
                    subject,
                    passed ? "passed" : "failed");
            limits.decided(clock());
            if (passed && vote.kind() == Vote.Kind.KICK) {
                people.find(member -> member.id == vote.target()).ifPresent(this::expel);
            } else if (passed && Succession.travels(subject)) {
                rotation.playVoted(room.options().withMap(subject), false);
                rotation.restart();
                movingOn = true;
            }
        }
    }

    private void expel(Member member) {
        limits.votedOut(addressOf(member), clock());
        room.moderation()
                .kick(member, Refusals.votedOut(limits.secondsToReturn(addressOf(member), clock())), "was voted out");
    }

    /** The players who are here now. Whoever comes later has no say. */
    private List<Integer> voters(int except) {
        return people.members().stream()
                .filter(member -> member.plays() && member.present && member.id != except)
                .map(member -> member.id)
                .toList();
    }

    private long clock() {
        return Timing.wholeTicks(server.now());
    }

    private static InetAddress addressOf(Member member) {
        return member.connection.link.peer().getAddress();
    }

    private static String verb(Vote.Kind kind) {
        return kind == Vote.Kind.KICK ? "kick" : "play on";
    }
}
