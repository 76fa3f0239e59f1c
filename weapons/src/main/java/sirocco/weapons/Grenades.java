package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.content.Tuning;
import sirocco.core.event.Cause;
import sirocco.core.event.Explosion;
import sirocco.core.event.Impact;
import sirocco.core.event.MatchEvent;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Flight;
import sirocco.core.state.Arms;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Grenades out of the hand: their flight, and what each does when its fuse has burnt. */
final class Grenades {
    private final Match match;
    private final Tuning tuning;
    private final EventBus bus;
    private final Blasts blasts;
    private final Blinding blinding;
    private final Flight flight = new Flight();

    private final Impact bounce = new Impact();
    private final Explosion explosion = new Explosion();

    private final Vec point = new Vec();

    Grenades(Match match, EventBus bus, Blasts blasts, Blinding blinding) {
        this.match = match;
        this.tuning = match.setup.content().tuning();
        this.bus = bus;
        this.blasts = blasts;
        this.blinding = blinding;
        flight.radius = tuning.throwing().radius();
        flight.restitution = tuning.throwing().restitution();
        flight.grip = tuning.throwing().grip();
    }

    void release(PlayerRow thrower, int kind, Vec velocity, int fuseTicks) {
        Row<Grenade> grenade = freeRow();
        grenade.set(Grenade.KIND, kind);
        grenade.set(Grenade.OWNER, thrower.slot);
        grenade.write(Grenade.X, thrower.eye(point));
        grenade.write(Grenade.VELOCITY_X, velocity);
        grenade.set(Grenade.ENDS_AT, match.state.tick() + fuseTicks);
    }

    void fly() {
        for (int i = 0; i < match.state.grenades.size(); i++) {
            Row<Grenade> grenade = match.state.grenades.get(i);
            if (grenade.is(Grenade.KIND) && match.runs(grenade.get(Grenade.OWNER))) {
                move(grenade);
                burn(grenade);
            }
        }
    }

    /** A cloud stays, since it belongs to nobody. */
    void removeThoseOf(int slot) {
        for (Row<Grenade> grenade : match.state.grenades) {
            if (grenade.get(Grenade.OWNER) == slot && grenade.get(Grenade.KIND) != Grenade.CLOUD) {
                grenade.clear();
            }
        }
    }

    private void move(Row<Grenade> grenade) {
        Vec velocity = grenade.read(Grenade.VELOCITY_X, flight.velocity);
        if (velocity.dot(velocity) == 0) {
            return;
        }
        bounce.direction.set(velocity);
        grenade.read(Grenade.X, flight.position);
        flight.owner = grenade.get(Grenade.OWNER);
        bus.ask(Topics.PHYSICS_FLIGHT, flight);
        grenade.write(Grenade.X, flight.position);
        grenade.write(Grenade.VELOCITY_X, velocity);
        if (flight.bounceSpeed > 0 && grenade.get(Grenade.KIND) != Grenade.CLOUD) {
            bounce.direction.normalize();
            bounce.normal.set(flight.normal);
            bounce.surface = flight.surface;
            bounce.speed = flight.bounceSpeed;
            bus.emit(Topics.GRENADE_BOUNCE, stamp(bounce, grenade));
            if (grenade.get(Grenade.KIND) == Grenade.FLASHBANG) {
                int bangAt = match.state.tick() + tuning.flashbang().fuseTicks();
                grenade.set(Grenade.ENDS_AT, Math.min(bangAt, grenade.get(Grenade.ENDS_AT)));
            }
        }
    }

    private void burn(Row<Grenade> grenade) {
        int ticksLeft = grenade.get(Grenade.ENDS_AT) - match.state.tick();
        if (ticksLeft <= 0) {
            goOff(grenade);
        } else if (grenade.get(Grenade.KIND) == Grenade.CLOUD) {
            Tuning.Smoke smoke = tuning.smoke();
            int grown = Fixed.ratio(smoke.ticks() - ticksLeft, smoke.growTicks());
            int unfaded = Fixed.ratio(ticksLeft, smoke.fadeTicks());
            grenade.set(Grenade.RADIUS, Fixed.mul(smoke.radius(), Math.min(Fixed.ONE, Math.min(grown, unfaded))));
        }
    }

    private void goOff(Row<Grenade> grenade) {
        switch (grenade.get(Grenade.KIND)) {
            case Grenade.FRAG -> {
                Tuning.Frag frag = tuning.frag();
                announce(grenade, Explosion.Kind.BLAST, frag.damage(), frag.innerRadius(), frag.radius());
                if (!match.predicting()) {
                    blasts.wound(explosion, Cause.GRENADE, 0);
                }
                grenade.clear();
            }
            case Grenade.FLASHBANG -> {
                announce(
                        grenade,
                        Explosion.Kind.FLASH,
                        0,
                        tuning.flashbang().innerRadius(),
                        tuning.flashbang().radius());
                if (!match.predicting()) {
                    blinding.blind(match.state.player(explosion.actor), explosion.point);
                }
                grenade.clear();
            }
            case Grenade.SMOKE -> {
                announce(grenade, Explosion.Kind.SMOKE, 0, 0, tuning.smoke().radius());
                grenade.set(Grenade.KIND, Grenade.CLOUD);
                grenade.set(Grenade.ENDS_AT, match.state.tick() + tuning.smoke().ticks());
            }
            default -> grenade.clear();
        }
    }

    private void announce(Row<Grenade> grenade, Explosion.Kind kind, int damage, int innerRadius, int radius) {
        explosion.kind = kind;
        explosion.damage = damage;
        explosion.innerRadius = innerRadius;
        explosion.radius = radius;
        bus.emit(Topics.EXPLOSION, stamp(explosion, grenade));
    }

    private <E extends MatchEvent> E stamp(E event, Row<Grenade> grenade) {
        PlayerRow thrower = match.state.player(grenade.get(Grenade.OWNER));
        thrower.arms.add(Arms.GRENADE_EVENTS, 1);
        event.actor = thrower.slot;
        event.counter = thrower.arms.get(Arms.GRENADE_EVENTS);
        grenade.read(Grenade.X, event.point);
        return event;
    }

    /** An empty row. If there is none, whatever is nearest its end goes now. */
    private Row<Grenade> freeRow() {
        Row<Grenade> soonest = match.state.grenades.get(0);
        for (int i = 0; i < match.state.grenades.size(); i++) {
            Row<Grenade> grenade = match.state.grenades.get(i);
            if (!grenade.is(Grenade.KIND)) {
                return grenade;
            }
            if (grenade.get(Grenade.ENDS_AT) < soonest.get(Grenade.ENDS_AT)) {
                soonest = grenade;
            }
        }
        if (soonest.get(Grenade.KIND) == Grenade.FRAG) {
            goOff(soonest);
        }
        soonest.clear();
        return soonest;
    }
}
