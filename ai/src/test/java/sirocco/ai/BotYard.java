package sirocco.ai;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Cause;
import sirocco.core.event.Effect;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.BotPlans;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;
import sirocco.physics.CollisionWorld;
import sirocco.physics.PhysicsSubsystem;
import sirocco.player.PlayerSubsystem;
import sirocco.rules.RulesSubsystem;
import sirocco.weapons.WeaponsSubsystem;
import sirocco.world.WorldSubsystem;

/**
 * A small walled level with bots and dummies in it, in centimetres. The first player added has slot 0. A dummy is a
 * person who does what the test puts in {@link #tick}.
 */
final class BotYard {
    static final Content CONTENT = DataFiles.builtIn();

    /** Surveying a level takes longer than most tests, and many share one. */
    private static final Map<Level, Navigation> SURVEYED = new HashMap<>();

    final Match match;
    final Simulation simulation;
    final MatchState state;
    final EventBus bus;
    final SealedTick tick = new SealedTick();

    private final BotPlans plans = new BotPlans();
    private int players;

    BotYard(MatchSetup setup, BotOptions options) {
        match = new Match(setup);
        simulation = new Simulation(
                match,
                List.of(
                        new WorldSubsystem(match),
                        new PhysicsSubsystem(CollisionWorld.of(setup.level()), match),
                        new PlayerSubsystem(match),
                        new WeaponsSubsystem(match),
                        new RulesSubsystem(match),
                        new AiSubsystem(navigation(setup.level()), match, options)));
        state = simulation.state();
        bus = simulation.bus();
    }

    BotYard(Difficulty difficulty, Brush... brushes) {
        this(setup(1, level(brushes)), BotOptions.of(difficulty));
    }

    static Navigation navigation(Level level) {
        return SURVEYED.computeIfAbsent(
                level, ground -> Navigation.of(ground, PhysicsSubsystem.withFixturesBroken(CollisionWorld.of(ground))));
    }

    static MatchSetup setup(int seed, Level level) {
        return new MatchSetup(seed, MatchRules.unlimited(Mode.TDM), CONTENT, level);
    }

    /** A floor 50 m square, with a spawn point in each of two corners. */
    static Level level(Brush... brushes) {
        List<Brush> all = new ArrayList<>(List.of(brushes));
        all.add(box(-2500, -100, -2500, 2500, 0, 2500));
        int corner = Fixed.of(23);
        return new Level(
                box(-2500, -100, -2500, 2500, 2000, 2500).bounds(),
                all,
                List.of(),
                List.of(new SpawnPoint(corner, 0, corner, 0, 0), new SpawnPoint(-corner, 0, -corner, 0, 1)),
                List.of());
    }

    /** That floor with markers, for a mode. */
    static BotYard of(String mode, int seed, List<Marker> markers, Brush... brushes) {
        Level plain = level(brushes);
        Level level = new Level(
                plain.bounds(),
                plain.brushes(),
                List.of(),
                plain.spawns(),
                List.of(),
                List.of(),
                plain.theme(),
                plain.weather(),
                markers,
                true);
        return new BotYard(
                new MatchSetup(seed, MatchRules.unlimited(new Mode(mode)), CONTENT, level),
                BotOptions.of(Difficulty.NORMAL));
    }

    static Marker marker(Marker.Role role, int x, int z, int team) {
        return new Marker(role, "", Fixed.centimetres(x), 0, Fixed.centimetres(z), 0, Fixed.of(2), team);
    }

    static Brush box(int x0, int y0, int z0, int x1, int y1, int z1) {
        Vec min = at(x0, y0, z0);
        Vec max = at(x1, y1, z1);
        return new Brush(new Bounds(min.x, min.y, min.z, max.x, max.y, max.z), List.of(), Surface.STONE, Brush.SOLID);
    }

    static Vec at(int x, int y, int z) {
        return new Vec().set(Fixed.centimetres(x), Fixed.centimetres(y), Fixed.centimetres(z));
    }

    PlayerRow bot(int team, int x, int z, int degrees) {
        return add(true, team, CONTENT.tuning().loadout(), at(x, 0, z), degrees);
    }

    PlayerRow dummy(int team, int x, int z, int degrees) {
        return add(false, team, Loadout.DEFAULT, at(x, 0, z), degrees);
    }

    PlayerRow add(boolean bot, int team, Loadout loadout, Vec feet, int degrees) {
        int slot = players++;
        tick.commands.add(new Command.Join(slot, "Player " + slot, team, bot, loadout));
        tick.commands.add(new Command.Place(slot, feet.x, feet.y, feet.z, Angle.degrees(degrees)));
        tick.inputs[slot] = Input.of(Angle.degrees(degrees), 0, Input.STILL, 0, Input.NO_ACTION);
        return state.player(slot);
    }

    void step() {
        tick.number = state.tick() + 1;
        simulation.advance(bus.ask(Topics.AI_INPUTS, tick));
        tick.commands.clear();
    }

    /** Runs until the condition holds, and gives the seconds that took, or infinity if it does not within the limit. */
    double secondsUntil(BooleanSupplier condition, double limit) {
        for (int ticks = 1; ticks <= limit * Config.TICK_RATE; ticks++) {
            step();
            if (condition.getAsBoolean()) {
                return (double) ticks / Config.TICK_RATE;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    boolean chooses(PlayerRow bot, String choice, double seconds) {
        return secondsUntil(() -> planOf(bot).choice.equals(choice), seconds) <= seconds;
    }

    void move(PlayerRow player, int x, int z) {
        player.body.write(Body.X, at(x, 0, z));
    }

    /** Kills a player, or puts them down where the mode allows that. */
    void fell(PlayerRow player) {
        bus.emit(
                Topics.EFFECT_CAUSED,
                new Effect().of(Effect.Kind.DAMAGE, player.slot, player.slot, Cause.FALL, 0, 500));
        step();
    }

    BotPlans.Plan planOf(PlayerRow bot) {
        return bus.ask(Topics.AI_PLANS, plans).plans.get(bot.slot);
    }

    /** Has a dummy look east and hold the trigger, or let go. */
    void fire(PlayerRow dummy, boolean firing) {
        tick.inputs[dummy.slot] = Input.of(Angle.QUARTER, 0, Input.STILL, firing ? Input.FIRE : 0, Input.NO_ACTION);
    }

    Row<Grenade> grenade(int kind, PlayerRow owner, Vec place, int ticks) {
        Row<Grenade> grenade = state.grenades.get(0);
        grenade.set(Grenade.KIND, kind);
        grenade.set(Grenade.OWNER, owner.slot);
        grenade.write(Grenade.X, place);
        grenade.set(Grenade.ENDS_AT, state.tick() + ticks);
        return grenade;
    }
}
