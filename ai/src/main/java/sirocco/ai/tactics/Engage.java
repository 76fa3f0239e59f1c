package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.bot.WeaponRatings;
import sirocco.ai.ground.Lattice;
import sirocco.ai.posts.CoverFinder;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;

/** Fights an enemy in sight from where the bot stands: closes to the weapon's range, then strafes, kneels or lies down. */
public final class Engage extends Tactic {
    /** The bot closes in beyond this per cent of its weapon's best range, and backs off within the second. */
    private static final int TOO_FAR = 170;

    private static final int TOO_NEAR = 30;

    /** Beyond this range it is better to keep still than to dodge. */
    private static final int STEADY_RANGE = Fixed.of(24);

    /** Beyond this range a bot that keeps still lies down, if it can still see. */
    private static final int PRONE_RANGE = Fixed.of(32);

    private static final int SIDESTEP = Fixed.centimetres(220);
    private static final int MOVE_TIME = Config.ticks(850);

    /** A fight that has lasted this long is settled at closer range. */
    private static final int STALEMATE = Config.ticks(5000);

    /** Someone who slips out of sight is still fought for this long. */
    private static final int GRACE = Config.ticks(400);

    private final Vec point = new Vec();
    private int moveAt;
    private int side = 1;
    private boolean kneeling;
    private boolean lying;

    public Engage(Bot bot) {
        super(TacticKind.ENGAGE, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        Contact enemy = bot.memory.target();
        return enemy != null && (enemy.inSight || (underWay && world.since(enemy.seenAt) < GRACE)) ? FULL : 0;
    }

    @Override
    public boolean begin() {
        moveAt = world.now();
        return true;
    }

    @Override
    public boolean act() {
        Contact enemy = bot.memory.target();
        if (enemy == null) {
            return false;
        }
        if (world.now() >= moveAt) {
            moveAt = world.now() + MOVE_TIME + bot.scatter(MOVE_TIME / 2);
            chooseFootwork(enemy);
        }
        bot.orders.crouch = kneeling;
        bot.orders.prone = lying;
        bot.orders.holdFire = bot.hands.outranged();
        bot.orders.sprint = bot.orders.holdFire;
        return true;
    }

    private void chooseFootwork(Contact enemy) {
        int range = bot.memory.range();
        int best = WeaponRatings.bestRange(bot.hands.weapon());
        int toward = BotWorld.yaw(bot.feet, enemy.feet);
        boolean wasLying = lying && bot.self.body.is(Body.LYING);
        kneeling = false;
        lying = false;
        boolean closing = range / TOO_FAR > best / 100 || (elapsed() > STALEMATE && range > STEADY_RANGE / 2);
        if (closing && bot.walker.goTo(world.lattice.cellNear(enemy.feet))) {
            moveAt += MOVE_TIME;
            return;
        }
        bot.walker.stop();
        if (!wasLying && !bot.chance(bot.talent.footwork())) {
            return;
        }
        if (range > STEADY_RANGE) {
            kneeling = keepsSight(bot.walker.here(), BodyCapsule.CROUCHED_HEIGHT, enemy);
            lying = range > PRONE_RANGE
                    && keepsSight(bot.walker.here(), BodyCapsule.PRONE_HEIGHT - CoverFinder.CROWN, enemy);
            return;
        }
        int turn = range / TOO_NEAR < best / 100 ? Angle.degrees(130) : Angle.degrees(85);
        side = bot.chance(70) ? -side : side;
        if (!sidestep(toward + side * turn, enemy)) {
            side = -side;
            sidestep(toward + side * turn, enemy);
        }
    }

    private boolean sidestep(int yaw, Contact enemy) {
        int cell = world.lattice.cellAt(point.look(yaw, 0).scale(SIDESTEP).add(bot.feet));
        return cell != Lattice.NONE
                && world.lattice.straight(bot.walker.here(), cell)
                && keepsSight(cell, BodyCapsule.STANDING_HEIGHT, enemy)
                && bot.walker.goTo(cell);
    }

    private boolean keepsSight(int cell, int height, Contact enemy) {
        world.lattice.place(cell, point).y += height - CoverFinder.CROWN;
        return world.clear(point, enemy.mark, Brush.SIGHT);
    }
}
