package sirocco.net.legacy;

import java.io.IOException;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.ReplayLabel;
import sirocco.net.match.MatchResources;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.Malformed;

/** Reads the header of a replay that an earlier logic version recorded. */
public final class OldHeaders {
    private OldHeaders() {}

    /** Reads what follows the version's number. */
    public static MatchSetup read(long version, BitReader in, MatchResources resources) throws IOException {
        if (version == LogicOne.LOGIC.version()) {
            return LogicOne.readSetup(in, resources);
        }
        throw unknown(version);
    }

    /** The same, as far as the map and the mode. */
    public static ReplayLabel label(long version, BitReader in) {
        if (version == LogicOne.LOGIC.version()) {
            return LogicOne.readLabel(in);
        }
        throw unknown(version);
    }

    private static Malformed unknown(long version) {
        return new Malformed("there never was a logic version " + Long.toUnsignedString(version));
    }
}
