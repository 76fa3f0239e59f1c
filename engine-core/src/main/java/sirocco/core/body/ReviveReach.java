package sirocco.core.body;

import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Whom a player would revive by holding Use. Logic, the HUD's prompt and the bots ask the same question. */
public final class ReviveReach {
    private ReviveReach() {}

    /** The slot of the nearest team-mate in reach who is down and whom nobody else is reviving, or nobody. */
    public static int find(MatchSetup setup, MatchState state, PlayerRow helper, WallCheck walls) {
        int nearest = Config.NOBODY;
        long least = Long.MAX_VALUE;
        for (int slot = 0; slot < Config.MAX_PLAYERS && helper.standing(); slot++) {
            PlayerRow mate = state.player(slot);
            if (mate.downed() && mate.team() == helper.team()) {
                int reviver = mate.vitals.get(Vitals.REVIVER) - 1;
                long reach = setup.mode().survival().orElseThrow().down().reach();
                long distance = distanceSquared(helper, mate);
                boolean inReach = distance <= reach * reach && !walls.separates(helper, mate.body, Body.X);
                if (inReach && reviver == helper.slot) {
                    return slot;
                }
                if (inReach && reviver == Config.NOBODY && distance < least) {
                    nearest = slot;
                    least = distance;
                }
            }
        }
        return nearest;
    }

    private static long distanceSquared(PlayerRow one, PlayerRow other) {
        long east = (long) one.body.get(Body.X) - other.body.get(Body.X);
        long up = (long) one.body.get(Body.Y) - other.body.get(Body.Y);
        long south = (long) one.body.get(Body.Z) - other.body.get(Body.Z);
        return east * east + up * up + south * south;
    }
}
