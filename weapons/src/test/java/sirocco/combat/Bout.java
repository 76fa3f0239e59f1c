package sirocco.combat;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.event.Explosion;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Surface;
import sirocco.core.match.Simulation;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;

/** A match on a {@link FiringRange}, stepped by a test, with a record of what happened. */
final class Bout {
    record Hurt(
            int tick,
            int attacker,
            int victim,
            int amount,
            int absorbed,
            Cause cause,
            boolean headshot,
            boolean critical,
            boolean killed,
            int assists) {}

    record Hole(Surface surface, boolean exit, Vec point) {}

    record Shot(int tick, int counter, Vec direction) {}

    record Blast(int tick, boolean smoke, Vec point) {}

    final Simulation simulation;
    final MatchState state;
    final Content content;
    final List<Hurt> hurts = new ArrayList<>();
    final List<Hole> holes = new ArrayList<>();
    final List<Shot> shots = new ArrayList<>();
    final List<Blast> blasts = new ArrayList<>();
    final List<WeaponAction.Kind> actions = new ArrayList<>();

    private final List<Fighter> fighters = new ArrayList<>();
    private final SealedTick next = new SealedTick();

    Bout(Simulation simulation) {
        this.simulation = simulation;
        this.state = simulation.state();
        this.content = simulation.setup().content();
        EventBus bus = simulation.bus();
        bus.on(
                Topics.DAMAGE_DEALT,
                hurt -> hurts.add(new Hurt(
                        state.tick(),
                        hurt.actor,
                        hurt.victim,
                        hurt.amount,
                        hurt.absorbed,
                        hurt.cause,
                        hurt.headshot,
                        hurt.critical,
                        hurt.killed,
                        hurt.assists)));
        bus.on(Topics.BULLET_IMPACT, hit -> holes.add(new Hole(hit.surface, hit.exit, new Vec().set(hit.point))));
        bus.on(
                Topics.WEAPON_FIRE,
                shot -> shots.add(new Shot(state.tick(), shot.counter, new Vec().set(shot.direction))));
        bus.on(
                Topics.EXPLOSION,
                blast -> blasts.add(
                        new Blast(state.tick(), blast.kind == Explosion.Kind.SMOKE, new Vec().set(blast.point))));
        bus.on(Topics.WEAPON_ACTION, action -> actions.add(action.kind));
    }

    /** Seats a player, who will spawn by the rules. */
    Fighter join(int team, boolean bot, Loadout loadout) {
        Fighter fighter = new Fighter(this, state.player(fighters.size()));
        fighters.add(fighter);
        command(new Command.Join(fighter.slot, "Player " + fighter.slot, team, bot, loadout));
        return fighter;
    }

    /** Team 0's player at the origin, looking north. */
    Fighter shooter(int weapon) {
        return join(0, false, new Loadout(weapon, 0, 0, 0)).place(0, 0, 0, FiringRange.NORTH);
    }

    /** The same with a skill in the first place. */
    Fighter caster(int skill) {
        return join(0, false, new Loadout(0, 0, skill, 0)).place(0, 0, 0, FiringRange.NORTH);
    }

    /** Team 1's player, looking south. */
    Fighter enemy(int east, int north) {
        return join(1, false, Loadout.DEFAULT).place(east, 0, -north, FiringRange.SOUTH);
    }

    Fighter friend(int east, int north) {
        return join(0, false, Loadout.DEFAULT).place(east, 0, -north, FiringRange.NORTH);
    }

    Bout command(Command command) {
        next.commands.add(command);
        return this;
    }

    /** Queues damage for the next tick, as a skill would. */
    Bout hurt(Fighter from, Fighter target, int points) {
        return cause(new Effect().of(Effect.Kind.DAMAGE, from.slot, target.slot, Cause.SKILL, 40106, points));
    }

    Bout kill(Fighter from, Fighter target) {
        return hurt(from, target, 1000).run(1);
    }

    Bout buff(Fighter from, Fighter target, int id) {
        return cause(new Effect()
                .of(
                        Effect.Kind.BUFF,
                        from.slot,
                        target.slot,
                        Cause.SKILL,
                        id,
                        content.buff(id).ticks()));
    }

    Bout cause(Effect effect) {
        simulation.bus().emit(Topics.EFFECT_CAUSED, effect);
        return this;
    }

    Bout run(int ticks) {
        for (int i = 0; i < ticks; i++) {
            next.number = state.tick() + 1;
            fighters.forEach(fighter -> next.inputs[fighter.slot] = fighter.input());
            simulation.advance(next);
            next.commands.clear();
        }
        return this;
    }

    Bout runMillis(int milliseconds) {
        return run(Config.ticks(milliseconds));
    }

    /** Runs until something is true, and returns the ticks that it took. */
    int runUntil(BooleanSupplier done) {
        int ticks = 0;
        while (!done.getAsBoolean()) {
            assertThat(++ticks).as("ticks waited").isLessThan(60 * Config.TICK_RATE);
            run(1);
        }
        return ticks;
    }

    List<Integer> victims() {
        return hurts.stream().map(Hurt::victim).toList();
    }
}
