package sirocco.net.legacy;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import sirocco.core.data.DataFiles;
import sirocco.core.json.Source;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.OldBehaviour;
import sirocco.core.session.ReplayLabel;
import sirocco.core.state.Extent;
import sirocco.core.state.StateLayout;
import sirocco.net.match.MatchResources;
import sirocco.net.wire.BitReader;

/** The logic of release 0.1.0. Its numbers are written out, so that they stay as they are when today's change. */
final class LogicOne {
    private static final int SLOTS = 20;
    private static final int ACTION_CODES = 9;

    private static final List<Extent> WORDS = List.of(
            new Extent("match", 1, 1, 8),
            new Extent("seat", SLOTS, 1, 11),
            new Extent("body", SLOTS, 1, 33),
            new Extent("arms", SLOTS, 1, 44),
            new Extent("vitals", SLOTS, 1, 16),
            new Extent("score", SLOTS, 1, 10),
            new Extent("buff", SLOTS, 12, 6),
            new Extent("name", SLOTS, 6, 1),
            new Extent("bullet", 1, 192, 13),
            new Extent("grenade", 1, 40, 10),
            new Extent("drop", 1, 20, 5),
            new Extent("objective", 1, 3, 5),
            new Extent("pose", 48, SLOTS, 2));

    static final Logic LOGIC = new Logic(
            1,
            new StateLayout(StateLayout.TABLES, WORDS),
            ACTION_CODES,
            List.of(
                    OldBehaviour.CODES_BOTH_LEANS,
                    OldBehaviour.CODES_BARE_LOADOUTS,
                    OldBehaviour.HITS_STIFF_BODIES,
                    OldBehaviour.COUNTS_NO_CAPTURES));

    /** A header names its mode by its place in this list. */
    private static final List<Mode> MODES = List.of(Mode.TDM, Mode.FFA, Mode.DOM);

    /** The only town that there was. */
    private static final String MAP = "market";

    private static final String NUMBERS =
            Source.resource(LogicOne.class, "logic-1.json").text();

    private static final long SEED_BITS = 0xffffffffL;
    private static final int LAST_MINUTE = 24 * 60;

    private LogicOne() {}

    static ReplayLabel readLabel(BitReader in) {
        in.number();
        return new ReplayLabel(MAP, MODES.get(in.number(MODES.size() - 1)), Optional.empty());
    }

    static MatchSetup readSetup(BitReader in, MatchResources resources) throws IOException {
        long seed = in.number() & SEED_BITS;
        MatchRules rules = new MatchRules(
                        MODES.get(in.number(MODES.size() - 1)),
                        in.number(Integer.MAX_VALUE),
                        in.number(Integer.MAX_VALUE),
                        in.number(1) == 1,
                        in.number(LAST_MINUTE))
                .withDifficulties(List.of());
        return new MatchSetup(
                LOGIC,
                seed,
                rules,
                DataFiles.fromBytes(in.block(in.remaining()), NUMBERS),
                MAP,
                resources.levelFrom(in.block(in.remaining())));
    }
}
