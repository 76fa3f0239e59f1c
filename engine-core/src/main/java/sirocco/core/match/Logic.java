package sirocco.core.match;

import java.util.List;
import sirocco.core.input.Input;
import sirocco.core.state.StateLayout;

/**
 * A version of the game's logic: all that differs between versions and is not data.
 *
 * @param version what replays and peers name it by. Game code never asks for it
 * @param actionCodes how many of {@link Input}'s action codes its coder has room for
 * @param kept what it does as an earlier release did
 */
public record Logic(int version, StateLayout layout, int actionCodes, List<OldBehaviour> kept) {
    /** What every new match is played by. Its version is raised when a released logic's results or layout change. */
    public static final Logic CURRENT = new Logic(2, StateLayout.CURRENT, Input.ACTION_CODES, List.of());

    public Logic {
        kept = List.copyOf(kept);
    }

    public boolean keeps(OldBehaviour behaviour) {
        return kept.contains(behaviour);
    }
}
