package sirocco.net.server;

import java.net.InetSocketAddress;
import java.util.Arrays;
import sirocco.core.random.Xoshiro;
import sirocco.net.protocol.SecretKey;
import sirocco.net.protocol.TokenBucket;

/** An allowance for each address. Addresses share a fixed table of them, so that no number of senders takes any memory. */
final class AddressLimit {
    private static final int SIZE = 512;

    private final TokenBucket[] allowances = new TokenBucket[SIZE];

    /** Keeps a sender from picking an address that shares somebody else's allowance. */
    private final int salt = (int) SecretKey.randomWord();

    AddressLimit(int burst, int perSecond) {
        Arrays.setAll(allowances, index -> new TokenBucket(burst, perSecond));
    }

    boolean take(InetSocketAddress from, long now) {
        return allowances[Math.floorMod(Xoshiro.mix(from.getAddress().hashCode() ^ salt), SIZE)].take(now);
    }
}
