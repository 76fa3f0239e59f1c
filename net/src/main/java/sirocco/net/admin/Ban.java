package sirocco.net.admin;

import io.netty.util.NetUtil;
import java.net.InetAddress;
import java.util.Optional;

/**
 * An address that is kept out.
 *
 * @param name who was there, or empty
 * @param mark the {@link HouseRules#markOf mark} that keeps them out from other addresses too, or {@link #NO_MARK}
 */
public record Ban(String name, InetAddress address, long mark) {
    public static final long NO_MARK = 0;

    /** The address that a text gives in numbers, perhaps with a port as in the log. No name is looked up. */
    public static Optional<InetAddress> addressIn(String text) {
        String host =
                text.strip().replaceFirst("^(\\[.*]|[^:]*):[0-9]{1,5}$", "$1").replaceFirst("%[^\\]]*", "");
        return Optional.ofNullable(NetUtil.createInetAddressFromIpAddressString(host));
    }

    /** As a person reads it. */
    public String text() {
        return name.isEmpty() ? address.getHostAddress() : name + " (" + address.getHostAddress() + ")";
    }
}
