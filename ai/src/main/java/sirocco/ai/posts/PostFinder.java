package sirocco.ai.posts;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.ground.Lattice;
import sirocco.core.body.BodyCapsule;
import sirocco.core.config.Config;
import sirocco.core.level.Brush;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;

/** Finds somewhere to stand near a spot: a short walk from it, with a view of it, and by a wall if that can be. */
public final class PostFinder {
    private static final int MOST_PATCHES = 96;
    private static final int TRIES = 20;
    private static final int ELBOW_ROOM = Fixed.centimetres(150);

    private final Bot bot;
    private final BotWorld world;
    private final int[] patches = new int[MOST_PATCHES];
    private final Vec watched = new Vec();
    private final Vec place = new Vec();
    private final Vec mate = new Vec();

    public PostFinder(Bot bot) {
        this.bot = bot;
        world = bot.world;
    }

    /** A cell within a walk of this length from another. Where nothing better is found, it is that one. */
    public int near(int spot, int walk) {
        if (spot == Lattice.NONE) {
            return spot;
        }
        world.lattice.place(spot, watched).y += BodyCapsule.CROUCHED_HEIGHT;
        int count = world.pathFinder.around(spot, walk, patches);
        for (int i = 0; i < TRIES; i++) {
            int cell = i < TRIES / 2 ? nookIn(patches[bot.random.nextInt(0, count - 1)]) : openGround(spot, walk);
            if (cell != Lattice.NONE
                    && world.lattice.distance(spot, cell) <= walk
                    && !world.patches.perch(world.patches.of(cell))
                    && isFreeWithAView(cell)) {
                return cell;
            }
        }
        return spot;
    }

    private int nookIn(int patch) {
        int nooks = world.patches.nooks(patch);
        return nooks == 0 ? Lattice.NONE : world.patches.nook(patch, bot.random.nextInt(0, nooks - 1));
    }

    private int openGround(int spot, int walk) {
        place.look(bot.random.nextInt(0, Angle.TURN - 1), 0).scale(bot.random.nextInt(walk / 3, walk));
        int cell = world.lattice.cellAt(place.add(world.lattice.place(spot, mate)));
        return cell != Lattice.NONE && world.lattice.straight(spot, cell) ? cell : Lattice.NONE;
    }

    private boolean isFreeWithAView(int cell) {
        world.lattice.place(cell, place);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow other = world.state.player(slot);
            if (bot.isMate(other) && BotWorld.within(other.position(mate), place, ELBOW_ROOM)) {
                return false;
            }
        }
        place.y += BodyCapsule.EYE_HEIGHT;
        return world.clear(place, watched, Brush.SIGHT);
    }
}
