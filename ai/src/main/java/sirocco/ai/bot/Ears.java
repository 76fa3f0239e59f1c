package sirocco.ai.bot;

import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Hearing, pain and call-outs: the ways of learning roughly where an enemy is without seeing them. */
public final class Ears {
    public static final int SHOT_EARSHOT = Fixed.of(55);

    /** How far a door is heard that is opened by hand, and one that is barged or anything that a player breaks. */
    public static final int DOOR_EARSHOT = Fixed.of(10);

    public static final int CRASH_EARSHOT = Fixed.of(28);

    /** A sound is placed to within one part in this many of its distance. */
    private static final int VAGUENESS = 12;

    private static final int CALL_EARSHOT = Fixed.of(45);

    /** A vaguer report does not replace one that is younger than this, and a call is not repeated sooner than the second. */
    private static final int FRESH = Config.ticks(300);

    private static final int CALL_PERIOD = Config.ticks(2500);

    /** A footfall at up to this much above a crouched pace makes no sound; each metre a second more carries so far. */
    private static final int SILENT_MARGIN = Fixed.centimetres(10);

    private static final int METRES_FOR_EACH_PACE = 5;

    private final Bot bot;
    private final Vec guess = new Vec();
    private final Vec source = new Vec();

    Ears(Bot bot) {
        this.bot = bot;
    }

    /** How far a step or a landing at this speed carries. */
    public static int earshotOf(int speed, MovementTuning movement) {
        return Math.min(SHOT_EARSHOT / 2, (speed - movement.crouchedSpeed() - SILENT_MARGIN) * METRES_FOR_EACH_PACE);
    }

    /** An enemy whose feet are at the point made a sound that carries this far, and less far through a wall. */
    public void hear(int slot, Vec feet, int earshot) {
        int open = earshot / 100 * bot.talent.hearing();
        Contact maker = bot.memory.of(slot);
        if (!BotWorld.within(bot.feet, feet, open) || !isNews(maker, bot.world.now())) {
            return;
        }
        source.set(feet).y += BodyCapsule.EYE_HEIGHT;
        if (BotWorld.within(bot.feet, feet, open / 100 * BotNumbers.builtIn().muffled())
                || bot.world.clear(source, bot.eye, Brush.BULLETS)) {
            guess(maker, feet);
        }
    }

    /** An enemy whose feet are at the point shot the bot, who learns what a player's hit indicator would show. */
    public void feel(int slot, Vec feet) {
        Contact attacker = bot.memory.of(slot);
        guess(attacker, feet);
        attacker.hurtMeAt = bot.world.now();
        bot.memory.hurtAt = bot.world.now();
    }

    /** A team-mate has marked an enemy whose feet are at the point. */
    public void learn(int slot, Vec feet) {
        Contact marked = bot.memory.of(slot);
        if (!marked.inSight) {
            marked.locate(feet, bot.world.now());
        }
    }

    /** Tells the team of the target, once the time that it takes to say so has passed. */
    public void callOut(List<Bot> listeners) {
        Contact seen = bot.memory.target();
        int now = bot.world.now();
        if (seen == null || now - seen.seenAt > CALL_PERIOD || now - seen.calledAt < CALL_PERIOD) {
            return;
        }
        if (now - seen.callAt > CALL_PERIOD) {
            seen.callAt = now + bot.talent.callOut();
        } else if (now >= seen.callAt) {
            seen.calledAt = now;
            for (int i = 0; i < listeners.size(); i++) {
                Bot mate = listeners.get(i);
                if (!bot.opposes(mate.self) && BotWorld.within(bot.feet, mate.feet, CALL_EARSHOT)) {
                    mate.ears.guess(mate.memory.of(seen.slot), seen.feet, seen.knownAt);
                }
            }
        }
    }

    private void guess(Contact contact, Vec feet) {
        guess(contact, feet, bot.world.now());
    }

    private void guess(Contact contact, Vec feet, int tick) {
        if (isNews(contact, tick)) {
            int doubt = (Math.abs(feet.x - bot.feet.x) + Math.abs(feet.z - bot.feet.z)) / VAGUENESS;
            guess.set(feet.x + bot.random.nextInt(-doubt, doubt), feet.y, feet.z + bot.random.nextInt(-doubt, doubt));
            contact.locate(guess, tick);
        }
    }

    private static boolean isNews(Contact contact, int tick) {
        return !contact.inSight && tick - contact.knownAt > FRESH;
    }
}
