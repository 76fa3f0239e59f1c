package sirocco.ai.waves;

import org.jspecify.annotations.Nullable;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.tactics.Tactic;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.WaveStatus;

/** Another tactic, which a defender gives up when it leads too far from the {@link Stronghold}. */
final class Tethered extends Tactic {
    /** It may be begun within the first distance, and is given up at the second. */
    private static final int NEAR = Fixed.of(9);

    private static final int TETHER = Fixed.of(15);
    /** The last so many enemies of a wave may be gone after. */
    private static final int STRAGGLERS = 2;

    private final Tactic tactic;
    private final @Nullable Stronghold stronghold;
    private final Vec centre = new Vec();

    /** One that is kept for the end of a wave. */
    static Tethered toStragglers(Tactic tactic) {
        return new Tethered(tactic, null);
    }

    Tethered(Tactic tactic, @Nullable Stronghold stronghold) {
        super(tactic.kind, tactic.bot);
        this.tactic = tactic;
        this.stronghold = stronghold;
    }

    @Override
    public int appeal(boolean underWay) {
        boolean free = WaveStatus.enemiesLeft(world.state) <= STRAGGLERS
                || (stronghold != null
                        && BotWorld.within(bot.feet, stronghold.centre(centre), underWay ? TETHER : NEAR));
        return free ? tactic.appeal(underWay) : 0;
    }

    @Override
    public boolean begin() {
        tactic.begunAt = begunAt;
        return tactic.begin();
    }

    @Override
    public boolean act() {
        return tactic.act();
    }
}
