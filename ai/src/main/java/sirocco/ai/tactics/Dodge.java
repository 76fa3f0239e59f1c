package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Runs from a live grenade or a fire, out of its reach or round a corner. */
public final class Dodge extends Tactic {
    private static final int WALK = Fixed.of(12);

    /** A wall between is worth this much distance. */
    private static final int WALL = Fixed.of(6);

    private static final int CHEST_HEIGHT = Fixed.of(1);

    private final int[] patches = new int[20];
    private final Vec point = new Vec();

    public Dodge(Bot bot) {
        super(TacticKind.DODGE, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        boolean live = world.now() <= bot.memory.dangerEndsAt;
        return live && (underWay || safety(point.set(bot.feet)) < reach()) ? FULL : 0;
    }

    @Override
    public boolean begin() {
        int count = world.pathFinder.around(bot.walker.here(), WALK, patches);
        int best = Lattice.NONE;
        int highest = Integer.MIN_VALUE;
        for (int i = 0; i < count; i++) {
            int cell = world.patches.centre(patches[i]);
            int worth = Math.min(reach(), safety(world.lattice.place(cell, point)))
                    - world.pathFinder.walkTo(patches[i]) / 3;
            if (worth > highest) {
                highest = worth;
                best = cell;
            }
        }
        return bot.walker.goTo(best);
    }

    @Override
    public boolean act() {
        bot.orders.sprint = true;
        bot.orders.flatOut = true;
        bot.orders.holdFire = bot.walker.travelling();
        bot.orders.crouch = !bot.walker.travelling();
        return world.now() <= bot.memory.dangerEndsAt;
    }

    private int reach() {
        return world.content.tuning().frag().radius();
    }

    private int safety(Vec feet) {
        feet.y += CHEST_HEIGHT;
        return BotWorld.distance(feet, bot.memory.danger)
                + (world.clear(bot.memory.danger, feet, Brush.BULLETS) ? 0 : WALL);
    }
}
