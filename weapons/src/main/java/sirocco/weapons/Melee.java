package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.WeaponAction;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Overlap;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.weapons.fixture.Fixtures;

/** A blow with the gun. It strikes the nearest enemy in an arc, and harder from behind; or else a fixture. */
final class Melee {
    /** A blow comes from behind if it travels within this angle of the way that its victim faces. */
    private static final int BEHIND = Angle.degrees(55);

    private static final int SWING_HEIGHT = Fixed.centimetres(160);

    private final Match match;
    private final Tuning.Melee tuning;
    private final EventBus bus;
    private final Activities activities;
    private final AttackTargets targets;
    private final Fixtures fixtures;
    private final Overlap arc = new Overlap();
    private final Effect blow = new Effect();
    private final Vec offset = new Vec();

    Melee(Match match, EventBus bus, Activities activities, AttackTargets targets, Fixtures fixtures) {
        this.fixtures = fixtures;
        this.match = match;
        this.tuning = match.setup.content().tuning().melee();
        this.bus = bus;
        this.activities = activities;
        this.targets = targets;
        arc.shape = Overlap.Shape.SECTOR;
        arc.radius = tuning.range();
        arc.angle = tuning.angle();
        arc.height = SWING_HEIGHT;
    }

    void begin(PlayerRow player) {
        activities.begin(player, Activity.MELEE, tuning.ticks(), WeaponAction.Kind.MELEE);
    }

    void keepSwinging(PlayerRow player) {
        if (Activities.elapsed(player) == tuning.strikeTicks()) {
            strike(player);
        }
        if (Activities.timeIsUp(player)) {
            Activities.end(player);
        }
    }

    private void strike(PlayerRow attacker) {
        attacker.chest(arc.origin);
        arc.yaw = attacker.body.get(Body.YAW);
        arc.lag = attacker.seat.get(Seat.VIEW_LAG);
        int slot = nearest(bus.ask(Topics.PHYSICS_OVERLAP, arc).touched & ~targets.spared(attacker));
        if (slot == Config.NOBODY) {
            fixtures.strike(attacker, tuning.range(), tuning.damage());
        }
        if (slot == Config.NOBODY || match.predicting()) {
            return;
        }
        PlayerRow victim = match.state.player(slot);
        victim.chest(offset).subtract(arc.origin);
        boolean fromBehind =
                Math.abs(Angle.between(Angle.yawOf(offset.x, offset.z), victim.body.get(Body.YAW))) <= BEHIND;
        int damage = fromBehind ? tuning.backDamage() : tuning.damage();
        blow.of(Effect.Kind.DAMAGE, attacker.slot, slot, Cause.MELEE, attacker.arms.get(Arms.WEAPON), damage);
        targets.strikeFrom(arc.origin, blow);
    }

    private int nearest(int slots) {
        int nearest = Config.NOBODY;
        long least = Long.MAX_VALUE;
        for (int left = slots; left != 0; left &= left - 1) {
            PlayerRow other = match.state.player(Integer.numberOfTrailingZeros(left));
            long distance = other.chest(offset).distanceSquared(arc.origin);
            if (distance < least && targets.exposure(arc.origin, other) > 0) {
                nearest = other.slot;
                least = distance;
            }
        }
        return nearest;
    }
}
