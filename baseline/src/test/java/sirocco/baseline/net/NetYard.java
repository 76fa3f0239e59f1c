package sirocco.baseline.net;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.IntToLongFunction;
import org.jspecify.annotations.Nullable;
import sirocco.ai.AiSubsystem;
import sirocco.ai.BotOptions;
import sirocco.ai.bot.BotKit;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.io.UserError;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.Objective;
import sirocco.core.level.Space;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.state.MatchState;
import sirocco.core.view.Controls;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;

/**
 * The real logic on a small, bare, walled yard, with hooks for a test: a script in the bots' place, and a tweak that runs
 * at the end of every tick.
 */
final class NetYard implements SimulationFactory {
    private static final Simulations REAL = new Simulations();
    private static final int HALF_SIDE = 20;

    static final Level LEVEL = level(List.of(), List.of());

    /** The same yard, under the name Hall and a roof at 6 m. */
    static final Level HALL = level(
            List.of(block(-HALF_SIDE, 6, -HALF_SIDE, HALF_SIDE, 7, HALF_SIDE)),
            List.of(new Area("Hall", Space.ROOM, LEVEL.bounds())));

    /** The same yard, with an objective in its middle. */
    private static final Level ZONE = new Level(
            LEVEL.bounds(),
            LEVEL.brushes(),
            List.of(),
            LEVEL.spawns(),
            List.of(new Objective("A", 0, 0, 0, Fixed.of(4))));

    /** The same yard, with a shop in the south and an entry for enemies in the north. */
    private static final Level SHOP = new Level(
            LEVEL.bounds(),
            LEVEL.brushes(),
            List.of(),
            LEVEL.spawns(),
            List.of(),
            List.of(),
            Theme.MEDINA,
            WeatherKind.CLEAR,
            List.of(
                    new Marker(Marker.Role.SHOP, "", 0, 0, Fixed.of(12), 0, Fixed.of(2), -1),
                    new Marker(Marker.Role.ENEMY_ENTRY, "", 0, 0, Fixed.of(-17), Angle.HALF, 0, -1)),
            false);

    /** The same yard, with a bomb site in its middle. */
    private static final Level SITE = new Level(
            LEVEL.bounds(),
            LEVEL.brushes(),
            List.of(),
            LEVEL.spawns(),
            List.of(),
            List.of(),
            Theme.MEDINA,
            WeatherKind.CLEAR,
            List.of(new Marker(Marker.Role.BOMB_SITE, "A", 0, 0, 0, 0, Fixed.of(4), -1)),
            false);

    /** Every simulation that was made for a client or a replay, in order. */
    final List<Simulation> copies = new ArrayList<>();

    /** Every simulation that was made for a server, in order. */
    final List<Simulation> served = new ArrayList<>();

    private @Nullable BiConsumer<MatchState, SealedTick> puppets;
    private Consumer<Match> tweak = match -> {};

    static MatchResources plain() {
        return new NetYard().arena();
    }

    static MatchOptions options(int bots) {
        return options(bots, MatchRules.unlimited(Mode.TDM));
    }

    static MatchOptions options(int bots, MatchRules rules) {
        return new MatchOptions(OptionalLong.of(7), rules, bots, Difficulty.NORMAL);
    }

    static MatchRules lasting(int seconds) {
        return new MatchRules(Mode.TDM, 0, seconds * Config.TICK_RATE, false, MatchRules.DEFAULT_MINUTE);
    }

    /** Data files in which the rifle's magazine holds 77. */
    static Content moddedContent() {
        return DataFiles.parse(DataFiles.builtIn().canonical().replaceFirst("(\"magazine\": ?)\\d+", "$177"));
    }

    static Profile player(String name) {
        return new Profile(name, Loadout.DEFAULT);
    }

    /** Puts a player on a spot, in metres. */
    static Command place(int slot, int x, int z, int yaw) {
        return new Command.Place(slot, Fixed.of(x), 0, Fixed.of(z), yaw);
    }

    /** A script that gives each tick's input. */
    static Consumer<Controls> keys(IntToLongFunction inputOfTick) {
        return controls -> {
            if (controls.forTick) {
                controls.input = inputOfTick.applyAsLong(controls.tick);
            }
            controls.yaw = Units.radians(Input.yaw(controls.input));
            controls.pitch = Units.radians(Input.pitch(controls.input));
        };
    }

