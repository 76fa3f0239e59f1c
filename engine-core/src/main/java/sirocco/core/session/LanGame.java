package sirocco.core.session;

/**
 * A server that answered on the LAN.
 *
 * @param address what to pass to {@link Request.Join}
 * @param mode the name of the mode that its first match is in
 * @param map that of its first match, or empty while that loads
 * @param people how many play there, over all of its matches
 * @param compatible whether it runs this version; if not, only its address, name and version are known
 */
public record LanGame(
        String address,
        String name,
        String version,
        boolean compatible,
        boolean locked,
        String mode,
        String map,
        int matches,
        int people,
        int bots,
        int pingMillis) {}
