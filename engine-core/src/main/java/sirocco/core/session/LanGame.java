package sirocco.core.session;

import sirocco.core.match.Mode;

/**
 * A server that answered on the LAN.
 *
 * @param address what to pass to {@link Request.Join}
 * @param people how many play there, over all of its matches
 * @param compatible whether it runs this version; if not, only its address, name and version are known
 */
public record LanGame(
        String address,
        String name,
        String version,
        boolean compatible,
        boolean locked,
        Mode mode,
        int matches,
        int people,
        int bots,
        int pingMillis) {}
