package sirocco.net.server;

import java.util.List;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.session.ChatLine;
import sirocco.net.protocol.Refusals;

/**
 * Holds a room to the number of people that its mode has seats for. Anyone past that watches and is told why, and plays
 * again in the first match that has a seat for them.
 */
final class SeatLimit {
    private final RoomMembers people;
    private volatile int seats = Config.MAX_PLAYERS;
    private String mode = "";

    SeatLimit(RoomMembers people) {
        this.people = people;
    }

    /** Any thread may ask. */
    int count() {
        return seats;
    }

    /** Whether a newcomer who wants to play must watch. */
    boolean reached() {
        return seats < Config.MAX_PLAYERS && people.players() >= seats;
    }

    /** Marks a member who wanted to play and was given a spectator's id. */
    void bench(Member member) {
        member.benched = true;
        member.tell(ChatLine.warning(mode + " has " + seats
                + " seats and all are taken, so you are watching. You will play in the next match that has one free."));
    }

    /** Seats the members for a match that is about to open. The host and those who came first play. */
    void fitTo(ModeType entry) {
        mode = entry.name();
        fitTo(entry.seats());
    }

    /** In a lobby everyone has a place, since the mode may yet change. */
    void lift() {
        fitTo(Config.MAX_PLAYERS);
    }

    private void fitTo(int count) {
        seats = count;
        List<Member> members = people.members();
        for (int i = members.size() - 1; i >= 0 && people.players() > seats; i--) {
            Member member = members.get(i);
            if (member.plays() && !member.host) {
                sendToWatch(member);
            }
        }
        for (Member member : members) {
            if (member.benched && people.players() < seats) {
                member.benched = false;
                people.renumber(member, people.freeId(0));
            }
        }
    }

    private void sendToWatch(Member member) {
        if (people.spectators() < Config.MAX_SPECTATORS) {
            people.renumber(member, people.freeId(Config.MAX_PLAYERS));
            bench(member);
        } else {
            member.connection.dismiss(Refusals.FULL);
            people.remove(member, "found no seat");
        }
    }
}
