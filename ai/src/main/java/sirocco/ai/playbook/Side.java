package sirocco.ai.playbook;

import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.core.config.Config;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.SpawnPoint;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.Sides;

/** What a team's plans ask about its players and the level. A set of players is a bit for each slot. */
final class Side {
    /** A bot covers about this much of the straight line to a place in a second, detours allowed for. */
    private static final int PACE = Fixed.of(4);

    /** A refuge is no better for being farther from danger than this. */
    private static final int SAFE = Fixed.of(45);

    private static final int HIDING_SPREAD = Fixed.of(5);

    final BotWorld world;
    final MatchState state;
    final int team;
    private final Vec feet = new Vec();
    private final Vec place = new Vec();

    /** The bots that a person has given something else to do. */
    private int ordered;

    Side(BotWorld world, int team) {
        this.world = world;
        this.team = team;
        state = world.state;
    }

    /** The team's bots, dead or alive. */
    int bots() {
        int bots = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            bots |= player.seat.is(Seat.BOT) && player.team() == team ? 1 << slot : 0;
        }
        return bots;
    }

    int living(int players) {
        int living = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            living |= state.player(slot).alive() ? 1 << slot : 0;
        }
        return living & players;
    }

    /** How many of the players have a lower slot. */
    static int rank(int slot, int players) {
        return Integer.bitCount(players & ((1 << slot) - 1));
    }

    void noteOrders(Bot bot) {
        int own = 1 << bot.self.slot;
        ordered = bot.errand.stands() ? ordered | own : ordered & ~own;
    }

    /** How many of the team's living bots are nearer to an objective than this one, and have no order to obey. */
    int nearerThan(Bot bot, Row<ObjectiveField> objective) {
        long own = bot.feet.distanceSquared(placeOf(objective));
        int nearer = 0;
        for (int others = living(bots() & ~ordered); others != 0; others &= others - 1) {
            PlayerRow other = state.player(Integer.numberOfTrailingZeros(others));
            nearer += other.position(feet).distanceSquared(place) < own ? 1 : 0;
        }
        return nearer;
    }

    int distance(Bot bot, Row<ObjectiveField> objective) {
        return BotWorld.distance(bot.feet, placeOf(objective));
    }

    int ticksTo(Bot bot, Row<ObjectiveField> objective) {
        return distance(bot, objective) / (PACE / Config.TICK_RATE);
    }

    /** Good until the next call of any method. */
    Vec placeOf(Row<ObjectiveField> objective) {
        return objective.read(ObjectiveField.X, place);
    }

    /** The index of the site that is nearest to a point. */
    int siteNear(Vec point) {
        int best = 0;
        for (int site = 1; site < sites(); site++) {
            long least = row(best).read(ObjectiveField.X, feet).distanceSquared(point);
            best = row(site).read(ObjectiveField.X, feet).distanceSquared(point) < least ? site : best;
        }
        return best;
    }

    /** The sites' rows come first, and then the bomb's. */
    int sites() {
        return state.objectiveOfKind(ObjectiveField.BOMB);
    }

    Row<ObjectiveField> row(int index) {
        return state.objectives.get(index);
    }

    /** Whether the living enemies are so many times the team's number that it cannot expect to beat them. */
    boolean isOverwhelmed() {
        return Sides.alive(state, 1 - team) >= BotNumbers.builtIn().plans().hopeless() * Sides.alive(state, team);
    }

    /** Sends a bot to a spawn point that is far from a danger and near to the bot. */
    void flee(Bot bot, Vec danger, Duty duty) {
        if (duty.job == Job.FLEE) {
            return;
        }
        List<SpawnPoint> spawns = world.setup.level().spawns();
        int best = Integer.MIN_VALUE;
        for (int i = 0; i < spawns.size(); i++) {
            feet.set(spawns.get(i).x(), spawns.get(i).y(), spawns.get(i).z());
            int safety = Math.min(SAFE, BotWorld.distance(feet, danger)) * 2 - BotWorld.distance(feet, bot.feet);
            if (safety > best) {
                best = safety;
                duty.post(Job.FLEE, feet, HIDING_SPREAD, danger);
            }
        }
        duty.urgent = true;
    }

    /** Spreads a team's bots over some places. */
    static Vec pick(List<Vec> places, Bot bot) {
        return places.get(bot.self.slot / Config.TEAMS % places.size());
    }

    /** Where one side of a round begins: its markers, or else a team's spawns, or else anyone's. */
    List<Vec> starts(Marker.Role role, int home) {
        Level level = world.setup.level();
        List<Vec> marked = level.markers(role).stream()
                .map(marker -> new Vec().set(marker.x(), marker.y(), marker.z()))
                .toList();
        boolean homeless = level.spawns().stream().noneMatch(spawn -> spawn.team() == home);
        return !marked.isEmpty()
                ? marked
                : level.spawns().stream()
                        .filter(spawn -> homeless || spawn.team() == home)
                        .map(spawn -> new Vec().set(spawn.x(), spawn.y(), spawn.z()))
                        .toList();
    }
}
