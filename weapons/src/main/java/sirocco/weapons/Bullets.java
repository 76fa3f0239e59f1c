package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.Impact;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.Surface;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BodyRay;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.Bullet;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;

/** Flies bullets. A tick's flight is a chain of rays, from each layer that the bullet passes through to the next. */
final class Bullets {
    /** A bullet that meets more surfaces than this in one tick is spent. */
    private static final int MAX_LAYERS = 8;

    /** How far beyond a layer the next ray starts, so that rounding cannot leave it inside. */
    private static final int CLEARANCE = Fixed.millimetres(1);

    /** A rocket goes off this far short of what it strikes, so that the surface does not shelter everyone. */
    private static final int STAND_OFF = Fixed.centimetres(10);

    /** The thickness of flesh that a body counts as. */
    private static final int BODY_THICKNESS = Fixed.centimetres(30);

    /** A bullet this far outside the level's bounds can meet nothing. */
    private static final int MARGIN = Fixed.of(15);

    private final Match match;
    private final Content content;
    private final EventBus bus;
    private final AttackTargets targets;
    private final BulletHits hits;
    private final Bounds airspace;
    private final Ray ray = new Ray();
    private final BodyRay bodies = new BodyRay();
    private final Impact impact = new Impact();

    private final Vec velocity = new Vec();
    private final Vec exitPoint = new Vec();
    private final Vec exitNormal = new Vec();

    Bullets(Match match, EventBus bus, AttackTargets targets, BulletHits hits) {
        this.match = match;
        this.content = match.setup.content();
        this.bus = bus;
        this.targets = targets;
        this.hits = hits;
        Bounds level = match.setup.level().bounds();
        airspace = new Bounds(
                level.minX() - MARGIN,
                level.minY() - MARGIN,
                level.minZ() - MARGIN,
                level.maxX() + MARGIN,
                level.maxY() + MARGIN,
                level.maxZ() + MARGIN);
    }

    void launch(PlayerRow shooter, Weapon weapon, Vec origin, Vec direction) {
        Row<Bullet> bullet = freeRow();
        bullet.set(Bullet.WEAPON, shooter.arms.get(Arms.WEAPON));
        bullet.set(Bullet.OWNER, shooter.slot);
        bullet.write(Bullet.X, origin);
        bullet.write(
                Bullet.VELOCITY_X, velocity.set(direction).scale(weapon.bullet().speed()));
        bullet.set(Bullet.SHOT, shooter.score.get(Score.SHOTS));
        bullet.set(Bullet.LAG, shooter.seat.get(Seat.VIEW_LAG));
        bullet.set(Bullet.TRAVELLED, 0);
        bullet.set(Bullet.POWER, Fixed.ONE);
        bullet.set(Bullet.PASSED, targets.spared(shooter));
        bullet.set(Bullet.AFFECTED, 0);
    }

    void fly() {
        for (int i = 0; i < match.state.bullets.size(); i++) {
            Row<Bullet> bullet = match.state.bullets.get(i);
            if (bullet.is(Bullet.WEAPON) && match.runs(bullet.get(Bullet.OWNER)) && !fly(bullet)) {
                bullet.clear();
            }
        }
    }

    void removeThoseOf(int slot) {
        for (Row<Bullet> bullet : match.state.bullets) {
            if (bullet.get(Bullet.OWNER) == slot) {
                bullet.clear();
            }
        }
    }

    /** Moves a bullet on by a tick, and says whether it is still flying. */
    private boolean fly(Row<Bullet> bullet) {
        Weapon weapon = content.weapon(bullet.get(Bullet.WEAPON));
        bullet.add(Bullet.VELOCITY_Y, -weapon.bullet().gravity() / Config.TICK_RATE);
        impact.speed = bullet.read(Bullet.VELOCITY_X, ray.direction).normalize();
        bullet.read(Bullet.X, ray.origin);
        int range = weapon.bullet().range();
        int end = Math.min(range, bullet.get(Bullet.TRAVELLED) + impact.speed / Config.TICK_RATE);
        if (!flyUntil(end, bullet, weapon)) {
            return false;
        }
        bullet.write(Bullet.X, ray.origin);
        if (bullet.get(Bullet.TRAVELLED) >= range && weapon.bullet().explosive()) {
            hits.detonate(bullet, weapon, ray.origin, 0);
        }
        return bullet.get(Bullet.TRAVELLED) < range && airspace.contains(ray.origin.x, ray.origin.y, ray.origin.z);
    }

