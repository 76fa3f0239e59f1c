package sirocco.ai.bot;

import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Row;

/**
 * A hand on a mouse. It reacts late, turns with limited speed and acceleration, lands off the target and then settles,
 * never stops trembling, and pulls against recoil only as well as its talent allows.
 */
public final class Aim {
    /** Ticks from rest to the top turning speed. */
    private static final int SPIN_UP = 7;

    /** Idle looking about uses this per cent of the speed, and trails this many times as far. */
    private static final int CALM_SPEED = 70;

    private static final int CALM_LAG = 2;

    /** Someone out of sight for longer than this must be reacted to afresh. */
    private static final int LOST_AFTER = Config.ticks(600);

    /** The tremor heads somewhere new this often, and the hand feels recoil this late. */
    private static final int TREMOR_PERIOD = Config.ticks(280);

    private static final int RECOIL_LAG = Config.ticks(70);

    /** The trigger is pulled when the sights seem this near to the mark: a width at the target, plus an angle. */
    private static final int GOOD_WIDTH = Fixed.centimetres(35);

    private static final int GOOD_ANGLE = Angle.degrees(1) / 2;

    /** The tremor is for sights that magnify up to this much. Stronger ones steady it, by the root of the rest. */
    private static final int PLAIN_SIGHTS = Fixed.ratio(3, 2);

    /** A rocket is aimed this far above someone's feet, so that a near miss still goes off beside them. */
    private static final int SHIN = Fixed.centimetres(20);

    /** The angle in a radian. */
    static final int RADIAN = 10_430;

    private final Bot bot;
    private final DifficultyProfile talent;
    private final Axis across = new Axis();
    private final Axis upward = new Axis();
    private final Vec point = new Vec();
    private final Vec drift = new Vec();

    private int tracked = Config.NOBODY;
    private int trackedAt = BotWorld.NEVER;
    private int reactsAt;
    private boolean headshot;
    private int miss;
    private int tolerance;

    /** One direction of turning. The error and the felt recoil keep eight fraction bits, so that they fade smoothly. */
    private final class Axis {
        static final int FINE = 256;

        int angle;
        int speed;
        int error;
        int tremor;
        int feltRecoil;

        void turnToward(int goal, int topSpeed, int lag) {
            int left = Angle.between(angle, goal);
            int wanted = Fixed.clamp(left / lag + Integer.signum(left), -topSpeed, topSpeed);
            speed = Fixed.approach(speed, wanted, talent.turnSpeed() / SPIN_UP);
            angle += speed;
        }

        /** Turns toward where the mark seems to be, and says how far from there the barrel points. */
        int pursue(int mark, int recoil) {
            error += (tremor * FINE - error) * 2 / talent.settle();
            feltRecoil += (recoil * FINE - feltRecoil) / RECOIL_LAG;
            int seeming = mark + error / FINE;
            int pull = feltRecoil / FINE * talent.recoilControl() / 100;
            turnToward(seeming - pull, talent.turnSpeed(), talent.turnLag());
            return Math.max(
                    0, Math.abs(Angle.between(angle + recoil, seeming)) - Math.abs(speed) * talent.turnLag() / 2);
        }
    }

    Aim(Bot bot) {
        this.bot = bot;
        talent = bot.talent;
    }

    public int yaw() {
        return Angle.wrap(across.angle);
    }

    public int pitch() {
        return upward.angle;
    }

    /** Whether the look is within an angle of these two. */
    public boolean near(int yaw, int pitch, int angle) {
        return Math.abs(Angle.between(across.angle, yaw)) <= angle && Math.abs(upward.angle - pitch) <= angle;
    }

    void reset(int yaw) {
        across.angle = yaw;
        across.speed = 0;
        upward.angle = 0;
        upward.speed = 0;
        tracked = Config.NOBODY;
    }

    boolean goesForTheHead() {
        return headshot;
    }

