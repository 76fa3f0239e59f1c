package sirocco.rules;

import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.TeamPing;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.PingKind;
import sirocco.core.level.Brush;
import sirocco.core.match.Match;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Works out what a ping points at, and announces it. It marks only an enemy whom the player can see. */
final class Pings {
    private static final int RANGE = Fixed.of(120);

    /** An enemy whose head or chest is this near to the line of sight is meant. */
    private static final int ON_THE_LINE = Angle.cos(Angle.degrees(3));

    /** A point on a wall is brought out by this much, so that it lies on the player's side. */
    private static final int CLEARANCE = Fixed.centimetres(20);

    private final MatchState state;
    private final EventBus bus;
    private final boolean teams;
    private final int range;
    private final TeamPing event = new TeamPing();
    private final Ray ray = new Ray();
    private final Vec eye = new Vec();
    private final Vec look = new Vec();
    private final Vec part = new Vec();

    Pings(Match match, EventBus bus) {
        state = match.state;
        this.bus = bus;
        teams = match.setup.mode().hasTeams();
        range = match.setup.visibility().orElse(RANGE);
        ray.mask = Brush.SIGHT;
    }

    void apply(Command command) {
        if (command instanceof Command.Ping ping
                && teams
                && state.player(ping.slot()).alive()) {
            PlayerRow player = state.player(ping.slot());
            event.kind = ping.kind();
            event.enemy = Config.NOBODY;
            player.position(event.point);
            if (!ping.kind().points() || point(player, ping)) {
                PlayerEvents.stamp(event, player);
                bus.emit(Topics.PLAYER_PING, event);
            }
        }
    }

    /** Moves the event to what the player looks at, and says whether that is anything but the sky. */
    private boolean point(PlayerRow player, Command.Ping ping) {
        player.eye(eye);
        look.look(Angle.wrap(ping.yaw()), Fixed.clamp(ping.pitch(), -Input.MAX_PITCH, Input.MAX_PITCH));
        event.enemy = ping.kind() == PingKind.GO ? Config.NOBODY : enemyOnTheLine(player);
        if (event.enemy != Config.NOBODY) {
            event.kind = PingKind.ENEMY;
            state.player(event.enemy).position(event.point);
            return true;
        }
        event.kind = ping.kind() == PingKind.GO ? PingKind.GO : PingKind.LOOK;
        bus.ask(Topics.PHYSICS_RAY, ray.between(eye, part.set(eye).addScaled(look, RANGE)));
        event.point.set(ray.point).addScaled(ray.normal, CLEARANCE);
        return ray.hit;
    }

    private int enemyOnTheLine(PlayerRow player) {
        for (PlayerRow other : state.players) {
            if (other.alive()
                    && other.team() != player.team()
                    && (shows(other.eye(part)) || shows(other.chest(part)))) {
                return other.slot;
            }
        }
        return Config.NOBODY;
    }

    private boolean shows(Vec point) {
        ray.between(eye, point);
        return ray.range < range
                && Fixed.narrow(ray.direction.dot(look)) >= ON_THE_LINE
                && !bus.ask(Topics.PHYSICS_RAY, ray).hit
                && !passesSmoke();
    }

    private boolean passesSmoke() {
        for (Row<Grenade> cloud : state.grenades) {
            if (cloud.get(Grenade.KIND) == Grenade.CLOUD
                    && ray.passesWithin(cloud.read(Grenade.X, part), cloud.get(Grenade.RADIUS))) {
                return true;
            }
        }
        return false;
    }
}
