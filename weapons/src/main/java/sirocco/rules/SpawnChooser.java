package sirocco.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Picks the least dangerous spawn point. Danger is measured in metres, as a shortfall from a safe distance. */
final class SpawnChooser {
    /** A point that someone stands this near is taken. */
    private static final int ELBOW_ROOM = Fixed.centimetres(90);

    private static final int TAKEN = Integer.MAX_VALUE;

    /** Being seen, or lying in a grenade's blast, is worse than any nearness. */
    private static final int UNDER_FIRE = Fixed.of(500);

    /** A point on neutral ground, or on the enemy's side, must be this much safer to be chosen over one at home. */
    private static final int NEUTRAL_GROUND = Fixed.of(12);

    private static final int ENEMY_GROUND = Fixed.of(22);

    /** A shorter walk is never worth leaving home for. */
    private static final int MOST_FOR_A_WALK = Fixed.of(10);

    private static final int TOO_NEAR_WEIGHT = 3;

    /** Farther than any distance in the tuning, by more than a walk can count. */
    private static final int NO_ENEMY = Fixed.of(250);

    private final Match match;
    private final Tuning tuning;
    private final EventBus bus;
    private final int[] danger;
    private final boolean[] sightTested;
    private final SpawnExposure exposure;
    private final Ray sight = new Ray();
    private final Vec spot = new Vec();
    private final Vec other = new Vec();

    SpawnChooser(Match match, EventBus bus) {
        this.match = match;
        this.tuning = match.setup.content().tuning();
        this.bus = bus;
        Level level = match.setup.level();
        danger = new int[level.spawns().size() + level.markers().size()];
        sightTested = new boolean[danger.length];
        exposure = new SpawnExposure(match, bus);
        sight.mask = Brush.SIGHT;
        sight.anyHit = true;
    }

    /** Sight takes rays, so it is tested only for the best point so far, until one stays the best. */
    @Nullable
    SpawnPoint choose(PlayerRow player, List<SpawnPoint> starts) {
        List<SpawnPoint> spawns = starts.isEmpty() ? match.setup.level().spawns() : starts;
        if (spawns.isEmpty()) {
            return null;
        }
        for (int i = 0; i < spawns.size(); i++) {
            danger[i] = danger(spawns.get(i), player);
            sightTested[i] = false;
        }
        int roll = match.state.roll(0, Integer.MAX_VALUE);
        int best = safest(spawns.size(), roll);
        while (danger[best] != TAKEN && !sightTested[best]) {
            sightTested[best] = true;
            danger[best] +=
                    seenByEnemy(spawns.get(best), player) ? UNDER_FIRE : exposure.danger(spawns.get(best), player);
            best = safest(spawns.size(), roll);
        }
        return danger[best] == TAKEN ? null : spawns.get(best);
    }

    /** Ties are broken at random, by one roll that gives each point the same chance wherever it is listed. */
    private int safest(int count, int roll) {
        int best = 0;
        for (int index = 1; index < count; index++) {
            boolean luckier = Xoshiro.mix(roll + index) < Xoshiro.mix(roll + best);
            if (danger[index] < danger[best] || (danger[index] == danger[best] && luckier)) {
                best = index;
            }
        }
        return best;
    }

    private int danger(SpawnPoint spawn, PlayerRow player) {
        spot.set(spawn.x(), spawn.y(), spawn.z());
        long nearestEnemy = Long.MAX_VALUE;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow present = match.state.player(slot);
            long distance = present.alive() ? present.position(other).distanceSquared(spot) : Long.MAX_VALUE;
            if (distance < (long) ELBOW_ROOM * ELBOW_ROOM) {
                return TAKEN;
            }
            if (present.alive() && present.team() != player.team()) {
                nearestEnemy = Math.min(
                        nearestEnemy, Math.min(distance, headedFor(present).distanceSquared(spot)));
            }
        }
        return forDistance(nearestEnemy) + strangeness(spawn, player) + (inBlast() ? UNDER_FIRE : 0);
    }

    /** With no teams no point is far from everyone, so an enemy also counts where half of the foresight takes them. */
    private Vec headedFor(PlayerRow enemy) {
        int ticks = match.setup.mode().hasTeams() ? 0 : tuning.flow().foresightTicks() / 2;
        enemy.position(other);
        other.x += (int) ((long) enemy.body.get(Body.VELOCITY_X) * ticks / Config.TICK_RATE);
        other.z += (int) ((long) enemy.body.get(Body.VELOCITY_Z) * ticks / Config.TICK_RATE);
        return other;
    }

    /** The best point is safely far from the nearest enemy, and still not a long walk from the fight. */
    private int forDistance(long squared) {
        Tuning.Flow flow = tuning.flow();
        int distance = (int) Fixed.root(Math.min(squared, (long) NO_ENEMY * NO_ENEMY));
        int walk = flow.tooFar() == 0 ? 0 : Fixed.clamp(distance - flow.tooFar(), 0, MOST_FOR_A_WALK);
        return Math.max(0, flow.safeDistance() - distance)
                + TOO_NEAR_WEIGHT * Math.max(0, flow.tooNear() - distance)
                + walk;
    }

    private int strangeness(SpawnPoint spawn, PlayerRow player) {
        if (!match.setup.mode().hasTeams()) {
            return spawn.team() < 0 ? 0 : NEUTRAL_GROUND;
        }
        return spawn.team() == player.team() ? 0 : spawn.team() < 0 ? NEUTRAL_GROUND : ENEMY_GROUND;
    }

    private boolean inBlast() {
        long radius = tuning.frag().radius();
        for (int i = 0; i < match.state.grenades.size(); i++) {
            Row<Grenade> grenade = match.state.grenades.get(i);
            if (grenade.get(Grenade.KIND) == Grenade.FRAG
                    && grenade.read(Grenade.X, other).distanceSquared(spot) < radius * radius) {
                return true;
            }
        }
        return false;
    }

    private boolean seenByEnemy(SpawnPoint spawn, PlayerRow player) {
        spot.set(spawn.x(), spawn.y() + BodyCapsule.EYE_HEIGHT, spawn.z());
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow enemy = match.state.player(slot);
            if (enemy.alive()
                    && enemy.team() != player.team()
                    && !bus.ask(Topics.PHYSICS_RAY, sight.between(spot, enemy.eye(other))).hit) {
                return true;
            }
        }
        return false;
    }
}
