package sirocco.net.protocol;

import java.util.List;
import sirocco.core.match.MatchRules;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Lobby;
import sirocco.core.session.Participant;
import sirocco.core.session.Request;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** Something that must arrive, once and in order. A {@link ReliableChannel} carries it. */
public sealed interface Message {
    /**
     * All that a client needs to follow a match from a tick on: when it joins, comes back, falls far behind or desyncs,
     * and when the next match begins. The match is played on the last {@link MapLevel} with the last {@link Data}.
     *
     * @param match differs from one match to the next
     * @param id the client's {@link Participant#id}
     */
    record Start(long match, String serverName, long seed, MatchRules rules, int id, int tick, byte[] checkpoint)
            implements Message {
        /** The low bits of the match, which every tick and input packet carries. */
        public int epoch() {
            return epochOf(match);
        }

        public static int epochOf(long match) {
            return (int) match & 0xff;
        }
    }

    /** The map of the matches that start from here on. Its level is deflated. */
    record MapLevel(String name, byte[] level) implements Message {}

    /** The data files of the matches that start from here on, deflated. */
    record Data(byte[] files) implements Message {}

    /** The people in the match. */
    record Roster(List<Participant> people) implements Message {}

    /**
     * Where the room stands between its matches, and its vote.
     *
     * @param id the client's {@link Participant#id}
     */
    record LobbyState(Lobby lobby, String serverName, int id) implements Message {}

    /** From a client in a window: whether it has a picture of the match, without which its player does not spawn. */
    record Picture(int epoch, boolean ready) implements Message {}

    /**
     * Who takes over from a listen server, and with what. It comes ahead of each {@link Start} and each open lobby.
     *
     * @param id the client's {@link Participant#id}
     */
    record Successors(Succession succession, int id) implements Message {
        public Successors {
            if (succession.holder(id).isEmpty()) {
                throw new Malformed("the list of seats lacks this one");
            }
        }
    }

    /** A line for the chat box. */
    record Chat(ChatLine line) implements Message {}

    /** A tick with so many commands that it does not fit a packet. */
    record LargeTick(int epoch, int number, byte[] coded) implements Message {}

    /** From a client: its state after this tick has another hash than the server's. */
    record Desync(int epoch, int tick) implements Message {}

    /** The server's state after the tick of a desync, deflated, or no bytes if it is gone. */
    record Evidence(int epoch, int tick, byte[] state) implements Message {}

    /** From a client: one of the requests that {@link #travels}. */
    record Order(Request request) implements Message {
        public static boolean travels(Request request) {
            return request instanceof Request.Say
                    || request instanceof Request.Equip
                    || request instanceof Request.Volunteer
                    || request instanceof Request.Ping
                    || request instanceof Request.SwitchTeam
                    || request instanceof Request.Ready
                    || request instanceof Request.CallKickVote
                    || request instanceof Request.CallMapVote
                    || request instanceof Request.CastVote
                    || request instanceof Request.Buy
                    || request instanceof Request.Kick
                    || request instanceof Request.Mute
                    || request instanceof Request.ChangeRules;
        }
    }

    static Message read(BitReader in) {
        return Messages.read(in);
    }

    default byte[] toBytes() {
        return Messages.write(this);
    }
}
