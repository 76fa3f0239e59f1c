package sirocco.net.server;

import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.net.admin.Ban;
import sirocco.net.admin.HouseRules;
import sirocco.net.protocol.Refusals;

/** Kicks, bans and mutes a room's members, for a host, an admin or a vote. Only the room's thread uses it. */
final class Moderation {
    private final Server server;
    private final RoomMembers people;

    Moderation(Server server, RoomMembers people) {
        this.server = server;
        this.people = people;
    }

    /** Sends a member away with a reason, and tells the others how they went: "was kicked". */
    void kick(Member member, Ending reason, String how) {
        member.connection.link.sayBye(reason);
        people.remove(member, how);
    }

    Ban ban(Member member) {
        Ban ban = new Ban(member.name, member.connection.link.peer().getAddress(), HouseRules.markOf(member.token));
        server.admission().change(rules -> rules.banning(ban));
        kick(member, Refusals.BANNED, "was banned");
        return ban;
    }

    void mute(Member member, boolean silent) {
        if (server.houseRules().mutes(member.token) != silent) {
            server.admission().change(rules -> rules.muting(member.token, silent));
            member.tell(ChatLine.notice(silent ? "You were muted" : "You can chat again"));
            people.announce(member, silent ? "was muted" : "can chat again");
        }
    }
}
