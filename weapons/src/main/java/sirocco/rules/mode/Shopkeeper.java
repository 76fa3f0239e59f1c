package sirocco.rules.mode;

import java.util.ArrayList;
import java.util.List;
import sirocco.core.body.BodyCapsule;
import sirocco.core.bus.EventBus;
import sirocco.core.content.SurvivalNumbers;
import sirocco.core.content.Tuning;
import sirocco.core.content.Ware;
import sirocco.core.input.Command;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.match.Match;
import sirocco.core.match.ShopTerms;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Sweep;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Score;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;
import sirocco.rules.PlayerEvents;

/** Keeps the shop's row, sells what defenders ask for, and knows the ground round the shop on which they begin. */
final class Shopkeeper {
    /** Defenders begin on up to so many spots, at least the first length from the shop and at most the second. */
    private static final int SPOTS = 10;

    private static final int NEAREST_SPOT = Fixed.centimetres(130);
    private static final int FARTHEST_SPOT = Fixed.centimetres(240);
    /** With fewer spots than this, the level's spawn points serve instead. */
    private static final int ENOUGH_SPOTS = 3;
    /** A spot keeps this far from a wall behind it. */
    private static final int BACK_ROOM = Fixed.centimetres(15);

    private final Match match;
    private final MatchState state;
    private final SurvivalNumbers.Market market;
    private final PlayerEvents events;
    private final Objective place;
    private final List<SpawnPoint> standingRoom;
    /** The only objective, and so the first row. */
    private final Row<ObjectiveField> row;

    Shopkeeper(Match match, SurvivalNumbers numbers, EventBus bus, PlayerEvents events) {
        this.match = match;
        this.events = events;
        state = match.state;
        market = numbers.shop();
        Marker marker = match.setup.level().markers(Marker.Role.SHOP).get(0);
        place = new Objective(
                marker.name(), marker.x(), marker.y(), marker.z(), Math.max(marker.radius(), market.reach()));
        row = state.objectives.get(0);
        standingRoom = findStandingRoom(bus);
    }

    List<SpawnPoint> standingRoom() {
        return standingRoom;
    }

    void setUp() {
        state.addObjective(ObjectiveField.SHOP, place);
    }

    boolean open() {
        return row.is(ObjectiveField.TIMER);
    }

    int closesAt() {
        return row.get(ObjectiveField.TIMER);
    }

    void openUntil(int tick) {
        row.set(ObjectiveField.SINCE, state.tick());
        row.set(ObjectiveField.TIMER, tick);
    }

    void close() {
        row.set(ObjectiveField.TIMER, 0);
    }

    /** Takes the price and hands over armour. {@code weapons} hands over everything else, when it hears of the sale. */
    void serve(Command command) {
        if (!(command instanceof Command.Buy buy)) {
            return;
        }
        PlayerRow buyer = state.player(buy.slot());
        if (ShopTerms.of(match.setup, state, buyer, buy.ware()) != ShopTerms.FOR_SALE) {
            return;
        }
        Ware ware = market.wares().get(buy.ware());
        Tuning.Life life = match.setup.content().tuning().life();
        buyer.score.add(Score.SPENT, ware.price());
        // It ends the time in which a new loadout would take the purchase away again.
        buyer.vitals.set(Vitals.SPAWNED_AT, state.tick() - life.refitTicks());
        if (ware.sells() == Ware.Goods.ARMOUR) {
            buyer.vitals.set(Vitals.ARMOUR, life.maxArmour());
        }
        events.announce(Topics.SHOP_SOLD, buyer, buy.ware());
    }

    /** A ring of spots that can be walked to from the shop in a straight line, each facing it. */
    private List<SpawnPoint> findStandingRoom(EventBus bus) {
        List<SpawnPoint> spots = new ArrayList<>();
        Sweep sweep = new Sweep();
        sweep.radius = BodyCapsule.RADIUS;
        sweep.height = BodyCapsule.STANDING_HEIGHT;
        // The chooser has room for as many points as the level has.
        int most = match.setup.level().spawns().size()
                + match.setup.level().markers().size();
        for (int i = 0; i < SPOTS && spots.size() < most; i++) {
            int yaw = i * Angle.TURN / SPOTS;
            sweep.from.set(place.x(), place.y() + BodyCapsule.STEP_HEIGHT, place.z());
            sweep.motion.look(yaw, 0).scale(FARTHEST_SPOT + BACK_ROOM);
            int way = Fixed.mul(FARTHEST_SPOT + BACK_ROOM, bus.ask(Topics.PHYSICS_SWEEP, sweep).fraction) - BACK_ROOM;
            if (way < NEAREST_SPOT || sweep.startedInside) {
                continue;
            }
            sweep.from.add(sweep.motion.look(yaw, 0).scale(way));
            sweep.motion.set(0, -2 * BodyCapsule.STEP_HEIGHT, 0);
            if (bus.ask(Topics.PHYSICS_SWEEP, sweep).hit()) {
                Vec foot = sweep.end;
                spots.add(new SpawnPoint(
                        foot.x, foot.y, foot.z, Angle.wrap(yaw + Angle.HALF), SurvivalNumbers.DEFENDERS));
            }
        }
        return spots.size() < ENOUGH_SPOTS ? List.of() : List.copyOf(spots);
    }
}
