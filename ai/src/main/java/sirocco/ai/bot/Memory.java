package sirocco.ai.bot;

import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** A bot's contacts, which fade, and the one among them that matters most. */
public final class Memory {
    /** A contact counts as this many metres nearer for each of these reasons. */
    private static final int FOR_BEING_IN_SIGHT = 1000;

    private static final int FOR_HURTING_ME = 25;
    private static final int FOR_BEING_THE_TARGET = 10;

    /** And this many metres farther for each second of its age. */
    private static final int FOR_EACH_SECOND = 5;

    private static final int GRUDGE = Config.ticks(2000);

    /** The last tick on which an enemy hurt the bot. */
    public int hurtAt = BotWorld.NEVER;

    /** A live grenade that the bot knows to be near, until {@link #dangerEndsAt}. */
    public final Vec danger = new Vec();

    public int dangerEndsAt = BotWorld.NEVER;

    private final Bot bot;
    private final Contact[] contacts =
            IntStream.range(0, Config.MAX_PLAYERS).mapToObj(Contact::new).toArray(Contact[]::new);

    private @Nullable Contact target;
    private int range;
    private int inSight;

    Memory(Bot bot) {
        this.bot = bot;
    }

    public Contact of(int slot) {
        return contacts[slot];
    }

    public @Nullable Contact target() {
        return target != null && target.knownAt != BotWorld.NEVER ? target : null;
    }

    /** The distance to the target, as of the last look round. */
    public int range() {
        return range;
    }

    public int enemiesInSight() {
        return inSight;
    }

    void wipe() {
        for (Contact contact : contacts) {
            contact.forget();
        }
        hurtAt = BotWorld.NEVER;
        dangerEndsAt = BotWorld.NEVER;
        inSight = 0;
    }

    /** Drops what is too old, and chooses the target. */
    void review() {
        Contact best = null;
        int least = Integer.MAX_VALUE;
        inSight = 0;
        for (Contact contact : contacts) {
            if (contact.knownAt == BotWorld.NEVER) {
                continue;
            }
            if (bot.world.since(contact.knownAt) > bot.talent.memory()) {
                contact.forget();
                continue;
            }
            inSight += contact.inSight ? 1 : 0;
            int remoteness = remoteness(contact);
            if (remoteness < least) {
                least = remoteness;
                best = contact;
            }
        }
        target = best;
        range = best == null ? 0 : BotWorld.distance(bot.feet, best.feet);
    }

    private int remoteness(Contact contact) {
        int dx = Math.abs(contact.feet.x - bot.feet.x);
        int dz = Math.abs(contact.feet.z - bot.feet.z);
        return (Math.max(dx, dz) + Math.min(dx, dz) / 2) / Fixed.ONE
                + FOR_EACH_SECOND * bot.world.since(contact.knownAt) / Config.TICK_RATE
                - (contact.inSight ? FOR_BEING_IN_SIGHT : 0)
                - (bot.world.since(contact.hurtMeAt) < GRUDGE ? FOR_HURTING_ME : 0)
                - (target != null && target.slot == contact.slot ? FOR_BEING_THE_TARGET : 0);
    }
}
