package sirocco.rules;

import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Tuning;
import sirocco.core.level.Brush;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** How likely a spawn point that is hidden now is to be seen before its protection ends, as danger in metres. */
final class SpawnExposure {
    /** An enemy who is running into sight of it. Alone, that is nearly as bad as being seen. */
    private static final int ABOUT_TO_BE_SEEN = Fixed.of(60);

    /** For a team it is not worth leaving home for, since that scatters the team among its enemies. */
    private static final int ABOUT_TO_BE_SEEN_IN_A_TEAM = Fixed.of(11);

    /** An enemy's way is looked from at so many points, which stay this far short of a wall. */
    private static final int WAYPOINTS = 3;

    private static final int WALL_GAP = Fixed.centimetres(50);

    /** Open ground is measured along so many bearings, between these distances. */
    private static final int BEARINGS = 32;

    private static final int NEAR = Fixed.of(10);
    private static final int FAR = Fixed.of(50);

    /** Shelter is never worth spawning beside an enemy for. */
    private static final int MOST_FOR_OPEN_GROUND = Fixed.of(18);

    private final MatchState state;
    private final boolean teams;
    private final Tuning.Flow tuning;
    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Vec eye = new Vec();
    private final Vec start = new Vec();
    private final Vec way = new Vec();
    private final Vec waypoint = new Vec();

    SpawnExposure(Match match, EventBus bus) {
        this.state = match.state;
        this.teams = match.setup.mode().hasTeams();
        this.tuning = match.setup.content().tuning().flow();
        this.bus = bus;
        ray.mask = Brush.SIGHT;
    }

    /** Open ground does not count for a team, which would crowd into its few sheltered points. */
    int danger(SpawnPoint spawn, PlayerRow player) {
        eye.set(spawn.x(), spawn.y() + BodyCapsule.EYE_HEIGHT, spawn.z());
        int open = teams || tuning.openGround() == 0
                ? 0
                : Math.min(MOST_FOR_OPEN_GROUND, Fixed.mul(openGround(), tuning.openGround()));
        for (int slot = 0; slot < Config.MAX_PLAYERS && tuning.foresightTicks() > 0; slot++) {
            PlayerRow enemy = state.player(slot);
            if (enemy.alive() && enemy.team() != player.team() && runsIntoSight(enemy)) {
                return open + (teams ? ABOUT_TO_BE_SEEN_IN_A_TEAM : ABOUT_TO_BE_SEEN);
            }
        }
        return open;
    }

    /** The mean length of the lines of sight from the point, past what is near. */
    private int openGround() {
        int sum = 0;
        for (int bearing = 0; bearing < BEARINGS; bearing++) {
            sum += Math.max(0, clear(eye, way.look(bearing * Angle.TURN / BEARINGS, 0), FAR) - NEAR);
        }
        return sum / BEARINGS;
    }

    private boolean runsIntoSight(PlayerRow enemy) {
        int speed = way.set(enemy.body.get(Body.VELOCITY_X), 0, enemy.body.get(Body.VELOCITY_Z))
                .normalize();
        int reach = (int) ((long) speed * tuning.foresightTicks() / Config.TICK_RATE);
        int run = reach == 0 ? 0 : clear(enemy.eye(start), way, reach) - WALL_GAP;
        ray.anyHit = true;
        for (int i = 1; i <= WAYPOINTS && run > 0; i++) {
            waypoint.set(start).addScaled(way, run / WAYPOINTS * i);
            if (!bus.ask(Topics.PHYSICS_RAY, ray.between(eye, waypoint)).hit) {
                return true;
            }
        }
        return false;
    }

    private int clear(Vec from, Vec direction, int range) {
        ray.anyHit = false;
        ray.origin.set(from);
        ray.direction.set(direction);
        ray.range = range;
        return bus.ask(Topics.PHYSICS_RAY, ray).distance;
    }
}
