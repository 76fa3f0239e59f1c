package sirocco.ai.bot;

import sirocco.ai.ground.Lattice;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;

/** Lets a running bot drift from side to side where the ground is open, so that no two keep to one line. */
final class PathDrift {
    private static final int WIDEST = Angle.degrees(24);
    private static final int PERIOD = Config.ticks(7000);

    /** The drift must have this much open floor ahead of it, and ends this near to the next corner. */
    private static final int ROOM = Fixed.centimetres(250);

    private static final int HOME_STRETCH = Fixed.of(4);

    private final Bot bot;
    private final Lattice lattice;
    private final Vec ahead = new Vec();

    PathDrift(Bot bot) {
        this.bot = bot;
        lattice = bot.world.lattice;
    }

    /** The angle to add to the heading from one cell to another, at a phase of the bot's own. */
    int turn(int here, int corner, int phase) {
        if (!bot.orders.sprint || lattice.distance(here, corner) < HOME_STRETCH) {
            return 0;
        }
        int turn = Fixed.mul(WIDEST, Angle.sin(phase + bot.world.now() % PERIOD * Angle.TURN / PERIOD));
        int heading = BotWorld.yaw(bot.feet, lattice.place(corner, ahead));
        int cell = lattice.cellAt(ahead.look(heading + turn, 0).scale(ROOM).add(bot.feet));
        return cell != Lattice.NONE && lattice.straight(here, cell) && lattice.straight(cell, corner) ? turn : 0;
    }
}
