package sirocco.ai.bot;

import sirocco.ai.ground.Dislikes;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.PathFinder;
import sirocco.ai.ground.Route;
import sirocco.core.body.BodyCapsule;
import sirocco.core.level.Fixture;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BotPlans;
import sirocco.core.state.Body;

/** Gets a bot to a cell: plans a route, cuts its corners, climbs and drops along it, and works free when held up. */
public final class Walker {
    /** Stands for no heading. */
    static final int STILL = -1;

    private static final int ARRIVED = Fixed.centimetres(35);

    /** A goal that someone else stands on is reached at this distance. */
    private static final int NEAR_ENOUGH = Fixed.ONE;

    /** A corner is cut to one of the next few points of the route, no farther away than the length given. */
    private static final int LOOK_AHEAD = 7;

    private static final int LONGEST_CUT = Fixed.of(14);

    /** After this many looks in a row that find no straight way to the route, it is planned again. */
    private static final int MOST_LOST = 6;

    /** A leap begins this near to its end, and is over once the feet are this near to its height. */
    private static final int LEAP_RANGE = Fixed.centimetres(110);

    private static final int LEAP_DONE = Fixed.centimetres(30);

    /** A fixture is beaten from this near to the cell that it bars. */
    private static final int BEAT_RANGE = Fixed.centimetres(70);

    final Obstacles obstacles;

    private final Bot bot;
    private final Lattice lattice;
    private final Route route = new Route();
    private final Avoidance jostle;
    private final PathDrift meander;
    private final Dislikes taste;
    private final Vec point = new Vec();

    private PathFinder.Tolls tolls;
    private int here = Lattice.NONE;
    private int goal = Lattice.NONE;
    private int next;
    private int lost;
    private int drift;
    private int heading = STILL;
    private boolean failed;

    Walker(Bot bot) {
        this.bot = bot;
        lattice = bot.world.lattice;
        taste = new Dislikes(bot.world.patches);
        tolls = taste;
        obstacles = new Obstacles(bot);
        jostle = new Avoidance(bot);
        meander = new PathDrift(bot);
    }

    /** The cell that the bot stands on, or last stood on; none if it has never been on the map. */
    public int here() {
        return here;
    }

    public boolean goTo(int cell) {
        return goTo(cell, taste);
    }

    /** Sets out, unless already on the way, and says whether there is a way. */
    public boolean goTo(int cell, PathFinder.Tolls dislikes) {
        if (cell == goal && cell != Lattice.NONE && !failed) {
            return true;
        }
        goal = cell;
        tolls = dislikes;
        return plan();
    }

    public void stop() {
        goal = Lattice.NONE;
        failed = false;
        route.clear();
        next = 0;
    }

    /** Whether the bot is still on its way: it has neither arrived nor given up. */
    public boolean travelling() {
        return next < route.size();
    }

    public boolean failed() {
        return failed;
    }

    /** The length of the straight stretch ahead. */
    public int runway() {
        return travelling() && here != Lattice.NONE ? lattice.distance(here, route.cell(next)) : 0;
    }

    /** Copies the way ahead into a plan. */
    public void describe(BotPlans.Plan plan) {
        plan.corners = 0;
        for (int i = next; i < route.size() && plan.corners < BotPlans.MAX_CORNERS; i++) {
            boolean skipped = plan.corners > 0
                    && i + 1 < route.size()
                    && lattice.straight(lattice.cellAt(plan.path.get(plan.corners - 1)), route.cell(i + 1));
            if (!skipped) {
                lattice.place(route.cell(i), plan.path.get(plan.corners++));
            }
        }
    }

    void reset() {
        stop();
        taste.salt = (int) bot.random.nextU32();
        here = lattice.cellNear(bot.feet);
        heading = STILL;
        jostle.reset();
    }

    /** The yaw to move along on this tick, or {@link #STILL}. */
    int heading() {
        return heading;
    }

    /** Whether a ledge is to be climbed now, which needs the bot to face it. */
    boolean climbing() {
        return nearLeap() && !obstacles.beating() && lattice.y(route.cell(next)) - bot.feet.y > BodyCapsule.STEP_HEIGHT;
    }

