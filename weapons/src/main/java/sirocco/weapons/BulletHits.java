package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.event.PlayerEvent;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay;
import sirocco.core.state.Arms;
import sirocco.core.state.Bullet;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.vocabulary.Topics;

/** What a bullet does to players: its wound, its splash, its {@code on_hit}, and the shooter's count of hits. */
final class BulletHits {
    /** A splash does its whole damage within one part in this many of its radius. */
    private static final int CORE = 4;

    private final Match match;
    private final EventBus bus;
    private final AttackTargets targets;
    private final Blasts blasts;
    private final Effect wound = new Effect();
    private final Explosion explosion = new Explosion();
    private final PlayerEvent counted = new PlayerEvent();

    BulletHits(Match match, EventBus bus, AttackTargets targets, Blasts blasts) {
        this.match = match;
        this.bus = bus;
        this.targets = targets;
        this.blasts = blasts;
    }

    /** The bullet met a body at a point. */
    void strike(Row<Bullet> bullet, Weapon weapon, BodyRay met, Vec point) {
        if (match.predicting()) {
            return;
        }
        Weapon.Harm harm = weapon.damage();
        int power = bullet.get(Bullet.POWER);
        int points = Fixed.mul(Fixed.mul(harm.at(bullet.get(Bullet.TRAVELLED)), harm.factor(met.part)), power);
        wound.of(
                Effect.Kind.DAMAGE,
                bullet.get(Bullet.OWNER),
                met.victim,
                Cause.BULLET,
                bullet.get(Bullet.WEAPON),
                whole(points));
        wound.critChance = harm.critChance();
        wound.headshot = met.part == BodyRay.Part.HEAD;
        wound.pierced = power < Fixed.ONE;
        wound.point.set(point);
        wound.direction.set(met.direction);
        bus.emit(Topics.EFFECT_CAUSED, wound);
        landOn(bullet, weapon, met.victim, point);
    }

    /** An explosive bullet goes off. {@code struck} has a bit for a player who has had its own wound instead. */
    void detonate(Row<Bullet> bullet, Weapon weapon, Vec point, int struck) {
        PlayerRow shooter = match.state.player(bullet.get(Bullet.OWNER));
        shooter.arms.add(Arms.GRENADE_EVENTS, 1);
        explosion.actor = shooter.slot;
        explosion.counter = shooter.arms.get(Arms.GRENADE_EVENTS);
        explosion.point.set(point);
        explosion.weapon = bullet.get(Bullet.WEAPON);
        explosion.radius = weapon.bullet().splash();
        explosion.innerRadius = explosion.radius / CORE;
        explosion.damage = whole(Fixed.mul(
                weapon.damage().at(bullet.get(Bullet.TRAVELLED)),
                weapon.damage().splash()));
        bus.emit(Topics.EXPLOSION, explosion);
        if (!match.predicting()) {
            for (int left = blasts.wound(explosion, Cause.BULLET, struck); left != 0; left &= left - 1) {
                landOn(bullet, weapon, Integer.numberOfTrailingZeros(left), point);
            }
        }
    }

    private void landOn(Row<Bullet> bullet, Weapon weapon, int victim, Vec from) {
        PlayerRow shooter = match.state.player(bullet.get(Bullet.OWNER));
        int shot = bullet.get(Bullet.SHOT);
        if (shot > shooter.arms.get(Arms.LAST_HIT) && match.state.player(victim).team() != shooter.team()) {
            shooter.arms.set(Arms.LAST_HIT, shot);
            shooter.score.add(Score.HITS, 1);
            counted.actor = shooter.slot;
            counted.counter = shot;
            counted.value = bullet.get(Bullet.WEAPON);
            bus.emit(Topics.WEAPON_HIT, counted);
        }
        if (!weapon.onHit().isEmpty() && (bullet.get(Bullet.AFFECTED) & (1 << victim)) == 0) {
            targets.affect(shooter, victim, weapon.onHit(), from);
            markPellets(shooter.slot, shot, victim);
        }
    }

    private void markPellets(int owner, int shot, int victim) {
        for (int i = 0; i < match.state.bullets.size(); i++) {
            Row<Bullet> pellet = match.state.bullets.get(i);
            if (pellet.get(Bullet.OWNER) == owner && pellet.get(Bullet.SHOT) == shot) {
                pellet.set(Bullet.AFFECTED, pellet.get(Bullet.AFFECTED) | (1 << victim));
            }
        }
    }

    /** What a bullet brings to a fixture, which has no parts that count for more. */
    static int pointsLeft(Row<Bullet> bullet, Weapon weapon) {
        return Math.max(
                1, whole(Fixed.mul(weapon.damage().at(bullet.get(Bullet.TRAVELLED)), bullet.get(Bullet.POWER))));
    }

    private static int whole(int points) {
        return (points + Fixed.HALF) / Fixed.ONE;
    }
}
