package sirocco.weapons;

import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;

/** A grenade in the hand, from the pin to letting go. A frag's fuse burns all the while; the others' do not. */
final class Throwing {
    /** The fraction of the thrower's own velocity that a grenade takes with it. */
    private static final int CARRY = Fixed.HALF;

    /** A flashbang that has met nothing after this long lights its fuse all the same. */
    private static final int LONGEST_FLIGHT = Config.ticks(4000);

    private final Tuning tuning;
    private final Activities activities;
    private final Grenades grenades;
    private final Vec velocity = new Vec();
    private final Vec carried = new Vec();

    Throwing(Match match, Activities activities, Grenades grenades) {
        this.tuning = match.setup.content().tuning();
        this.activities = activities;
        this.grenades = grenades;
    }

    static boolean carries(PlayerRow player, int kind) {
        return player.arms.is(pouch(kind));
    }

    void pullPin(PlayerRow player, int kind) {
        player.arms.add(pouch(kind), -1);
        player.arms.set(Arms.HELD_GRENADE, kind);
        int pinTicks = tuning.throwing().pinTicks();
        Activities.begin(
                player, Activity.COOK, kind == Grenade.FRAG ? tuning.frag().fuseTicks() : pinTicks);
        activities.announce(player, WeaponAction.Kind.PULL_PIN, pinTicks);
    }

    void keepCooking(PlayerRow player) {
        boolean frag = player.arms.get(Arms.HELD_GRENADE) == Grenade.FRAG;
        if (frag && Activities.timeIsUp(player)) {
            drop(player);
            Activities.end(player);
        } else if (Activities.elapsed(player) >= tuning.throwing().pinTicks()
                && !(frag && player.held(Input.GRENADE))) {
            hurl(player);
        }
    }

    /** Lets the grenade fall where the player stands. */
    void drop(PlayerRow player) {
        letGo(player, velocity.set(0, -Fixed.ONE, 0));
    }

    private void hurl(PlayerRow player) {
        Tuning.Throw throwing = tuning.throwing();
        velocity.look(Handling.yaw(player), Math.min(Angle.QUARTER, Handling.pitch(player) + throwing.loft()))
                .scale(throwing.speed())
                .addScaled(player.body.read(Body.VELOCITY_X, carried), CARRY);
        letGo(player, velocity);
        activities.begin(player, Activity.THROW, throwing.ticks(), WeaponAction.Kind.THROW);
    }

    private void letGo(PlayerRow player, Vec atVelocity) {
        int kind = player.arms.get(Arms.HELD_GRENADE);
        int fuse = switch (kind) {
            case Grenade.FRAG -> tuning.frag().fuseTicks() - Activities.elapsed(player);
            case Grenade.SMOKE -> tuning.smoke().fuseTicks();
            default -> LONGEST_FLIGHT + tuning.flashbang().fuseTicks();
        };
        grenades.release(player, kind, atVelocity, fuse);
    }

    private static Arms pouch(int kind) {
        return switch (kind) {
            case Grenade.FRAG -> Arms.FRAGS;
            case Grenade.SMOKE -> Arms.SMOKES;
            default -> Arms.FLASHBANGS;
        };
    }
}