    NetYard puppets(BiConsumer<MatchState, SealedTick> script) {
        puppets = script;
        return this;
    }

    NetYard tweak(Consumer<Match> everyTick) {
        tweak = everyTick;
        return this;
    }

    MatchResources arena() {
        return new MatchResources(this, NetYard::map, map("yard"), DataFiles.builtIn());
    }

    static NamedLevel map(String name) {
        return switch (name) {
            case "yard" -> new NamedLevel(name, LEVEL);
            case "hall" -> new NamedLevel(name, HALL);
            case "zone" -> new NamedLevel(name, ZONE);
            case "shop" -> new NamedLevel(name, SHOP);
            case "site" -> new NamedLevel(name, SITE);
            case "buggy" -> throw new IllegalStateException("A fault in the compiler");
            default -> throw new UserError("There is no map called " + name + ".");
        };
    }

    /** The state of the server's newest match. */
    MatchState truth() {
        return served.get(served.size() - 1).state();
    }

    @Override
    public synchronized Simulation logic(MatchSetup setup) {
        copies.add(REAL.with(setup, match -> List.of(new Hook(match, null, tweak))));
        return copies.get(copies.size() - 1);
    }

    @Override
    public synchronized Simulation withBots(MatchSetup setup) {
        served.add(REAL.with(
                setup,
                match -> puppets != null
                        ? List.of(new Hook(match, puppets, tweak))
                        : List.of(
                                new Hook(match, null, tweak),
                                new AiSubsystem(
                                        REAL.navigation(setup.level()),
                                        match,
                                        BotOptions.of(setup.rules(), BotKit.FREE)))));
        return served.get(served.size() - 1);
    }

    private static Level level(List<Brush> more, List<Area> areas) {
        List<Brush> brushes = new ArrayList<>(List.of(
                block(-HALF_SIDE, -1, -HALF_SIDE, HALF_SIDE, 0, HALF_SIDE),
                block(-HALF_SIDE, 0, -HALF_SIDE, HALF_SIDE, 8, 1 - HALF_SIDE),
                block(-HALF_SIDE, 0, HALF_SIDE - 1, HALF_SIDE, 8, HALF_SIDE),
                block(-HALF_SIDE, 0, -HALF_SIDE, 1 - HALF_SIDE, 8, HALF_SIDE),
                block(HALF_SIDE - 1, 0, -HALF_SIDE, HALF_SIDE, 8, HALF_SIDE)));
        brushes.addAll(more);
        List<SpawnPoint> spawns = new ArrayList<>();
        for (int x = -15; x <= 15; x += 3) {
            spawns.add(new SpawnPoint(Fixed.of(x), 0, Fixed.of(16), 0, 0));
            spawns.add(new SpawnPoint(Fixed.of(x), 0, Fixed.of(-16), Angle.HALF, 1));
        }
        Bounds bounds =
                block(-HALF_SIDE, -1, -HALF_SIDE, HALF_SIDE, 12, HALF_SIDE).bounds();
        return new Level(bounds, brushes, List.of(), spawns, List.of(), areas);
    }

    private static Brush block(int x0, int y0, int z0, int x1, int y1, int z1) {
        Bounds bounds = new Bounds(Fixed.of(x0), Fixed.of(y0), Fixed.of(z0), Fixed.of(x1), Fixed.of(y1), Fixed.of(z1));
        return new Brush(bounds, List.of(), Surface.CONCRETE, Brush.SOLID);
    }

    private record Hook(Match match, @Nullable BiConsumer<MatchState, SealedTick> puppets, Consumer<Match> tweak)
            implements Subsystem {
        @Override
        public String id() {
            return "hook";
        }

        @Override
        public List<String> needs() {
            return List.of("rules");
        }

        @Override
        public void start(Context context) {
            if (puppets != null) {
                context.answer(Topics.AI_INPUTS, tick -> puppets.accept(match.state, tick));
            }
        }

        @Override
        public void fixedUpdate() {
            tweak.accept(match);
        }
    }
}
