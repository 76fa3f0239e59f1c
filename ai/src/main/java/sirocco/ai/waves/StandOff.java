package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.posts.CoverFinder;
import sirocco.ai.tactics.Tactic;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Keeps an enemy between two distances: stops and watches them from there, and gives ground if they come closer. */
final class StandOff extends Tactic {
    private static final int RETREAT = Fixed.of(10);
    /** It waits this long for someone who has slipped out of sight, and moves on after the second time in any case. */
    private static final int PATIENCE = Config.ticks(3500);

    private static final int LONGEST = Config.ticks(14_000);

    private final int nearest;
    private final int farthest;
    private final int[] patches = new int[24];
    private final Vec point = new Vec();

    StandOff(Bot bot, int nearest, int farthest) {
        super(TacticKind.STAND_OFF, bot);
        this.nearest = nearest;
        this.farthest = farthest;
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        boolean watched = enemy != null && (enemy.inSight || (underWay && world.since(enemy.seenAt) < PATIENCE));
        return watched && bot.memory.range() < farthest ? FULL : 0;
    }

    @Override
    public boolean begin() {
        bot.walker.stop();
        return true;
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        if (enemy == null) {
            return false;
        }
        if (bot.memory.range() < nearest && !bot.walker.travelling()) {
            giveGround(enemy);
        }
        point.set(bot.feet).y += BodyCapsule.CROUCHED_HEIGHT - CoverFinder.CROWN;
        bot.orders.watch(bot.eye, enemy.mark);
        bot.orders.crouch = !bot.walker.travelling() && world.clear(point, enemy.mark, Brush.SIGHT);
        return elapsed() < LONGEST;
    }

    private void giveGround(Contact enemy) {
        int count = world.pathFinder.around(bot.walker.here(), RETREAT, patches);
        int best = Lattice.NONE;
        long most = bot.feet.distanceSquared(enemy.feet);
        for (int i = 0; i < count; i++) {
            int cell = world.patches.centre(patches[i]);
            long distance = world.lattice.place(cell, point).distanceSquared(enemy.feet);
            if (distance > most && !world.patches.perch(patches[i])) {
                most = distance;
                best = cell;
            }
        }
        if (best != Lattice.NONE) {
            bot.walker.goTo(best);
        }
    }
}
