package sirocco.net.protocol;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.Participant;
import sirocco.net.admin.HouseRules;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Records;

/**
 * What a listen server tells its people so that one of them can take its place. With the match's state, its map and data
 * and the {@link Lobby}, which they hold anyway, it is all that a room needs.
 *
 * @param stage rises each time that a match opens or ends, under any host
 * @param loopback whether the game is open to its host's computer alone
 * @param votedOut who must stay away for a while
 * @param bots how many the running match wants
 * @param nextMap as {@code --map} takes it, or empty if it is a file
 * @param seats in the order in which they would take over
 */
public record Succession(
        Lineage lineage,
        int stage,
        String serverName,
        boolean loopback,
        HouseRules houseRules,
        List<VotedOut> votedOut,
        int bots,
        String nextMap,
        List<Holder> seats) {
    public static final int NO_RANK = -1;

    /** Far above what a game can reach, and far below what could overflow. */
    public static final int MAX_COUNT = 1 << 30;

    private static final Pattern NOT_A_FILE = Pattern.compile("[a-z][a-z_-]*(:[0-9a-z]+){0,2}");

    /**
     * A person and their seat.
     *
     * @param seat its public name, from which its token cannot be had
     * @param address where the host hears them
     * @param present false while the seat is held for them
     * @param willing whether they may become the host
     * @param benched whether they watch only because the mode has no seat for them
     */
    public record Holder(
            int id,
            String name,
            SecretKey seat,
            InetSocketAddress address,
            boolean host,
            boolean present,
            boolean willing,
            boolean benched) {
        public Holder at(InetSocketAddress other) {
            return new Holder(id, name, seat, other, host, present, willing, benched);
        }

        public boolean guest() {
            return present && !host;
        }

        public boolean heir() {
            return guest() && willing;
        }
    }

    /** An address that the players have voted out, and for how much longer. */
    public record VotedOut(InetAddress address, int seconds) {}

    /** Whether a map's name means the same on another computer, and cannot lead it to a folder of its own. */
    public static boolean travels(String map) {
        return map.length() <= MatchSetup.MAX_MAP_LENGTH
                && NOT_A_FILE.matcher(map).matches();
    }

    public Succession withSeats(List<Holder> others) {
        return new Succession(lineage, stage, serverName, loopback, houseRules, votedOut, bots, nextMap, others);
    }

    public Optional<Holder> holder(int id) {
        return seats.stream().filter(holder -> holder.id() == id).findFirst();
    }

    /** Where somebody stands in the line, from zero, or {@link #NO_RANK}. */
    public int rankOf(SecretKey seat) {
        return seats.stream().map(Holder::seat).toList().indexOf(seat);
    }

    void write(BitWriter out) {
        lineage.key().write(out.word(lineage.game()));
        out.word(lineage.host()).number(lineage.term()).flag(lineage.alone());
        houseRules.write(out.number(stage).text(serverName).flag(loopback));
        out.number(votedOut.size());
        votedOut.forEach(entry -> out.block(entry.address().getAddress()).number(entry.seconds()));
        out.number(bots).text(nextMap).number(seats.size());
        for (Holder holder : seats) {
            holder.seat().write(out.number(holder.id()).text(holder.name()));
            Records.write(out, holder.address());
            out.flag(holder.host())
                    .flag(holder.present())
                    .flag(holder.willing())
                    .flag(holder.benched());
        }
    }

    static Succession read(BitReader in) {
        return new Succession(
                new Lineage(in.word(), SecretKey.read(in), in.word(), in.number(MAX_COUNT), in.flag()),
                in.number(MAX_COUNT),
                in.text(Greeting.MAX_SERVER_NAME_LENGTH),
                in.flag(),
                HouseRules.read(in),
                Stream.generate(() -> new VotedOut(Records.readHost(in), in.number(MAX_COUNT)))
                        .limit(in.number(HouseRules.MAX_ENTRIES))
                        .toList(),
                in.number(Config.MAX_PLAYERS),
                in.text(MatchSetup.MAX_MAP_LENGTH),
                readSeats(in));
    }

    private static List<Holder> readSeats(BitReader in) {
        List<Holder> seats = new ArrayList<>();
        for (int left = in.number(Participant.IDS); left > 0; left--) {
            Holder next = new Holder(
                    in.number(Participant.IDS - 1),
                    in.text(Config.MAX_NAME_LENGTH),
                    SecretKey.read(in),
                    Records.readAddress(in),
                    in.flag(),
                    in.flag(),
                    in.flag(),
                    in.flag());
            if (seats.stream()
                    .anyMatch(other -> other.id() == next.id() || other.seat().equals(next.seat()))) {
                throw new Malformed("a seat is listed twice");
            }
            seats.add(next);
        }
        return List.copyOf(seats);
    }
}
