package sirocco.ai.waves;

import org.jspecify.annotations.Nullable;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.tactics.Tactic;
import sirocco.core.body.ReviveReach;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;

/** Gets a team-mate up, if no other bot is nearer to them. A bot that is down itself lies still for that, and shoots. */
final class Revive extends Tactic {
    /** An enemy in sight this near is dealt with first, unless the team-mate has less than the time given. */
    private static final int PRESSED = Fixed.of(14);

    private static final int LAST_CHANCE = Config.ticks(10_000);
    private static final int CRAWLED = Fixed.of(1);
    /** Nothing else is any use to a bot that is down. */
    private static final int HELPLESS = 3 * FULL;

    private final Vec spot = new Vec();
    private final Vec place = new Vec();
    private final Vec other = new Vec();

    Revive(Bot bot) {
        super(TacticKind.REVIVE, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        if (bot.self.downed()) {
            return HELPLESS;
        }
        PlayerRow mate = patient();
        if (mate == null) {
            return 0;
        }
        Contact enemy = bot.memory.target();
        boolean pressed = enemy != null && enemy.inSight && bot.memory.range() < PRESSED;
        boolean urgent = mate.vitals.get(Vitals.BLEEDS_OUT_AT) - world.now() < LAST_CHANCE;
        return pressed && !urgent && !reviving(mate) ? 0 : FULL;
    }

    /** The route in hand is another tactic's. */
    @Override
    public boolean begin() {
        bot.walker.stop();
        return true;
    }

    @Override
    public boolean act() {
        bot.orders.prone = bot.self.downed();
        PlayerRow mate = bot.self.downed() ? null : patient();
        if (mate == null) {
            bot.walker.stop();
            travelWarily();
            return bot.self.downed();
        }
        travelWarily();
        if (ReviveReach.find(world.setup, world.state, bot.self, world.walls) == mate.slot) {
            bot.walker.stop();
            bot.orders.sprint = false;
            bot.orders.crouch = !bot.self.body.is(Body.SPRINTING);
            bot.orders.use = true;
            return true;
        }
        boolean onTheWay = bot.walker.travelling() && BotWorld.within(mate.position(place), spot, CRAWLED);
        return onTheWay || bot.walker.goTo(world.lattice.cellNear(mate.position(spot)));
    }

    private boolean reviving(PlayerRow mate) {
        return mate.vitals.get(Vitals.REVIVER) == bot.self.slot + 1;
    }

    /** The nearest team-mate who is down, and who is left to this bot. */
    private @Nullable PlayerRow patient() {
        PlayerRow nearest = null;
        long least = Long.MAX_VALUE;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow mate = world.state.player(slot);
            if (mate.downed() && bot.isMate(mate)) {
                if (reviving(mate)) {
                    return mate;
                }
                long distance = mate.position(place).distanceSquared(bot.feet);
                if (distance < least && !mate.vitals.is(Vitals.REVIVER) && !nearerBotIsFree(distance)) {
                    least = distance;
                    nearest = mate;
                }
            }
        }
        return nearest;
    }

    private boolean nearerBotIsFree(long distanceSquared) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow helper = world.state.player(slot);
            if (bot.isMate(helper)
                    && helper.standing()
                    && helper.seat.is(Seat.BOT)
                    && !helper.holdsUse()
                    && helper.position(other).distanceSquared(place) < distanceSquared) {
                return true;
            }
        }
        return false;
    }
}
