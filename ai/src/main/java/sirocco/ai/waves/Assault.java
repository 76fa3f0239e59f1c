package sirocco.ai.waves;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.tactics.Tactic;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Goes straight at an enemy in sight, and takes no cover. */
final class Assault extends Tactic {
    private static final int MOVED = Fixed.of(2);

    private final int firesWithin;
    private final int stopsAt;
    private final Vec spot = new Vec();

    /** Farther off than {@code firesWithin} it sprints and holds its fire. */
    Assault(Bot bot, int firesWithin, int stopsAt) {
        super(TacticKind.ASSAULT, bot);
        this.firesWithin = firesWithin;
        this.stopsAt = stopsAt;
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        return enemy != null && enemy.inSight ? FULL : 0;
    }

    @Override
    public boolean begin() {
        Contact enemy = bot.memory.target();
        return enemy != null && bot.walker.goTo(world.lattice.cellNear(spot.set(enemy.feet)));
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        if (enemy == null) {
            return false;
        }
        if (bot.memory.range() < stopsAt) {
            bot.walker.stop();
            return true;
        }
        bot.orders.holdFire = bot.memory.range() > firesWithin;
        bot.orders.sprint = bot.orders.holdFire;
        bot.orders.flatOut = true;
        return (bot.walker.travelling() && BotWorld.within(enemy.feet, spot, MOVED)) || begin();
    }
}
