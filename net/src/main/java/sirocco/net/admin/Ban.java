package sirocco.net.admin;

import java.net.InetAddress;

/**
 * An address that is kept out.
 *
 * @param name who was there, or empty
 * @param mark the {@link HouseRules#markOf mark} that keeps them out from other addresses too, or {@link #NO_MARK}
 */
public record Ban(String name, InetAddress address, long mark) {
    public static final long NO_MARK = 0;

    /** As a person reads it. */
    public String text() {
        return name.isEmpty() ? address.getHostAddress() : name + " (" + address.getHostAddress() + ")";
    }
}
