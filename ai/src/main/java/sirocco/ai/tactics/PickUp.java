package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Fetches a drop, or a gun, that the bot has seen and has a use for. */
public final class PickUp extends Tactic {
    private static final int NEAR = Fixed.of(6);
    private static final int TOO_FAR = Fixed.of(26);
    private static final int LONGEST = Config.ticks(7000);

    /** A drop is seen by its top, this far above the ground. */
    private static final int HEIGHT = Fixed.centimetres(20);

    private final Vec point = new Vec();
    private int wanted;
    private int worth;
    private boolean gun;
    private final Vec place = new Vec();

    public PickUp(Bot bot) {
        super(TacticKind.PICK_UP, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        if (underWay) {
            return Math.max(worth, FULL * 3 / 4);
        }
        worth = 0;
        for (int i = 0; i < world.state.drops.size(); i++) {
            Row<Drop> drop = world.state.drops.get(i);
            if (drop.is(Drop.KIND) && isBest(drop.read(Drop.X, point), need(drop.get(Drop.KIND)))) {
                wanted = i;
                gun = false;
            }
        }
        for (int i = 0; i < world.state.droppedGuns.size(); i++) {
            Row<DroppedGun> dropped = world.state.droppedGuns.get(i);
            if (bot.hands.wants(dropped) && isBest(dropped.read(DroppedGun.X, point), FULL)) {
                wanted = i;
                gun = true;
            }
        }
        return worth;
    }

    @Override
    public boolean begin() {
        return bot.walker.goTo(world.lattice.cellNear(place));
    }

    @Override
    public boolean act() {
        travelWarily();
        boolean there = gun
                ? bot.hands.wants(world.state.droppedGuns.get(wanted))
                : world.state.drops.get(wanted).is(Drop.KIND);
        return there && bot.walker.travelling() && elapsed() < LONGEST;
    }

    /** Notes something that is in sight and worth more than anything so far. */
    private boolean isBest(Vec where, int need) {
        if (!BotWorld.within(bot.feet, where, TOO_FAR)) {
            return false;
        }
        int value = need * ramp(BotWorld.distance(bot.feet, where), NEAR, TOO_FAR) / FULL;
        where.y += HEIGHT;
        if (value <= worth || !bot.eyes.see(where)) {
            return false;
        }
        worth = value;
        place.set(where).y -= HEIGHT;
        return true;
    }

    private int need(int kind) {
        if (kind == Drop.ARMOUR) {
            return ramp(
                    bot.self.vitals.get(Vitals.ARMOUR),
                    0,
                    Math.max(1, world.content.tuning().life().maxArmour()));
        }
        int full = bot.hands.weapon().reserve();
        return ramp(bot.self.arms.get(Arms.RESERVE), full / 3, full + 1);
    }
}
