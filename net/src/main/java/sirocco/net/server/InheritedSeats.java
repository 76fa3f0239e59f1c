package sirocco.net.server;

import sirocco.core.loop.Clock;
import sirocco.net.protocol.Succession;
import sirocco.net.protocol.Takeover;

/** Seats the last host's people in a room that is taken over, before any of them has come. */
final class InheritedSeats {
    private InheritedSeats() {}

    static void fill(Room room, Takeover takeover, Clock clock) {
        RoomMembers people = room.people();
        for (Succession.Holder holder : takeover.succession().seats()) {
            boolean host = holder.id() == takeover.id();
            Connection awaited = Connection.awaiting(holder, host, room, clock);
            Member member = new Member(holder.id(), holder.name(), holder.seat(), awaited, clock.nanos());
            member.present = host || holder.guest();
            member.willing = holder.willing();
            member.benched = holder.benched();
            people.add(member);
            room.flow().arrived(member);
            if (holder.host() && !host && takeover.hostLeft()) {
                people.remove(member, "left");
            }
        }
    }
}
