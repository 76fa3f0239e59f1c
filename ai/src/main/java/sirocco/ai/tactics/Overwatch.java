package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.bot.WeaponRatings;
import sirocco.ai.ground.Lattice;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Vitals;

/** Climbs to a window or a roof that looks down on where the enemy is expected, and holds it for a while. */
final class Overwatch extends Tactic {
    /** The appeal grows with the weapon's best range, from a third of full at the first to full at the second. */
    private static final int SHORT_RANGE = Fixed.of(8);

    private static final int LONG_RANGE = Fixed.of(25);

    /** A bot feels like it in this per cent of its lives. */
    private static final int INCLINATION = 28;

    private static final int FARTHEST_WALK = Fixed.of(45);
    private static final int TRIES = 48;
    private static final int HOLD = Config.ticks(11_000);

    /** A post is judged from a little higher than other places, to see over its sill. */
    private static final int WATCH_HEIGHT = BodyCapsule.EYE_HEIGHT + Fixed.centimetres(5);

    /** With nobody to watch for, a post must see this far toward the middle of the level. */
    private static final int LEAST_VIEW = Fixed.of(14);

    private static final int SWEEP = Angle.degrees(18);
    private static final int SWEEP_PERIOD = Config.ticks(5000);

    private final Vec post = new Vec();
    private final Vec focus = new Vec();
    private int life;
    private boolean inclined;
    private int cell;
    private int arrivedAt;

    Overwatch(Bot bot) {
        super(TacticKind.OVERWATCH, bot);
    }

    @Override
    public int appeal(boolean underWay) {
        if (life != bot.self.vitals.get(Vitals.SPAWNS)) {
            life = bot.self.vitals.get(Vitals.SPAWNS);
            inclined = bot.chance(INCLINATION);
            cell = Lattice.NONE;
            arrivedAt = BotWorld.NEVER;
        }
        if (!inclined || world.patches.heights() == 0) {
            return 0;
        }
        return underWay
                ? FULL
                : (FULL + 2 * ramp(WeaponRatings.bestRange(bot.hands.weapon()), LONG_RANGE, SHORT_RANGE)) / 3;
    }

    /** A post that a fight on the way interrupted is taken up again. */
    @Override
    public boolean begin() {
        for (int i = 0; i < TRIES && cell == Lattice.NONE; i++) {
            int candidate = world.patches.height(bot.random.nextInt(0, world.patches.heights() - 1));
            if (world.lattice.distance(bot.walker.here(), candidate) < FARTHEST_WALK && commandsAView(candidate)) {
                cell = candidate;
            }
        }
        return bot.walker.goTo(cell);
    }

    @Override
    public boolean act() {
        if (!bot.walker.travelling()) {
            arrivedAt = arrivedAt == BotWorld.NEVER ? world.now() : arrivedAt;
            int sweep = Fixed.mul(SWEEP, Angle.sin(world.since(arrivedAt) * Angle.TURN / SWEEP_PERIOD));
            int pitch = Angle.pitchOf(focus.x - bot.eye.x, focus.y - bot.eye.y, focus.z - bot.eye.z);
            bot.orders.watch(BotWorld.yaw(bot.eye, focus) + sweep, pitch);
        }
        travelWarily();
        inclined = !bot.walker.failed() && (arrivedAt == BotWorld.NEVER || world.since(arrivedAt) < HOLD);
        return inclined;
    }

    private boolean commandsAView(int candidate) {
        world.lattice.place(candidate, post).y += WATCH_HEIGHT;
        Contact enemy = bot.memory.target();
        if (enemy != null && world.clear(post, enemy.mark, Brush.SIGHT)) {
            focus.set(enemy.mark);
            return true;
        }
        Bounds level = world.setup.level().bounds();
        focus.set((level.minX() + level.maxX()) / 2, 0, (level.minZ() + level.maxZ()) / 2);
        int yaw = BotWorld.yaw(post, focus) + bot.scatter(Angle.QUARTER);
        focus.look(yaw, 0).scale(LEAST_VIEW).add(post).y -= WATCH_HEIGHT;
        return world.clear(post, focus, Brush.SIGHT);
    }
}
