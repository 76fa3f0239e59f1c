package sirocco.ai.tactics;

import sirocco.ai.bot.BotWorld;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.WaveStatus;

/** Another tactic, which a defender gives up when it leads too far from the {@link Stronghold}. */
final class Tethered extends Tactic {
    /** It may be begun within the first distance, and is given up at the second. */
    private static final int NEAR = Fixed.of(9);

    private static final int TETHER = Fixed.of(15);
    /** The last so many enemies of a wave may be gone after. */
    private static final int STRAGGLERS = 1;

    private final Tactic tactic;
    private final Stronghold stronghold;
    private final Vec centre = new Vec();

    Tethered(Tactic tactic, Stronghold stronghold) {
        super(tactic.kind, tactic.bot);
        this.tactic = tactic;
        this.stronghold = stronghold;
    }

    @Override
    int appeal(boolean underWay) {
        boolean free = WaveStatus.enemiesLeft(world.state) <= STRAGGLERS
                || BotWorld.within(bot.feet, stronghold.centre(centre), underWay ? TETHER : NEAR);
        return free ? tactic.appeal(underWay) : 0;
    }

    @Override
    boolean begin() {
        tactic.begunAt = begunAt;
        return tactic.begin();
    }

    @Override
    boolean act() {
        return tactic.act();
    }
}
