package sirocco.net.server;

import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.match.ShopTerms;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.core.state.PlayerRow;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Refusals;
import sirocco.net.sealing.TickSealer;

/** Carries out what the members of a room ask for, as far as each of them may. */
final class MemberRequests {
    private final Server server;
    private final Room room;
    private final RoomMembers people;

    MemberRequests(Server server, Room room, RoomMembers people) {
        this.server = server;
        this.room = room;
        this.people = people;
    }

    void carryOut(Member member, Request request, long now) {
        if (request instanceof Request.Equip equip) {
            member.loadout = equip.loadout();
        } else if (request instanceof Request.Ping ping) {
            ping(member, ping, now);
        } else if (request instanceof Request.Volunteer offer) {
            member.willing = offer.willing();
        } else if (!member.host && !member.requests.take(now)) {
            warnOfFlood(member);
        } else if (request instanceof Request.Say say) {
            say(member, say);
        } else if (request instanceof Request.Buy buy) {
            buy(member, buy.ware());
        } else if (request instanceof Request.SwitchTeam) {
            switchTeam(member, now);
        } else if (request instanceof Request.Ready mark) {
            room.flow().mark(member, mark.ready());
        } else if (request instanceof Request.CallKickVote call) {
            room.flow().votes().callKick(member, call.id());
        } else if (request instanceof Request.CallMapVote call) {
            room.flow().votes().callMap(member, call.map());
        } else if (request instanceof Request.CastVote ballot) {
            room.flow().votes().cast(member, ballot.choice());
        } else if (!member.host) {
            member.tell(ChatLine.warning("Only the host can do that."));
        } else if (request instanceof Request.Kick kick) {
            people.find(other -> other.id == kick.id() && !other.host).ifPresent(other -> kick(other, kick.ban()));
        } else if (request instanceof Request.Mute mute) {
            people.find(other -> other.id == mute.id() && !other.host)
                    .ifPresent(other -> room.moderation().mute(other, mute.muted()));
        } else if (request instanceof Request.ChangeRules change) {
            room.flow().carryOut(change);
        }
    }

    private static void warnOfFlood(Member member) {
        if (member.connection.channel.idle()) {
            member.tell(ChatLine.warning("You are sending too fast. Wait a moment, and try again."));
        }
    }

    private void say(Member speaker, Request.Say say) {
        if (!speaker.host && server.houseRules().mutes(speaker.token)) {
            speaker.tell(ChatLine.warning("You are muted, so nobody heard that."));
        } else if (!say.text().isEmpty()) {
            ChatLine.Kind kind = say.teamOnly() ? ChatLine.Kind.TEAM : ChatLine.Kind.ALL;
            ChatLine line = new ChatLine(kind, speaker.name, speaker.plays() ? speaker.id : Config.NOBODY, say.text());
            people.tell(member -> !say.teamOnly() || sideOf(member) == sideOf(speaker), new Message.Chat(line));
        }
    }

    /** A player's team. The spectators are a side of their own, and so is a player who has no team yet. */
    private int sideOf(Member member) {
        RunningMatch match = room.match();
        if (!member.plays()) {
            return -1;
        }
        if (room.flow().inLobby()) {
            return room.flow().teamOf(member);
        }
        PlayerRow player = match == null ? null : match.sealer().state().player(member.id);
        return player != null && player.present() ? player.team() : Participant.IDS + member.id;
    }

    /** Pings past the limit are dropped without a word, since tapping the key is no fault. */
    private void ping(Member member, Request.Ping ping, long now) {
        RunningMatch match = room.match();
        if (match != null && member.plays() && ping.kind().isSentByPeople() && member.pings.take(now)) {
            match.sealer().seating().add(new Command.Ping(member.id, ping.kind(), ping.yaw(), ping.pitch()));
        }
    }

    /** Only a purchase that may be made is sealed. The rules ask again, since two may be sealed into one tick. */
    private void buy(Member member, int ware) {
        RunningMatch match = room.match();
        if (match == null || !member.plays()) {
            return;
        }
        TickSealer sealer = match.sealer();
        ShopTerms terms = ShopTerms.of(
                sealer.lockstep().simulation().setup(),
                sealer.state(),
                sealer.state().player(member.id),
                ware);
        if (terms == ShopTerms.FOR_SALE) {
            sealer.seating().add(new Command.Buy(member.id, ware));
        } else {
            member.tell(ChatLine.warning(terms.reason));
        }
    }

    private void switchTeam(Member member, long now) {
        RunningMatch match = room.match();
        if (match == null || !member.plays()) {
            room.flow().switchTeam(member);
            return;
        }
        if (member.teamSwitches.take(now)) {
            match.sealer().seating().switchTeam(member.id);
        } else {
            member.tell(ChatLine.warning("Wait a few seconds before you switch teams again."));
        }
    }

    private void kick(Member member, boolean ban) {
        if (ban) {
            room.moderation().ban(member);
        } else {
            room.moderation().kick(member, Refusals.KICKED, "was kicked");
        }
    }
}
