package sirocco.ai.bot;

import java.util.ArrayList;
import java.util.List;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Patches;
import sirocco.ai.ground.PathFinder;
import sirocco.ai.ground.SightRanges;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.content.ModeType;
import sirocco.core.level.Brush;
import sirocco.core.match.Match;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** What all the bots of one match share: the state that they read, the map, and lines of sight. */
public final class BotWorld {
    /** A tick so long ago that nothing from it matters. */
    public static final int NEVER = -1_000_000;

    /** Smoke, grenades and fires are listed afresh this often. */
    private static final int LISTING_PERIOD = 6;

    public final MatchState state;
    public final MatchSetup setup;
    public final ModeType mode;
    public final Content content;
    public final Lattice lattice;
    public final Patches patches;
    public final SightRanges outlooks;
    public final BotKit kit;
    public final PathFinder pathFinder;
    public final WallCheck walls;

    final FixtureWatch fixtures;
    final List<Row<Grenade>> frags = new ArrayList<>(MatchState.MAX_GRENADES);

    private final List<Row<Grenade>> clouds = new ArrayList<>(MatchState.MAX_GRENADES);
    private final EventBus bus;
    private final Ray ray = new Ray();
    private final Vec offset = new Vec();
    private int now;

    public BotWorld(Match match, Patches patches, SightRanges outlooks, BotKit kit, EventBus bus) {
        state = match.state;
        setup = match.setup;
        mode = setup.mode();
        content = setup.content();
        lattice = patches.lattice;
        this.patches = patches;
        this.outlooks = outlooks;
        this.kit = kit;
        this.bus = bus;
        fixtures = new FixtureWatch(match, lattice, bus);
        pathFinder = new PathFinder(patches, fixtures);
        walls = new WallCheck(bus);
        ray.anyHit = true;
    }

    public void beginTick() {
        now = state.tick();
        if (now % LISTING_PERIOD != 0) {
            return;
        }
        fixtures.listFires();
        frags.clear();
        clouds.clear();
        for (int i = 0; i < state.grenades.size(); i++) {
            Row<Grenade> grenade = state.grenades.get(i);
            if (grenade.get(Grenade.KIND) == Grenade.FRAG) {
                frags.add(grenade);
            } else if (grenade.get(Grenade.KIND) == Grenade.CLOUD) {
                clouds.add(grenade);
            }
        }
    }

    public int now() {
        return now;
    }

    public int since(int tick) {
        return now - tick;
    }

    /** Whether no brush that blocks one of these {@link Brush} kinds lies between two points. */
    public boolean clear(Vec from, Vec to, int kinds) {
        ray.mask = kinds;
        return !bus.ask(Topics.PHYSICS_RAY, ray.between(from, to)).hit;
    }

    /** Whether neither the level nor smoke hides one point from another. */
    public boolean visible(Vec from, Vec to) {
        if (!clear(from, to, Brush.SIGHT)) {
            return false;
        }
        for (int i = 0; i < clouds.size(); i++) {
            Row<Grenade> cloud = clouds.get(i);
            if (ray.passesWithin(cloud.read(Grenade.X, offset), cloud.get(Grenade.RADIUS))) {
                return false;
            }
        }
        return true;
    }

    /** The same for a part of an enemy. What hid them at the last look mostly still does, and is tried first. */
    boolean visible(Vec from, Vec to, Contact enemy) {
        ray.hint = enemy.hiddenBy;
        boolean visible = visible(from, to);
        enemy.hiddenBy = ray.hint;
        return visible;
    }

    /** The cell to head for in order to get to a point, which may lie in a crate or a barrel; or none. */
    public int goalAt(Vec point) {
        int cell = lattice.cellNear(point);
        return cell == Lattice.NONE || fixtures.isOpen(cell) ? cell : lattice.freeCellNear(point);
    }

    public static int distance(Vec from, Vec to) {
        return (int) Fixed.root(from.distanceSquared(to));
    }

    public static boolean within(Vec from, Vec to, int distance) {
        return from.distanceSquared(to) <= (long) distance * distance;
    }

    public static int yaw(Vec from, Vec to) {
        return Angle.yawOf(to.x - from.x, to.z - from.z);
    }
}
