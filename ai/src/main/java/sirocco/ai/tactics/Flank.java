package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.PathFinder;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Works round to an enemy's side, by a route that they cannot see. One of a team goes at a time, and the rest keep the enemy busy. */
public final class Flank extends Tactic implements PathFinder.Tolls {
    private static final int NEAREST = Fixed.of(12);
    private static final int BEST = Fixed.of(28);
    private static final int FARTHEST = Fixed.of(65);

    /** The place to come out at lies this far from the enemy, and this far round them. */
    private static final int STAND_OFF = Fixed.of(11);

    private static final int LEAST_TURN = Angle.degrees(65);
    private static final int MOST_TURN = Angle.degrees(150);
    private static final int TRIES = 10;

    /** The toll on ground that the enemy can see. */
    private static final int EXPOSED = 400;

    private static final int LONGEST = Config.ticks(14_000);

    private final Vec watcher = new Vec();
    private final Vec point = new Vec();

    private final Turns turns;
    private int quarry;

    public Flank(Bot bot, Turns turns) {
        super(TacticKind.FLANK, bot);
        this.turns = turns;
    }

    @Override
    public int appeal(boolean underWay) {
        if (underWay) {
            return FULL;
        }
        int range = bot.memory.range();
        Contact enemy = hidden();
        return enemy == null || range < NEAREST || !turns.isOpenTo(bot, enemy.slot) ? 0 : ramp(range, BEST, FARTHEST);
    }

    @Override
    public boolean begin() {
        Contact enemy = hidden();
        if (enemy == null) {
            return false;
        }
        quarry = enemy.slot;
        watcher.set(enemy.mark);
        int front = BotWorld.yaw(enemy.feet, bot.feet);
        for (int i = 0; i < TRIES; i++) {
            int turn = bot.random.nextInt(LEAST_TURN, MOST_TURN) * (bot.chance(50) ? 1 : -1);
            point.look(front + turn, 0)
                    .scale(STAND_OFF + bot.scatter(STAND_OFF / 2))
                    .add(enemy.feet);
            int cell = world.lattice.cellNear(point);
            if (cell != Lattice.NONE && !world.patches.perch(world.patches.of(cell)) && seen(cell)) {
                return bot.walker.goTo(cell, this);
            }
        }
        return false;
    }

    @Override
    public boolean act() {
        travelWarily();
        if (BotWorld.within(bot.feet, watcher, 3 * STAND_OFF / 2)) {
            bot.orders.sprint = false;
            bot.orders.watch(bot.eye, watcher);
        }
        return bot.walker.travelling() && elapsed() < LONGEST && turns.take(bot, quarry);
    }

    @Override
    public int on(int patch) {
        return seen(world.patches.centre(patch)) ? EXPOSED : 0;
    }

    private boolean seen(int cell) {
        world.lattice.place(cell, point).y += BodyCapsule.EYE_HEIGHT;
        return world.clear(watcher, point, Brush.SIGHT);
    }
}
