package sirocco.core.event;

import sirocco.core.config.Config;
import sirocco.core.input.PingKind;

/** The actor told their team something about the point. */
public final class TeamPing extends MatchEvent {
    public PingKind kind = PingKind.LOOK;

    /** The slot of the enemy who was pointed at, and whose feet the point is; or nobody. */
    public int enemy = Config.NOBODY;
}
