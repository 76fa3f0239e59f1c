package sirocco.app.wiring;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import sirocco.ai.AiSubsystem;
import sirocco.ai.BotOptions;
import sirocco.ai.Navigation;
import sirocco.ai.bot.BotKit;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.Match;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.registry.Subsystem;
import sirocco.net.match.MatchResources;
import sirocco.physics.CollisionWorld;
import sirocco.physics.PhysicsSubsystem;
import sirocco.player.PlayerSubsystem;
import sirocco.rules.RulesSubsystem;
import sirocco.weapons.WeaponsSubsystem;
import sirocco.world.Maps;
import sirocco.world.WorldSubsystem;

/** Builds simulations. What is derived from a level is made once, and shared by every match that is played on it. */
public final class Simulations implements SimulationFactory {
    private final Function<Level, LevelCache.Derived> derived;
    private final BotKit kit;

    public Simulations() {
        this(BotKit.FREE);
    }

    /** Every bot is held to the kit. */
    public Simulations(BotKit kit) {
        this(kit, new LevelCache()::of);
    }

    private Simulations(BotKit kit, Function<Level, LevelCache.Derived> derived) {
        this.kit = kit;
        this.derived = derived;
    }

    /** The default map, with the built-in data and whatever a {@code --data} folder adds to it. */
    public MatchResources arena(@Nullable Path data) {
        return arena(data, null);
    }

    /** The same with another map as the default, unless that is null. */
    public MatchResources arena(@Nullable Path data, @Nullable String map) {
        NamedLevel level = MapSource.load(Objects.requireNonNullElse(map, Maps.DEFAULT));
        return new MatchResources(
                this, MapSource::load, level, data == null ? DataFiles.builtIn() : DataFiles.load(data));
    }

    @Override
    public Simulation logic(MatchSetup setup) {
        return with(setup, match -> List.of());
    }

    @Override
    public Simulation withBots(MatchSetup setup) {
        return with(
                setup,
                match -> List.of(new AiSubsystem(navigation(setup.level()), match, BotOptions.of(setup.rules(), kit))));
    }

    @Override
    public SimulationFactory preparedFor(Level level) {
        LevelCache.Derived kept = derived.apply(level);
        kept.navigation();
        return new Simulations(kit, wanted -> wanted.equals(level) ? kept : derived.apply(wanted));
    }

    /** The logic, and beside it whatever stands in for the usual bots. */
    public Simulation with(MatchSetup setup, Function<Match, List<Subsystem>> players) {
        Match match = new Match(setup);
        List<Subsystem> subsystems = new ArrayList<>(List.of(
                new WorldSubsystem(match),
                new PhysicsSubsystem(collision(setup.level()), match),
                new PlayerSubsystem(match),
                new WeaponsSubsystem(match),
                new RulesSubsystem(match)));
        subsystems.addAll(players.apply(match));
        return new Simulation(match, subsystems);
    }

    public CollisionWorld collision(Level level) {
        return derived.apply(level).collision();
    }

    public Navigation navigation(Level level) {
        return derived.apply(level).navigation();
    }
}