    private boolean flyUntil(int end, Row<Bullet> bullet, Weapon weapon) {
        Surface leaving = null;
        for (int layer = 0; layer < MAX_LAYERS; layer++) {
            ray.range = Math.max(CLEARANCE, end - bullet.get(Bullet.TRAVELLED));
            bus.ask(Topics.PHYSICS_RAY, ray);
            // Brushes that touch are one wall, with one hole going in and one coming out.
            boolean inside = ray.hit && ray.distance == 0;
            if (leaving != null && !inside) {
                announce(bullet, exitPoint, exitNormal, leaving, true);
            }
            leaving = null;
            // A rocket has no use for penetration: a pane or a lamp costs it nothing, and all else sets it off.
            boolean explosive = weapon.bullet().explosive();
            int cost = ray.hit && !explosive ? cost(weapon, ray.surface, ray.exitDistance - ray.distance) : 0;
            boolean detonates = explosive && !(ray.fixture != Fixture.NONE && ray.surface == Surface.GLASS);
            boolean pierces = ray.hit && cost < bullet.get(Bullet.POWER) && !detonates;
            if (meetsBody(bullet, pierces ? ray.exitDistance : ray.distance)) {
                if (!passThroughBody(bullet, weapon)) {
                    return false;
                }
                continue;
            }
            if (!ray.hit) {
                advance(bullet, ray.range);
                return true;
            }
            if (!inside) {
                announce(bullet, ray.point, ray.normal, ray.surface, false);
            }
            if (detonates) {
                exitPoint.set(ray.point).addScaled(ray.direction, -STAND_OFF).addScaled(ray.normal, CLEARANCE);
                hits.detonate(bullet, weapon, exitPoint, 0);
            }
            if (!pierces) {
                return false;
            }
            leaving = ray.surface;
            passThroughBrush(bullet, cost);
        }
        return false;
    }

    private boolean meetsBody(Row<Bullet> bullet, int reach) {
        bodies.origin.set(ray.origin);
        bodies.direction.set(ray.direction);
        bodies.range = reach;
        bodies.ignored = bullet.get(Bullet.PASSED);
        bodies.lag = bullet.get(Bullet.LAG);
        return bus.ask(Topics.PHYSICS_BODIES, bodies).victim != Config.NOBODY;
    }

    private void passThroughBrush(Row<Bullet> bullet, int cost) {
        bullet.add(Bullet.POWER, -cost);
        exitPoint.set(ray.origin).addScaled(ray.direction, ray.exitDistance);
        exitNormal.set(ray.exitNormal);
        advance(bullet, ray.exitDistance + CLEARANCE);
    }

    /** Wounds the player that was met, and says whether the bullet goes on. */
    private boolean passThroughBody(Row<Bullet> bullet, Weapon weapon) {
        advance(bullet, bodies.distance);
        announce(bullet, ray.origin, exitNormal.set(ray.direction).scale(-Fixed.ONE), Surface.FLESH, false);
        hits.strike(bullet, weapon, bodies, ray.origin);
        if (weapon.bullet().explosive()) {
            hits.detonate(bullet, weapon, ray.origin, 1 << bodies.victim);
            return false;
        }
        bullet.add(Bullet.PASSED, 1 << bodies.victim);
        bullet.add(Bullet.POWER, -cost(weapon, Surface.FLESH, BODY_THICKNESS));
        return bullet.get(Bullet.POWER) > 0;
    }

    /** The fraction of a fresh bullet's power that a layer takes: all of it at the material's depth. */
    private int cost(Weapon weapon, Surface surface, int thickness) {
        int depth = Fixed.mul(content.tuning().depth(surface), weapon.bullet().penetration());
        return thickness >= depth ? Fixed.ONE : Fixed.div(thickness, depth);
    }

    private void advance(Row<Bullet> bullet, int distance) {
        ray.origin.addScaled(ray.direction, distance);
        bullet.add(Bullet.TRAVELLED, distance);
    }

    private void announce(Row<Bullet> bullet, Vec point, Vec normal, Surface surface, boolean exit) {
        PlayerRow shooter = match.state.player(bullet.get(Bullet.OWNER));
        shooter.arms.add(Arms.IMPACTS, 1);
        impact.actor = shooter.slot;
        impact.counter = shooter.arms.get(Arms.IMPACTS);
        impact.point.set(point);
        impact.normal.set(normal);
        impact.direction.set(ray.direction);
        impact.surface = surface;
        impact.exit = exit;
        impact.fixture = exit || surface == Surface.FLESH ? Fixture.NONE : ray.fixture;
        impact.damage = impact.fixture == Fixture.NONE
                ? 0
                : BulletHits.pointsLeft(bullet, content.weapon(bullet.get(Bullet.WEAPON)));
        bus.emit(Topics.BULLET_IMPACT, impact);
    }

    /** An empty row or, if the air is full, that of the bullet that has flown farthest. */
    private Row<Bullet> freeRow() {
        Row<Bullet> farthest = match.state.bullets.get(0);
        for (int i = 0; i < match.state.bullets.size(); i++) {
            Row<Bullet> bullet = match.state.bullets.get(i);
            if (!bullet.is(Bullet.WEAPON)) {
                return bullet;
            }
            if (bullet.get(Bullet.TRAVELLED) > farthest.get(Bullet.TRAVELLED)) {
                farthest = bullet;
            }
        }
        return farthest;
    }
}