    boolean ducking() {
        return travelling()
                && (lattice.low(here) || (lattice.low(route.cell(next)) && closerThan(route.cell(next), LEAP_RANGE)));
    }

    boolean hopping() {
        return jostle.hopping();
    }

    /** Finds the bot on the map and cuts what corners it can. It is needed only every few ticks. */
    void survey() {
        int cell = lattice.cellAt(bot.feet);
        here = cell != Lattice.NONE ? cell : here;
        if (travelling() && bot.self.body.is(Body.GROUNDED) && !cutCorner() && ++lost > MOST_LOST) {
            plan();
        }
        drift = travelling() ? meander.turn(here, route.cell(next), taste.salt) : 0;
        jostle.survey(heading);
        if (heading != STILL) {
            obstacles.openDoor(heading);
        }
        if (jostle.hopeless() || obstacles.hopeless()) {
            giveUp();
        } else if (jostle.justFreed()) {
            plan();
        }
    }

    /** Works out this tick's heading. */
    void steer() {
        while (travelling() && barrier() == Fixture.NONE && reached(next)) {
            next++;
            lost = 0;
            if (!travelling() && route.cell(next - 1) != goal) {
                plan();
            }
        }
        if (obstacles.beat(barrier()) || !travelling()) {
            heading = STILL;
            return;
        }
        lattice.place(route.cell(next), point);
        if (route.leap(next)) {
            // Head through the end of a leap, not just to it, so that there is always a way that is forward.
            int from = route.cell(next - 1);
            point.set(2 * point.x - lattice.x(from), point.y, 2 * point.z - lattice.z(from));
        }
        heading = jostle.bend(BotWorld.yaw(bot.feet, point) + drift);
    }

    private boolean plan() {
        next = 0;
        lost = 0;
        drift = 0;
        route.clear();
        failed = here == Lattice.NONE || goal == Lattice.NONE || !bot.world.pathFinder.find(here, goal, tolls, route);
        if (!failed) {
            cutCorner();
        }
        return !failed;
    }

    private void giveUp() {
        stop();
        failed = true;
        jostle.reset();
    }

    /** Moves on to the farthest point in straight reach, and says whether any is. */
    private boolean cutCorner() {
        if (route.leap(next)) {
            return lattice.distance(here, route.cell(next)) < 2 * LEAP_RANGE;
        }
        int last = next;
        while (last < next + LOOK_AHEAD && last + 1 < route.size() && !route.leap(last + 1)) {
            last++;
        }
        for (int index = last; index >= next; index--) {
            int cell = route.cell(index);
            if ((index == next || lattice.distance(here, cell) < LONGEST_CUT) && lattice.straight(here, cell)) {
                next = index;
                lost = 0;
                return true;
            }
        }
        return false;
    }

    private boolean reached(int index) {
        int cell = route.cell(index);
        int rise = lattice.y(cell) - bot.feet.y;
        if (route.leap(index)
                && Math.abs(lattice.y(cell) - lattice.y(route.cell(index - 1))) > BodyCapsule.STEP_HEIGHT) {
            return Math.abs(rise) < LEAP_DONE && !bot.self.body.is(Body.MANTLE);
        }
        return Math.abs(rise) < Fixed.ONE && closerThan(cell, cell == goal && jostle.crowded() ? NEAR_ENOUGH : ARRIVED);
    }

    /** The fixture that stands in the next cell of the route, once the bot is at it, or none. */
    private int barrier() {
        boolean atIt = travelling() && route.leap(next) && closerThan(route.cell(next), BEAT_RANGE);
        return atIt ? bot.world.fixtures.standingIn(route.cell(next)) : Fixture.NONE;
    }

    private boolean nearLeap() {
        return travelling() && route.leap(next) && closerThan(route.cell(next), LEAP_RANGE);
    }

    private boolean closerThan(int cell, int distance) {
        long dx = (long) lattice.x(cell) - bot.feet.x;
        long dz = (long) lattice.z(cell) - bot.feet.z;
        return dx * dx + dz * dz < (long) distance * distance;
    }
}
