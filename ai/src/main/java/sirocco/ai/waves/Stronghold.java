package sirocco.ai.waves;

import java.util.List;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.SightRanges;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.content.FixtureTuning;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.level.Marker;
import sirocco.core.level.Placement;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;
import sirocco.core.state.WaveStatus;

/**
 * The ground that a defender of waves holds: where a person of the team stands, or else the best corner near the shop.
 * That follows from the level and the state alone, so every bot finds the same one without being told.
 */
final class Stronghold {
    private static final int FARTHEST_WALK = Fixed.of(30);
    private static final int CANDIDATES = 200;
    /** A wall within the first distance guards a side. A view past the second is one to shoot down. */
    private static final int WALL = Fixed.of(5);

    private static final int VIEW = Fixed.of(12);
    /** Of {@link SightRanges#DIRECTIONS}: more walls than this make a trap, and more views add nothing. */
    private static final int MOST_WALLS = 11;

    private static final int MOST_VIEWS = 3;
    /** Ground this near to where enemies come in is no use. */
    private static final int ENTRY_ROOM = Fixed.of(18);

    private static final int BLAST_ROOM = Fixed.of(9);
    /** In metres above the shop. */
    private static final int MOST_RISE = 4;

    private final Bot bot;
    private final BotWorld world;
    private final Vec eye = new Vec();
    private final Vec point = new Vec();
    private final int[] patches = new int[CANDIDATES];
    private int corner = Lattice.NONE;

    Stronghold(Bot bot) {
        this.bot = bot;
        world = bot.world;
    }

    /** Its middle, on the floor. */
    Vec centre(Vec into) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow mate = world.state.player(slot);
            if (bot.isMate(mate) && !mate.seat.is(Seat.BOT)) {
                return mate.position(into);
            }
        }
        if (corner == Lattice.NONE) {
            corner = bestCorner();
        }
        return corner == Lattice.NONE ? into.set(bot.feet) : world.lattice.place(corner, into);
    }

    private int bestCorner() {
        Row<ObjectiveField> shop = WaveStatus.shop(world.state);
        int start = shop == null ? Lattice.NONE : world.lattice.cellNear(shop.read(ObjectiveField.X, point));
        int count = start == Lattice.NONE ? 0 : world.pathFinder.around(start, FARTHEST_WALK, patches);
        int best = start;
        int highest = 0;
        for (int i = 0; i < count; i++) {
            int cell = world.patches.centre(patches[i]);
            boolean usable = !world.patches.perch(patches[i]) && world.patches.escapable(patches[i]);
            int worth = usable ? worth(cell, world.lattice.y(cell) - world.lattice.y(start)) : 0;
            if (worth > highest) {
                highest = worth;
                best = cell;
            }
        }
        return best;
    }

    /** Walls on most sides, and a few long views: enemies can come only one way, and are seen coming. Height helps, and anything that explodes rules it out. */
    private int worth(int cell, int rise) {
        world.lattice.place(cell, eye).y += BodyCapsule.EYE_HEIGHT;
        List<Marker> markers = world.setup.level().markers();
        for (int i = 0; i < markers.size(); i++) {
            Marker marker = markers.get(i);
            if (marker.role() == Marker.Role.ENEMY_ENTRY
                    && BotWorld.within(eye, point.set(marker.x(), marker.y(), marker.z()), ENTRY_ROOM)) {
                return 0;
            }
        }
        List<Fixture> fixtures = world.setup.level().fixtures();
        for (int i = 0; i < fixtures.size(); i++) {
            Placement piece = fixtures.get(i).piece();
            if (FixtureTuning.explodes(fixtures.get(i).kind())
                    && BotWorld.within(eye, point.set(piece.x(), piece.y(), piece.z()), BLAST_ROOM)) {
                return 0;
            }
        }
        int walls = 0;
        int views = 0;
        for (int yaw = 0; yaw < Angle.TURN; yaw += SightRanges.SECTOR) {
            walls += sees(yaw, WALL) ? 0 : 1;
            views += sees(yaw, VIEW) ? 1 : 0;
        }
        return Math.min(walls, 2 * MOST_WALLS - walls)
                + 2 * Math.min(views, MOST_VIEWS)
                + Math.min(MOST_RISE, rise / Fixed.ONE);
    }

    private boolean sees(int yaw, int distance) {
        return world.clear(eye, point.look(yaw, 0).scale(distance).add(eye), Brush.SIGHT);
    }
}
