package sirocco.ai.bot;

import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Steps round other players, and gets a bot moving again when something holds it up. */
final class Avoidance {
    /** Someone this close ahead, and this near to the line of travel, is stepped round. */
    private static final int PERSONAL_SPACE = Fixed.centimetres(190);

    private static final int SHOULDER_ROOM = Fixed.centimetres(80);
    private static final int WIDEST_SWERVE = Angle.degrees(80);

    /** A bot that tries to move for this long, or twice as long at a creep, and covers less than the distance is held up. */
    private static final int PATIENCE = Config.ticks(500);

    private static final int PROGRESS = Fixed.centimetres(60);

    /** It then tries another way for this long. The second try backs right off, to make way, and after the last the goal is given up. */
    private static final int WRIGGLE = Config.ticks(350);

    private static final int MOST_TRIES = 3;

    /** Moving this far from where it was first held up shows that it is free. */
    private static final int FREE = Fixed.centimetres(150);

    private final Bot bot;
    private final Vec anchor = new Vec();
    private final Vec heldAt = new Vec();
    private final Vec ahead = new Vec();
    private final Vec other = new Vec();

    private int anchoredAt;
    private int tries;
    private int wriggleUntil = BotWorld.NEVER;
    private int wriggle;
    private int swerve;

    Avoidance(Bot bot) {
        this.bot = bot;
    }

    void reset() {
        anchoredAt = bot.world.now();
        tries = 0;
        swerve = 0;
    }

    /** The heading to take in place of the one wanted. */
    int bend(int heading) {
        return Angle.wrap(heading + (bot.world.now() < wriggleUntil ? wriggle : swerve));
    }

    boolean hopping() {
        return tries == MOST_TRIES && bot.world.now() < wriggleUntil;
    }

    /** Whether the bot is having to step round someone. */
    boolean crowded() {
        return swerve != 0;
    }

    boolean hopeless() {
        return tries > MOST_TRIES;
    }

    /** Whether a try has just ended, so that the route should be planned from where it led. */
    boolean justFreed() {
        if (wriggleUntil == BotWorld.NEVER || bot.world.now() < wriggleUntil) {
            return false;
        }
        wriggleUntil = BotWorld.NEVER;
        return bot.walker.travelling();
    }

    void survey(int heading) {
        watchProgress(heading != Walker.STILL);
        swerve = heading == Walker.STILL ? 0 : swerveFrom(heading - swerve);
    }

    private void watchProgress(boolean trying) {
        boolean excused = bot.self.body.is(Body.MANTLE) || bot.self.vitals.is(Vitals.STUNNED);
        if (!trying || excused || !BotWorld.within(bot.feet, anchor, PROGRESS)) {
            anchor.set(bot.feet);
            anchoredAt = bot.world.now();
            tries = BotWorld.within(bot.feet, heldAt, FREE) ? tries : 0;
        } else if (bot.world.since(anchoredAt) > (creeping() ? 2 * PATIENCE : PATIENCE)) {
            if (tries++ == 0) {
                heldAt.set(bot.feet);
            }
            anchoredAt = bot.world.now();
            wriggleUntil = anchoredAt + tries * WRIGGLE;
            wriggle = bot.random.nextInt(tries == 1 ? Angle.QUARTER * 3 / 4 : Angle.HALF * 3 / 4, Angle.HALF)
                    * (bot.chance(50) ? 1 : -1);
        }
    }

    private boolean creeping() {
        return bot.self.body.is(Body.CROUCH) || bot.self.arms.is(Arms.AIM) || bot.self.body.is(Body.STAGGER);
    }

    /** A bot knows where its team-mates are, as a player does from the map, and where the enemies in sight are. */
    private int swerveFrom(int heading) {
        ahead.look(heading, 0);
        int nearest = PERSONAL_SPACE;
        int turn = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = bot.world.state.player(slot);
            if (bot.isMate(player)) {
                player.position(other);
            } else if (bot.memory.of(slot).inSight) {
                other.set(bot.memory.of(slot).feet);
            } else {
                continue;
            }
            int along = Fixed.narrow(other.subtract(bot.feet).dot(ahead));
            int right = Fixed.narrow((long) other.z * ahead.x - (long) other.x * ahead.z);
            if (along > 0 && along < nearest && Math.abs(right) < SHOULDER_ROOM && Math.abs(other.y) < Fixed.ONE) {
                nearest = along;
                int size = Math.min(WIDEST_SWERVE, Angle.atan2(SHOULDER_ROOM - Math.abs(right), along));
                turn = right > 0 ? -size : size;
            }
        }
        return turn;
    }
}
