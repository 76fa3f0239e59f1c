package sirocco.net.protocol;

import java.util.Locale;
import sirocco.core.config.Config;
import sirocco.core.match.Logic;
import sirocco.core.state.MatchState;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/**
 * What must be equal for two programs to play together.
 *
 * @param fingerprint of the protocol, the logic version and the state's layout
 */
public record Version(String release, long fingerprint) {
    private static final int PROTOCOL = 2;
    private static final int MAX_RELEASE_LENGTH = 16;

    public static Version current() {
        SecretKey mixed = SecretKey.derive("", PROTOCOL, Logic.CURRENT.version(), new MatchState().size());
        return new Version(Config.RELEASE, mixed.low());
    }

    static Version read(BitReader in) {
        return new Version(in.text(MAX_RELEASE_LENGTH), in.word());
    }

    void write(BitWriter out) {
        out.text(release).word(fingerprint);
    }

    /** This version's name, in enough detail to tell it from another. */
    public String nameBeside(Version other) {
        return release.equals(other.release) && fingerprint != other.fingerprint
                ? String.format(Locale.ROOT, "%s (build %06x)", release, fingerprint & 0xffffff)
                : release;
    }
}
