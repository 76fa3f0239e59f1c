package sirocco.weapons;

import sirocco.core.config.Config;
import sirocco.core.content.MovementTuning;
import sirocco.core.content.Weapon;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** How a gun sits in the hands: sights, recoil, spread, and what it all does to the legs. */
final class Handling {
    /** The fraction of the spread from moving and from bloom that is left through the sights. */
    private static final int STEADIED = Fixed.ratio(1, 4);

    /** The fraction of speed that is left while casting. */
    private static final int CASTING_MOBILITY = Fixed.ratio(6, 10);

    private static final int MAX_RECOIL = Angle.degrees(25);

    /** Ticks after a single shot before its recoil begins to recover. Automatic fire and a burst wait for the next shot. */
    private static final int SETTLE_TICKS = Config.ticks(80);

    /** A great recoil recovers faster than its gun's rate: by one part in this many of itself each tick. */
    private static final int RECOVERY_PARTS = 40;

    private Handling() {}

    /** Where the gun points: the look plus recoil. */
    static int yaw(PlayerRow player) {
        return Angle.wrap(player.body.get(Body.YAW) + player.arms.get(Arms.RECOIL_YAW));
    }

    static int pitch(PlayerRow player) {
        return Fixed.clamp(
                player.body.get(Body.PITCH) + player.arms.get(Arms.RECOIL_PITCH), -Angle.QUARTER, Angle.QUARTER);
    }

    /** Raises or lowers the sights, recovers from earlier shots, and works out the cone of the next. */
    static void settle(PlayerRow player, Weapon weapon, MovementTuning movement, boolean inControl) {
        Row<Arms> arms = player.arms;
        boolean aims = inControl
                && player.held(Input.AIM)
                && Activity.of(player) == Activity.READY
                && !player.body.is(Body.MANTLE);
        int step = (Fixed.ONE - 1) / weapon.handling().aimTicks() + 1;
        arms.set(Arms.AIM, Fixed.approach(arms.get(Arms.AIM), aims ? Fixed.ONE : 0, step));
        if (arms.is(Arms.SETTLE_WAIT)) {
            arms.add(Arms.SETTLE_WAIT, -1);
        } else {
            recover(arms, weapon);
        }
        arms.set(Arms.SPREAD, spread(player, weapon.spread(), movement));
    }

    /** Applies one shot's recoil and bloom. */
    static void kick(PlayerRow player, Weapon weapon) {
        Row<Arms> arms = player.arms;
        Weapon.Kick kick = weapon.recoil().kick(arms.get(Arms.BURST));
        int strength = Fixed.lerp(Fixed.ONE, weapon.recoil().aimed(), arms.get(Arms.AIM));
        push(arms, Arms.RECOIL_YAW, Fixed.mul(kick.yaw(), strength));
        push(arms, Arms.RECOIL_PITCH, Fixed.mul(kick.pitch(), strength));
        arms.add(Arms.BURST, 1);
        arms.set(
                Arms.BLOOM,
                Math.min(
                        weapon.spread().maxBloom(),
                        arms.get(Arms.BLOOM) + weapon.spread().perShot()));
        boolean more = Trigger.mode(player, weapon) == Weapon.FireMode.AUTO || arms.is(Arms.BURST_LEFT);
        arms.set(Arms.SETTLE_WAIT, more ? weapon.interval() : Math.min(weapon.interval(), SETTLE_TICKS));
    }

    /** Tells the legs how fast they may go on the next tick. */
    static void burden(PlayerRow player, Weapon weapon) {
        Row<Arms> arms = player.arms;
        Activity activity = Activity.of(player);
        int mobility =
                Fixed.lerp(weapon.handling().mobility(), weapon.handling().aimedMobility(), arms.get(Arms.AIM));
        arms.set(Arms.MOBILITY, activity == Activity.CAST ? Fixed.mul(mobility, CASTING_MOBILITY) : mobility);
        boolean busy = switch (activity) {
            case READY -> arms.is(Arms.BURST_LEFT);
            case DRAW, BOLT, INSPECT -> false;
            default -> true;
        };
        arms.set(Arms.BLOCKS_SPRINT, busy || player.held(Input.FIRE | Input.AIM) || arms.is(Arms.TRIGGER_BUFFER));
    }

    /** Draws the aim straight back. The pattern starts again once it is home. */
    private static void recover(Row<Arms> arms, Weapon weapon) {
        arms.set(
                Arms.BLOOM,
                Fixed.approach(arms.get(Arms.BLOOM), 0, perTick(weapon.spread().recovery())));
        int yaw = arms.get(Arms.RECOIL_YAW);
        int pitch = arms.get(Arms.RECOIL_PITCH);
        int recoil = Math.max(Math.abs(yaw), Math.abs(pitch));
        int left = recoil - perTick(weapon.recoil().recovery()) - recoil / RECOVERY_PARTS;
        arms.set(Arms.RECOIL_YAW, left > 0 ? yaw * left / recoil : 0);
        arms.set(Arms.RECOIL_PITCH, left > 0 ? pitch * left / recoil : 0);
        if (left <= 0) {
            arms.set(Arms.BURST, 0);
        }
    }

    /** A gun's {@code moving} spread is added in full from the speed of a walk on. */
    private static int spread(PlayerRow player, Weapon.Spread spread, MovementTuning movement) {
        int walkSpeed = movement.speed();
        Row<Body> body = player.body;
        int aim = player.arms.get(Arms.AIM);
        long east = body.get(Body.VELOCITY_X);
        long south = body.get(Body.VELOCITY_Z);
        int pace = Fixed.div((int) Math.min(walkSpeed, Fixed.root(east * east + south * south)), walkSpeed);
        int unsteadiness = Fixed.mul(spread.moving(), pace) + player.arms.get(Arms.BLOOM);
        int cone = Fixed.lerp(spread.hip(), spread.aimed(), aim)
                + Fixed.mul(unsteadiness, Fixed.lerp(Fixed.ONE, STEADIED, aim))
                + (body.is(Body.GROUNDED) ? 0 : spread.airborne());
        cone = Fixed.mul(cone, Fixed.lerp(Fixed.ONE, spread.crouched(), body.get(Body.CROUCH)));
        cone = Fixed.mul(cone, Fixed.lerp(Fixed.ONE, movement.prone().spread(), body.get(Body.PRONE)));
        return Math.min(Angle.QUARTER, cone);
    }

    private static void push(Row<Arms> arms, Arms recoil, int angle) {
        arms.set(recoil, Fixed.clamp(arms.get(recoil) + angle, -MAX_RECOIL, MAX_RECOIL));
    }

    private static int perTick(int angleASecond) {
        return Math.max(1, angleASecond / Config.TICK_RATE);
    }
}
