package sirocco.rules.mode;

import sirocco.core.body.DoorReach;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.body.WallCheck;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.ObjectiveChange;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.level.Fixture;
import sirocco.core.match.Match;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.state.Body;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.ObjectiveState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;
import sirocco.core.vocabulary.Topics;

/** What bombs and flags share: they are picked up by touch, follow their carrier, and fall where the carrier does. */
final class Carrying {
    /** How long a carrier stands and holds Use, with nothing else in reach, to put their load down. */
    private static final int PUT_DOWN_TICKS = Config.ticks(1000);

    /** How far below a death in the air its load may come to lie. */
    private static final int FALL = Fixed.of(50);

    private static final int KINDS = ObjectiveChange.Kind.values().length;

    private final MatchSetup setup;
    private final MatchState state;
    private final EventBus bus;
    private final ObjectiveChange change = new ObjectiveChange();
    private final WallCheck walls;
    private final Ray ray = new Ray();
    private final Vec place = new Vec();

    Carrying(Match match, EventBus bus) {
        setup = match.setup;
        state = match.state;
        this.bus = bus;
        walls = new WallCheck(bus);
        ray.mask = Brush.BODIES;
        bus.on(Topics.PLAYER_LEAVE, leave -> dropLoadOf(leave.actor));
    }

    /** Keeps a load with its carrier, and drops it when they die, change sides or put it down. */
    void follow(int index, int carryingTeam) {
        Row<ObjectiveField> load = state.objectives.get(index);
        PlayerRow carrier = state.player(load.get(ObjectiveField.CARRIER));
        if (carrier.team() != carryingTeam) {
            drop(index, carrier);
            return;
        }
        moveTo(load, carrier);
        load.set(ObjectiveField.EFFORT, putsDown(carrier) ? load.get(ObjectiveField.EFFORT) + 1 : 0);
        load.set(ObjectiveField.PROGRESS, Fixed.ratio(load.get(ObjectiveField.EFFORT), PUT_DOWN_TICKS));
        if (!carrier.alive() || load.get(ObjectiveField.EFFORT) >= PUT_DOWN_TICKS) {
            drop(index, carrier);
        }
    }

    /** The first living member of a team who can lay a hand on it, or nobody. */
    int toucher(int index, int team) {
        Row<ObjectiveField> load = state.objectives.get(index);
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = state.player(slot);
            boolean near = player.alive() && ObjectiveReach.touches(load, player);
            if (slot == load.get(ObjectiveField.LAST_CARRIER)) {
                load.set(ObjectiveField.LAST_CARRIER, near ? slot : Config.NOBODY);
            } else if (near && player.team() == team && !walls.separates(player, load, ObjectiveField.X)) {
                return slot;
            }
        }
        return Config.NOBODY;
    }

    /** Puts a load on a player's back without announcing it. */
    void give(int index, PlayerRow player) {
        Row<ObjectiveField> load = enter(index, ObjectiveState.CARRIED);
        load.set(ObjectiveField.CARRIER, player.slot);
        moveTo(load, player);
    }

    /** Picking a load up ends a new life's protection, as an attack does. */
    void take(int index, PlayerRow player) {
        give(index, player);
        player.vitals.set(Vitals.PROTECTED_UNTIL, 0);
        announce(index, ObjectiveChange.Kind.TAKEN, player.slot);
    }

    /** Changes a row's state, and forgets who carried it, who worked on it and its timer. */
    Row<ObjectiveField> enter(int index, ObjectiveState next) {
        Row<ObjectiveField> load = state.objectives.get(index);
        load.set(ObjectiveField.STATE, next.ordinal());
        load.set(ObjectiveField.SINCE, state.tick());
        load.set(ObjectiveField.CARRIER, Config.NOBODY);
        load.set(ObjectiveField.LAST_CARRIER, Config.NOBODY);
        load.set(ObjectiveField.WORKER, Config.NOBODY);
        load.set(ObjectiveField.TAKER, ObjectiveField.NO_TEAM);
        load.set(ObjectiveField.WORK_TICKS, 0);
        load.set(ObjectiveField.EFFORT, 0);
        load.set(ObjectiveField.PROGRESS, 0);
        load.set(ObjectiveField.TIMER, 0);
        return load;
    }

    void announce(int index, ObjectiveChange.Kind kind, int actor) {
        Row<ObjectiveField> load = state.objectives.get(index);
        change.actor = actor;
        change.counter = (state.tick() * MatchState.MAX_OBJECTIVES + index) * KINDS + kind.ordinal();
        change.kind = kind;
        change.objectiveKind = load.get(ObjectiveField.KIND);
        change.owner = load.get(ObjectiveField.OWNER);
        load.read(ObjectiveField.X, change.point);
        bus.emit(Topics.OBJECTIVE_CHANGED, change);
    }

    /** Lowers a load to the floor under it. */
    private void lower(Row<ObjectiveField> load) {
        load.read(ObjectiveField.X, ray.origin).y += WallCheck.LIFT;
        ray.direction.set(0, -Fixed.ONE, 0);
        ray.range = FALL;
        if (bus.ask(Topics.PHYSICS_RAY, ray).hit) {
            load.write(ObjectiveField.X, ray.point);
        }
    }

    private void dropLoadOf(int slot) {
        int index = state.objectiveCarriedBy(slot);
        if (index != ObjectiveField.NO_ROW) {
            drop(index, state.player(slot));
            state.objectives.get(index).set(ObjectiveField.LAST_CARRIER, Config.NOBODY);
        }
    }

    private void drop(int index, PlayerRow carrier) {
        Row<ObjectiveField> load = enter(index, ObjectiveState.DROPPED);
        load.set(ObjectiveField.LAST_CARRIER, carrier.slot);
        lower(load);
        announce(index, ObjectiveChange.Kind.DROPPED, carrier.slot);
    }

    private boolean putsDown(PlayerRow carrier) {
        return carrier.holdsUse()
                && Input.move(carrier.input()) == Input.STILL
                && carrier.body.is(Body.GROUNDED)
                && ObjectiveReach.find(state, carrier, walls) == ObjectiveField.NO_ROW
                && DoorReach.find(setup, state, carrier) == Fixture.NONE;
    }

    private void moveTo(Row<ObjectiveField> load, PlayerRow carrier) {
        load.write(ObjectiveField.X, carrier.position(place));
        load.set(ObjectiveField.YAW, carrier.body.get(Body.YAW));
    }
}
