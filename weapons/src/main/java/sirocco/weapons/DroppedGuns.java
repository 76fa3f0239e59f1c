package sirocco.weapons;

import sirocco.core.body.DoorReach;
import sirocco.core.body.VoxelGrid;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.content.Tuning;
import sirocco.core.event.WeaponAction;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.match.Match;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** The guns on the ground: the dead leave theirs, and the living trade their own for one. */
final class DroppedGuns {
    /** A gun falls this far ahead of whoever lets it go, and at most this far down. */
    private static final int AHEAD = Fixed.centimetres(50);

    private static final int FALL = Fixed.of(30);

    /** It comes to lie across their way. */
    private static final int ASKEW = Angle.degrees(-70);

    /** A gun is in reach within this angle of the look, or wherever it lies if it is underfoot. */
    private static final int IN_VIEW = Angle.degrees(60);

    private static final int UNDERFOOT = Fixed.centimetres(70);

    private final MatchSetup setup;
    private final MatchState state;
    private final Content content;
    private final Tuning.Drops tuning;
    private final EventBus bus;
    private final Activities activities;
    private final Inventory inventory;
    private final WallCheck walls;
    private final VoxelGrid reaches = new VoxelGrid();
    private final Ray ray = new Ray();
    private final Vec feet = new Vec();
    private final Vec place = new Vec();

    DroppedGuns(Match match, EventBus bus, Activities activities, Inventory inventory) {
        this.setup = match.setup;
        this.state = match.state;
        this.content = match.setup.content();
        this.tuning = content.tuning().drops();
        this.bus = bus;
        this.activities = activities;
        this.inventory = inventory;
        walls = new WallCheck(bus);
        ray.mask = Brush.BODIES;
    }

    void leave(PlayerRow dead) {
        if (tuning.gunTicks() > 0 && !dead.enemy() && !setup.mode().issuesGuns()) {
            layDown(dead, oldest());
        }
    }

    /** Removes the guns that have lain too long, and notes where the others can be reached from. */
    void beginTick() {
        reaches.clear();
        for (int i = 0; i < state.droppedGuns.size(); i++) {
            Row<DroppedGun> row = state.droppedGuns.get(i);
            if (row.is(DroppedGun.WEAPON) && state.tick() - row.get(DroppedGun.DROPPED_AT) >= tuning.gunTicks()) {
                row.clear();
            }
            noteReach(i);
        }
    }

    /** Notes the nearest gun that the player could take. A door that they could work comes first. */
    void look(PlayerRow player) {
        int nearest = 0;
        long least = (long) tuning.gunReach() * tuning.gunReach();
        player.position(feet);
        for (int near = reaches.near(feet, feet); near != 0; near &= near - 1) {
            int index = Integer.numberOfTrailingZeros(near);
            Row<DroppedGun> row = state.droppedGuns.get(index);
            long distance = row.read(DroppedGun.X, place).distanceSquared(feet);
            if (distance <= least
                    && faces(player, distance)
                    && isAChange(player, row)
                    && !walls.separates(player, row, DroppedGun.X)) {
                nearest = index + 1;
                least = distance;
            }
        }
        boolean offered = nearest != 0
                && player.standing()
                && !player.enemy()
                && DoorReach.find(setup, state, player) == Fixture.NONE;
        player.arms.set(Arms.GUN_IN_REACH, offered ? nearest : 0);
    }

    /** Trades the player's gun of the same slot for the one in reach. */
    void take(PlayerRow player) {
        int index = player.arms.get(Arms.GUN_IN_REACH) - 1;
        Row<DroppedGun> row = state.droppedGuns.get(index);
        int gun = row.get(DroppedGun.WEAPON);
        int magazine = row.get(DroppedGun.MAGAZINE);
        int reserve = row.get(DroppedGun.RESERVE);
        inventory.reachFor(player, content.weapon(gun).slot());
        layDown(player, index);
        Inventory.hold(player.arms, gun, magazine, reserve);
        activities.announce(player, WeaponAction.Kind.PICK_UP, 0);
        inventory.draw(player);
    }

    private boolean faces(PlayerRow player, long distanceSquared) {
        int bearing = Angle.yawOf(place.x - feet.x, place.z - feet.z);
        return distanceSquared <= (long) UNDERFOOT * UNDERFOOT
                || Math.abs(Angle.between(player.body.get(Body.YAW), bearing)) <= IN_VIEW;
    }

    /** The very gun that the player has is offered only when theirs has no spare rounds, and it has more. */
    private static boolean isAChange(PlayerRow player, Row<DroppedGun> row) {
        Row<Arms> arms = player.arms;
        boolean inHand = arms.get(Arms.WEAPON) == row.get(DroppedGun.WEAPON);
        if (!inHand && arms.get(Arms.STOWED_WEAPON) != row.get(DroppedGun.WEAPON)) {
            return true;
        }
        return !arms.is(inHand ? Arms.RESERVE : Arms.STOWED_RESERVE)
                && row.get(DroppedGun.MAGAZINE) + row.get(DroppedGun.RESERVE)
                        > arms.get(inHand ? Arms.MAGAZINE : Arms.STOWED_MAGAZINE);
    }

    private void noteReach(int index) {
        Row<DroppedGun> row = state.droppedGuns.get(index);
        if (row.is(DroppedGun.WEAPON)) {
            reaches.add(index, row.read(DroppedGun.X, place), tuning.gunReach());
        }
    }

    private void layDown(PlayerRow player, int index) {
        Row<DroppedGun> row = state.droppedGuns.get(index);
        int yaw = player.body.get(Body.YAW);
        row.set(DroppedGun.WEAPON, player.arms.get(Arms.WEAPON));
        row.set(DroppedGun.MAGAZINE, player.arms.get(Arms.MAGAZINE));
        row.set(DroppedGun.RESERVE, player.arms.get(Arms.RESERVE));
        row.set(DroppedGun.YAW, Angle.wrap(yaw + ASKEW));
        row.set(DroppedGun.OWNER, player.slot);
        row.set(DroppedGun.DROPPED_AT, state.tick());
        player.position(ray.origin).y += WallCheck.LIFT;
        ray.direction.look(yaw, 0);
        ray.range = 2 * AHEAD;
        ray.origin.addScaled(ray.direction, bus.ask(Topics.PHYSICS_RAY, ray).distance / 2);
        ray.direction.set(0, -Fixed.ONE, 0);
        ray.range = FALL;
        row.write(DroppedGun.X, bus.ask(Topics.PHYSICS_RAY, ray).hit ? ray.point : player.position(place));
        noteReach(index);
    }

    /** A free row was dropped at zero, so one is chosen if there is any. */
    private int oldest() {
        int oldest = 0;
        for (int i = 1; i < state.droppedGuns.size(); i++) {
            oldest = droppedAt(i) < droppedAt(oldest) ? i : oldest;
        }
        return oldest;
    }

    private int droppedAt(int index) {
        return state.droppedGuns.get(index).get(DroppedGun.DROPPED_AT);
    }
}