    /** Whether the bot believes that a shot now would hit what it is tracking, given this many times the usual slack. */
    boolean onTarget(int slack) {
        return bot.world.since(trackedAt) <= 1 && miss <= tolerance * slack;
    }

    /** Whether the hand has come to rest on the target, after the first rough turn. */
    boolean settled() {
        return miss <= tolerance / 2 && Math.abs(across.error / Axis.FINE) <= tolerance;
    }

    void turn(int yaw, int pitch, boolean urgent) {
        int speed = urgent ? talent.turnSpeed() : talent.turnSpeed() * CALM_SPEED / 100;
        int lag = urgent ? talent.turnLag() : talent.turnLag() * CALM_LAG;
        across.turnToward(yaw, speed, lag);
        upward.turnToward(pitch, speed, lag);
        across.angle = Angle.wrap(across.angle);
    }

    /** Follows an enemy, and says whether it does: it does not until the reaction time has passed. */
    boolean track(Contact enemy) {
        int now = bot.world.now();
        if (enemy.slot != tracked || now - trackedAt > LOST_AFTER) {
            acquire(enemy);
        }
        trackedAt = now;
        if (now < reactsAt) {
            miss = Angle.HALF;
            tolerance = 0;
            return false;
        }
        if ((now - reactsAt) % TREMOR_PERIOD == 0) {
            int tremor = tremor();
            across.tremor = bot.scatter(tremor);
            upward.tremor = bot.scatter(tremor) / 2;
        }
        int range = Math.max(Fixed.ONE, bot.memory.range());
        lead(enemy, range).subtract(bot.eye);
        Row<Arms> arms = bot.self.arms;
        int sideways = across.pursue(Angle.yawOf(point.x, point.z), arms.get(Arms.RECOIL_YAW));
        int vertical = upward.pursue(Angle.pitchOf(point.x, point.y, point.z), arms.get(Arms.RECOIL_PITCH));
        miss = Math.max(sideways, vertical / 2);
        tolerance = GOOD_ANGLE + RADIAN * GOOD_WIDTH / range;
        return true;
    }

    private int tremor() {
        int zoom = Fixed.mul(bot.hands.weapon().handling().zoom(), bot.self.arms.get(Arms.AIM));
        return zoom <= PLAIN_SIGHTS
                ? talent.tremor()
                : Fixed.mul(talent.tremor(), Fixed.sqrt(Fixed.div(PLAIN_SIGHTS, zoom)));
    }

    private void acquire(Contact enemy) {
        tracked = enemy.slot;
        reactsAt = bot.world.now() + talent.reaction() + bot.scatter(talent.reaction()) / 4;
        headshot = bot.chance(talent.headshots());
        int size = bot.random.nextInt(talent.firstError() / 2, talent.firstError());
        int direction = bot.random.nextInt(0, Angle.TURN - 1);
        across.error = Fixed.mul(size, Angle.cos(direction)) * Axis.FINE;
        upward.error = Fixed.mul(size, Angle.sin(direction)) * Axis.FINE / 2;
    }

    /** Where to point so that the bullet meets them, allowing for its flight, its drop and for the hand's own lag. */
    private Vec lead(Contact enemy, int range) {
        Weapon.Ballistics bullet = bot.hands.weapon().bullet();
        int flight = Fixed.div(range, bullet.speed());
        int lag = Fixed.ratio(talent.turnLag(), Config.TICK_RATE);
        int age = Fixed.ratio(Math.min(bot.world.since(enemy.knownAt), Bot.CYCLE), Config.TICK_RATE);
        drift.set(enemy.velocity.x, 0, enemy.velocity.z);
        point.set(enemy.mark).addScaled(drift, age + (flight + lag) * talent.lead() / 100);
        if (bot.hands.aimsLow()) {
            point.y = enemy.feet.y + SHIN;
        }
        point.y += Fixed.mul(Fixed.mul(bullet.gravity() / 2, flight), flight);
        bot.self.body.read(Body.VELOCITY_X, drift).y = 0;
        return point.addScaled(drift, -lag * talent.lead() / 100);
    }
}
