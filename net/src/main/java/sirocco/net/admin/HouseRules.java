package sirocco.net.admin;

import java.net.InetAddress;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.core.config.Config;
import sirocco.net.protocol.SecretKey;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.Malformed;
import sirocco.net.wire.Records;

/**
 * Who may come into a server, and who may speak there. It holds no secret, so a host may send it to its successors.
 *
 * @param locked whether there is a password
 * @param seatsPerAddress the most people from one address, or {@link #ANY_NUMBER}
 * @param muted the {@link #markOf marks} of those whose chat nobody hears
 */
public record HouseRules(boolean locked, int seatsPerAddress, List<Ban> bans, List<Long> muted) {
    public static final int ANY_NUMBER = 0;

    /** The most bans, and the most mutes. One more takes the place of the oldest. */
    public static final int MAX_ENTRIES = 4096;

    public static final HouseRules OPEN = new HouseRules(false, ANY_NUMBER, List.of(), List.of());

    private static final long MARK_PURPOSE = 0x6d61726b;

    public HouseRules {
        bans = newest(bans);
        muted = newest(muted);
    }

    /** A number that stands for the holder of a token, and from which the token cannot be had. */
    public static long markOf(SecretKey token) {
        return token.branch(MARK_PURPOSE).low() | 1;
    }

    /** The password of a server with these rules, for someone who got in with {@code own}. */
    public String password(String own) {
        return locked ? own : "";
    }

    public boolean bans(InetAddress address) {
        return bans.stream().anyMatch(ban -> ban.address().equals(address));
    }

    public boolean bans(SecretKey token) {
        long mark = markOf(token);
        return bans.stream().anyMatch(ban -> ban.mark() == mark);
    }

    public boolean mutes(SecretKey token) {
        return muted.contains(markOf(token));
    }

    public HouseRules withDoor(boolean hasPassword, int seats) {
        return new HouseRules(hasPassword, seats, bans, muted);
    }

    public HouseRules withBans(List<Ban> others) {
        return new HouseRules(locked, seatsPerAddress, others, muted);
    }

    public HouseRules banning(Ban ban) {
        return withBans(Stream.concat(bans.stream(), Stream.of(ban)).distinct().toList());
    }

    public HouseRules muting(SecretKey token, boolean silent) {
        List<Long> marks = new ArrayList<>(muted);
        marks.remove(Long.valueOf(markOf(token)));
        if (silent) {
            marks.add(markOf(token));
        }
        return new HouseRules(locked, seatsPerAddress, bans, marks);
    }

    public void write(BitWriter out) {
        out.flag(locked).number(seatsPerAddress).number(bans.size());
        bans.forEach(
                ban -> out.text(ban.name()).block(ban.address().getAddress()).word(ban.mark()));
        out.number(muted.size());
        muted.forEach(out::word);
    }

    /** @throws Malformed if the bytes are no such value */
    public static HouseRules read(BitReader in) {
        boolean locked = in.flag();
        int seats = in.number(Integer.MAX_VALUE);
        List<Ban> bans = new ArrayList<>();
        for (int left = in.number(MAX_ENTRIES); left > 0; left--) {
            bans.add(new Ban(in.text(Config.MAX_NAME_LENGTH), Records.readHost(in), in.word()));
        }
        List<Long> muted = new ArrayList<>();
        for (int left = in.number(MAX_ENTRIES); left > 0; left--) {
            muted.add(in.word());
        }
        return new HouseRules(locked, seats, bans, muted);
    }

    private static <T> List<T> newest(List<T> entries) {
        return List.copyOf(entries.subList(Math.max(0, entries.size() - MAX_ENTRIES), entries.size()));
    }
}
