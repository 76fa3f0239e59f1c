package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.ground.Lattice;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Finds a nearby cell where a crouching bot is hidden from a threat, and a way to shoot back from it. */
public final class CoverFinder {
    /** The eye lies this far below the top of the head. */
    public static final int CROWN = Fixed.centimetres(13);

    /** How far a full lean moves the eye. */
    private static final int LEAN = Fixed.centimetres(36);

    /** A search looks at no more patches than this, and tests no more cells than the second. */
    private static final int MOST_PATCHES = 28;

    private static final int MOST_TESTS = 20;

    /** A shelter may be this much nearer to the threat than the bot is, and must be this far from any team-mate. */
    private static final int MOST_APPROACH = Fixed.of(2);

    private static final int ELBOW_ROOM = Fixed.centimetres(120);

    /** What is wanted of a shelter. */
    public enum Need {
        /** To hide in, as near as may be. */
        HIDING,
        /** To shoot from. */
        FIGHTING,
        /** To hide in, well back from the threat. */
        DISTANCE
    }

    /** Where to hide, where to stand to shoot, and which way to lean there. */
    public int hide;

    public int peek;
    public int lean;

    private final Bot bot;
    private final BotWorld world;
    private final Lattice lattice;
    private final int[] patches = new int[MOST_PATCHES];
    private final Vec threat = new Vec();
    private final Vec place = new Vec();
    private final Vec point = new Vec();
    private final Vec right = new Vec();

    public CoverFinder(Bot bot) {
        this.bot = bot;
        world = bot.world;
        lattice = world.lattice;
    }

    /** Looks within a walk of the length given, nearest first, and sets out for the first that will do. */
    public boolean seek(Contact enemy, Need need, int walk) {
        threat.set(enemy.feet).y += BodyCapsule.STANDING_HEIGHT - CROWN;
        int nearest =
                BotWorld.distance(bot.feet, enemy.feet) + (need == Need.DISTANCE ? MOST_APPROACH : -MOST_APPROACH);
        int count = world.pathFinder.around(bot.walker.here(), walk, patches);
        int tests = 0;
        for (int i = 0; i < count; i++) {
            for (int n = 0; n < world.patches.nooks(patches[i]) && tests < MOST_TESTS; n++) {
                int cell = world.patches.nook(patches[i], n);
                lattice.place(cell, place);
                if (!lattice.shielded(cell, threat.x - place.x, threat.z - place.z)
                        || BotWorld.within(place, enemy.feet, Math.max(0, nearest))) {
                    continue;
                }
                tests++;
                if (hidden(place) && !taken() && (need != Need.FIGHTING || findPeek(cell, enemy))) {
                    hide = cell;
                    return bot.walker.goTo(cell);
                }
            }
        }
        return false;
    }

    /** Whether the shelter still hides the bot from where an enemy is now thought to be. */
    public boolean holdsAgainst(Contact enemy) {
        threat.set(enemy.feet).y += BodyCapsule.STANDING_HEIGHT - CROWN;
        return hidden(lattice.place(hide, place));
    }

    private boolean hidden(Vec feet) {
        point.set(feet).y += BodyCapsule.CROUCHED_HEIGHT - CROWN;
        return !world.clear(point, threat, Brush.BULLETS);
    }

    private boolean taken() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow other = world.state.player(slot);
            if (bot.isMate(other) && BotWorld.within(other.position(point), place, ELBOW_ROOM)) {
                return true;
            }
        }
        return false;
    }

    /** Tries standing up, then leaning to each side from the cell or from a step or two along. */
    private boolean findPeek(int cell, Contact enemy) {
        right.look(BotWorld.yaw(place, threat) + Angle.QUARTER, 0);
        if (sees(cell, 0, enemy)) {
            return true;
        }
        for (int steps = 1; steps <= 2; steps++) {
            for (int side = -1; side <= 1; side += 2) {
                int beside = lattice.cellAt(point.set(place).addScaled(right, side * steps * Lattice.SPACING));
                if (beside != Lattice.NONE && lattice.straight(cell, beside) && sees(beside, side, enemy)) {
                    return true;
                }
            }
        }
        return false;
    }

    private boolean sees(int cell, int side, Contact enemy) {
        peek = cell;
        lean = side;
        lattice.place(cell, point).addScaled(right, side * LEAN).y += BodyCapsule.STANDING_HEIGHT - CROWN;
        return world.clear(point, enemy.mark, Brush.SIGHT);
    }
}
