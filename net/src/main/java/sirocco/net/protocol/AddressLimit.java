package sirocco.net.protocol;

import java.net.InetSocketAddress;
import java.util.Arrays;
import sirocco.core.random.Xoshiro;

/** An allowance for each address. Addresses share a fixed table of them, so that no number of senders takes any memory. */
public final class AddressLimit {
    private static final int SIZE = 512;

    private final TokenBucket[] allowances = new TokenBucket[SIZE];

    /** Keeps a sender from picking an address that shares somebody else's allowance. */
    private final int salt = (int) SecretKey.randomWord();

    public AddressLimit(int burst, int perSecond) {
        Arrays.setAll(allowances, index -> new TokenBucket(burst, perSecond));
    }

    public boolean take(InetSocketAddress from, long now) {
        return allowances[Math.floorMod(Xoshiro.mix(from.getAddress().hashCode() ^ salt), SIZE)].take(now);
    }
}
