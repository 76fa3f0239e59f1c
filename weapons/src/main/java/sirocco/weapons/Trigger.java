package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.input.Input;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** Turns the trigger into shots. A shot's scatter comes from its number, so a client predicts it exactly. */
final class Trigger {
    /** A press that comes this much too early still fires as soon as the gun can. */
    private static final int BUFFER_TICKS = Config.ticks(100);

    /** Successive pellets are turned by the golden angle, which fills a cone evenly for any number of them. */
    private static final int GOLDEN_ANGLE = 25_033;

    private final int raiseTicks;
    private final EventBus bus;
    private final Activities activities;
    private final Bullets bullets;
    private final WeaponFire shot = new WeaponFire();
    private final Vec ahead = new Vec();
    private final Vec right = new Vec();
    private final Vec up = new Vec();
    private final Vec direction = new Vec();

    Trigger(Match match, EventBus bus, Activities activities, Bullets bullets) {
        this.raiseTicks = match.setup.content().tuning().movement().tactical().raiseTicks();
        this.bus = bus;
        this.activities = activities;
        this.bullets = bullets;
    }

    static Weapon.FireMode mode(PlayerRow player, Weapon weapon) {
        return weapon.mode(player.arms.get(Arms.SELECTOR));
    }

    /** Turns on to the next position that has another mode, if there is one. */
    void turnSelector(PlayerRow player, Weapon weapon) {
        int positions = weapon.selector().size() + 1;
        for (int step = 1; step < positions; step++) {
            int position = (player.arms.get(Arms.SELECTOR) + step) % positions;
            if (weapon.mode(position) != mode(player, weapon)) {
                player.arms.set(Arms.SELECTOR, position);
                activities.announce(player, WeaponAction.Kind.SELECTOR, 0);
                return;
            }
        }
    }

    void work(PlayerRow player, Weapon weapon) {
        Row<Arms> arms = player.arms;
        int sprintOut = player.body.is(Body.SPRINTING) ? weapon.handling().sprintOutTicks() : 0;
        sprintOut += player.body.is(Body.TACTICAL_TICKS) ? raiseTicks : 0;
        arms.set(Arms.SHOT_WAIT, Math.max(arms.get(Arms.SHOT_WAIT), sprintOut));
        if (player.pressed(Input.FIRE)) {
            arms.set(Arms.TRIGGER_BUFFER, BUFFER_TICKS + sprintOut + closingTicks(player));
        }
        boolean ready = Activity.of(player) == Activity.READY && !player.body.is(Body.MANTLE);
        if (!ready || !arms.is(Arms.MAGAZINE)) {
            arms.set(Arms.BURST_LEFT, 0);
        }
        if (!ready || arms.is(Arms.SHOT_WAIT)) {
            return;
        }
        if (arms.is(Arms.BURST_LEFT)) {
            arms.add(Arms.BURST_LEFT, -1);
            fire(player, weapon, true);
        } else {
            answerPull(player, weapon);
        }
    }

    /** A press that closes an open gun fires once it is closed. */
    private static int closingTicks(PlayerRow player) {
        return Activity.of(player) == Activity.CLOSE
                ? player.arms.get(Arms.ACTIVITY_LENGTH) - Activities.elapsed(player)
                : 0;
    }

    private void answerPull(PlayerRow player, Weapon weapon) {
        Row<Arms> arms = player.arms;
        Weapon.FireMode mode = mode(player, weapon);
        boolean pressed = arms.is(Arms.TRIGGER_BUFFER);
        arms.set(Arms.TRIGGER_BUFFER, 0);
        if (!arms.is(Arms.MAGAZINE)) {
            if (pressed) {
                activities.announce(player, WeaponAction.Kind.DRY_FIRE, 0);
            }
        } else if ((pressed || (mode == Weapon.FireMode.AUTO && player.held(Input.FIRE)))
                && !Reloading.needsBolt(player, weapon)) {
            boolean burst = mode == Weapon.FireMode.BURST;
            arms.set(Arms.BURST_LEFT, burst ? weapon.burst() - 1 : 0);
            fire(player, weapon, burst);
        }
    }

    private void fire(PlayerRow player, Weapon weapon, boolean inBurst) {
        boolean endsBurst = inBurst && !player.arms.is(Arms.BURST_LEFT);
        player.arms.add(Arms.MAGAZINE, -1);
        player.arms.set(Arms.SHOT_WAIT, weapon.interval() + (endsBurst ? weapon.burstPause() : 0));
        player.arms.set(Arms.SPENT_CASE, weapon.handling().boltTicks() > 0);
        player.score.add(Score.SHOTS, 1);
        shot.actor = player.slot;
        shot.counter = player.score.get(Score.SHOTS);
        shot.weapon = player.arms.get(Arms.WEAPON);
        shot.seed = Xoshiro.mix(player.arms.get(Arms.SPREAD_KEY) + Xoshiro.mix(shot.counter));
        player.eye(shot.point);
        faceAlongGun(player);
        int pellets = weapon.bullet().pellets();
        for (int pellet = 0; pellet < pellets; pellet++) {
            scatter(player.arms.get(Arms.SPREAD), pellet, pellets);
            bullets.launch(player, weapon, shot.point, direction);
            if (pellet == 0) {
                shot.direction.set(direction);
            }
        }
        bus.emit(Topics.WEAPON_FIRE, shot);
        Handling.kick(player, weapon);
    }

    private void faceAlongGun(PlayerRow player) {
        int yaw = Handling.yaw(player);
        int pitch = Handling.pitch(player);
        ahead.look(yaw, pitch);
        right.look(yaw + Angle.QUARTER, 0);
        up.look(yaw, pitch + Angle.QUARTER);
    }

    /** Each pellet has a ring of the cone to itself, and all rings have the same area. */
    private void scatter(int cone, int pellet, int pellets) {
        int withinRing = Xoshiro.mix(shot.seed + pellet) >>> Fixed.SHIFT;
        int offAxis = Fixed.mul(cone, Fixed.sqrt((Fixed.of(pellet) + withinRing) / pellets));
        int around = Angle.wrap(shot.seed) + pellet * GOLDEN_ANGLE;
        direction
                .set(ahead)
                .scale(Angle.cos(offAxis))
                .addScaled(right, Fixed.mul(Angle.sin(offAxis), Angle.cos(around)))
                .addScaled(up, Fixed.mul(Angle.sin(offAxis), Angle.sin(around)));
    }
}
