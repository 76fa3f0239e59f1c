package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.bot.WeaponRatings;
import sirocco.ai.ground.Lattice;
import sirocco.ai.posts.Lookout;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.state.Vitals;

/** With nothing better to do, goes where the team has not been for a while, and looks round from there. */
final class Patrol extends Tactic {
    private static final int CANDIDATES = 8;

    /** A place is worth a metre's walk for each second of neglect, up to this many, and more for being high up. */
    private static final int MOST_NEGLECT = 60;

    private static final int FOR_EACH_METRE_UP = 4;

    /** The best distance for the next place, in metres. */
    private static final int LEG = 30;

    /** The pause on arriving is up to this many ticks for each metre of the weapon's best range. */
    private static final int PAUSE_TICKS = 6;

    private final Squads squads;
    private final Lookout lookout;
    private int goal = Lattice.NONE;
    private int life;
    private int leaveAt;

    Patrol(Bot bot, Squads squads) {
        super(TacticKind.PATROL, bot);
        this.squads = squads;
        lookout = new Lookout(bot);
    }

    @Override
    public int appeal(boolean underWay) {
        return FULL;
    }

    @Override
    public boolean begin() {
        if (goal == Lattice.NONE || life != bot.self.vitals.get(Vitals.SPAWNS)) {
            life = bot.self.vitals.get(Vitals.SPAWNS);
            goal = choosePlace();
        }
        if (!bot.walker.goTo(goal)) {
            goal = Lattice.NONE;
        }
        return goal != Lattice.NONE;
    }

    @Override
    public boolean act() {
        if (bot.walker.travelling()) {
            travelWarily();
            leaveAt = BotWorld.NEVER;
            return true;
        }
        if (goal != Lattice.NONE) {
            goal = Lattice.NONE;
            int longest = PAUSE_TICKS * WeaponRatings.bestRange(bot.hands.weapon()) / Fixed.ONE;
            leaveAt = world.now() + bot.random.nextInt(0, longest);
        }
        lookout.keepWatch();
        return world.now() < leaveAt;
    }

    private int choosePlace() {
        Lattice lattice = world.lattice;
        int best = Lattice.NONE;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < CANDIDATES; i++) {
            int cell = bot.random.nextInt(0, lattice.size() - 1);
            int patch = world.patches.of(cell);
            int worth = Math.min(MOST_NEGLECT, squads.neglectedFor(patch) / Config.TICK_RATE)
                    + FOR_EACH_METRE_UP * lattice.y(cell) / Fixed.ONE
                    - Math.abs(lattice.distance(bot.walker.here(), cell) / Fixed.ONE - LEG)
                    - (world.patches.perch(patch) ? MOST_NEGLECT : 0);
            if (worth > highest && world.patches.escapable(patch)) {
                highest = worth;
                best = cell;
            }
        }
        if (best != Lattice.NONE) {
            squads.claim(world.patches.of(best));
        }
        return best;
    }
}
