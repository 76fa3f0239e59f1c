package sirocco.net.server;

import sirocco.core.input.Input;
import sirocco.net.match.Rejection;
import sirocco.net.protocol.InputPacket;
import sirocco.net.protocol.Message;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.Inbox;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** Reads what the members of a room send, and lets into the match only what a keyboard and an honest clock can give. */
final class InputValidator implements Inbox.Handler<Connection> {
    private final Room room;
    private final RoomMembers people;
    private final MemberRequests requests;
    private final BitReader in = new BitReader();
    private final InputPacket packet = new InputPacket();

    InputValidator(Room room, RoomMembers people, MemberRequests requests) {
        this.room = room;
        this.people = people;
        this.requests = requests;
    }

    @Override
    public void handle(Connection connection, long arrival, byte[] data, int offset, int length) {
        Member member = connection.member;
        if (member == null) {
            return;
        }
        people.heard(member, arrival);
        try {
            switch (connection.link.open(in, arrival, data, offset, length)) {
                case INPUTS -> readInputs(member, arrival);
                case FRAGMENT -> readMessages(member, connection, arrival);
                case RECEIPT -> connection.channel.readReceipt(in);
                case BYE -> people.remove(member, "left");
                case KEEPALIVE -> {}
                case TICKS, PINGS -> throw new Malformed("only a server sends that");
            }
        } catch (Malformed e) {
            reject(member, Rejection.Reason.MALFORMED);
        }
    }

    private void readMessages(Member member, Connection connection, long arrival) {
        connection.channel.readFragment(in);
        for (Message next = connection.channel.next(); next != null; next = connection.channel.next()) {
            RunningMatch match = room.match();
            if (next instanceof Message.Order order) {
                requests.carryOut(member, order.request(), arrival);
            } else if (next instanceof Message.Picture picture) {
                if (match != null && picture.epoch() == match.epoch()) {
                    connection.pictured |= picture.ready();
                    member.loading = !picture.ready() && (member.loading || !connection.pictured);
                }
            } else if (!(next instanceof Message.Desync desync)) {
                reject(member, Rejection.Reason.MALFORMED);
            } else if (match != null && desync.epoch() == match.epoch()) {
                member.feed.desynced(desync.tick());
            }
        }
    }

    private void readInputs(Member member, long arrival) {
        packet.read(in);
        RunningMatch match = room.match();
        if (match == null || packet.epoch != match.epoch()) {
            return;
        }
        if (member.connection.link.openedNewest()) {
            member.feed.acknowledge(packet, match.sealed(), member.connection.channel.idle());
        }
        if (packet.count == 0) {
            return;
        }
        double ahead = (double) packet.first + packet.count - 1 - match.position(arrival);
        if (packet.id != member.id || !member.plays()) {
            reject(member, Rejection.Reason.OTHER_PLAYER);
        } else if (!allValid()) {
            reject(member, Rejection.Reason.OUT_OF_RANGE);
        } else if (ahead <= Timing.MAX_INPUT_LEAD) {
            accept(member, ahead);
        } else if (!match.inGrace()) {
            reject(member, Rejection.Reason.TOO_FAST);
        }
    }

    private boolean allValid() {
        for (int i = 0; i < packet.count; i++) {
            if (!Input.valid(packet.inputs[i])) {
                return false;
            }
        }
        return packet.first > 0;
    }

    private void accept(Member member, double ticksAhead) {
        for (int i = 0; i < packet.count; i++) {
            member.inputs.offer(packet.first + i, packet.inputs[i]);
        }
        member.lag.measure(member.connection.link, ticksAhead);
        if (member.connection.link.openedNewest() && !member.lag.claim(packet.viewLag)) {
            reject(member, Rejection.Reason.FALSE_LAG);
        }
    }

    private void reject(Member member, Rejection.Reason reason) {
        RunningMatch match = room.match();
        if (match != null) {
            match.rejections().count(member, reason, 1);
        }
    }
}
