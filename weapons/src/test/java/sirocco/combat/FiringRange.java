package sirocco.combat;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Marker;
import sirocco.core.level.Objective;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.physics.CollisionWorld;
import sirocco.physics.PhysicsSubsystem;
import sirocco.player.PlayerSubsystem;
import sirocco.rules.RulesSubsystem;
import sirocco.rules.mode.ModeRules;
import sirocco.weapons.WeaponsSubsystem;

/** A flat firing range with the real physics, movement, weapons and rules. Lengths are centimetres, and north is -Z. */
final class FiringRange {
    static final int RIFLE = 1001;
    static final int SMG = 1002;
    static final int PISTOL = 1003;
    static final int SHOTGUN = 1004;
    static final int MARKSMAN = 1005;
    static final int BURST_RIFLE = 1006;
    static final int BOLT_ACTION = 1009;
    static final int REVOLVER = 1011;
    static final int LAUNCHER = 1012;
    static final int NORTH = 0;
    static final int SOUTH = Angle.HALF;
    static final int HALF_SIDE = 11_000;

    private final List<Brush> brushes = new ArrayList<>();
    private final List<SpawnPoint> spawns = new ArrayList<>();
    private final List<Objective> objectives = new ArrayList<>();
    private final List<Marker> markers = new ArrayList<>();
    private Content content = DataFiles.builtIn();
    private MatchRules rules = MatchRules.unlimited(Mode.TDM);
    private long seed = 7;

    FiringRange() {
        block(Surface.CONCRETE, -HALF_SIDE, -100, -HALF_SIDE, HALF_SIDE, 0, HALF_SIDE);
    }

    static int cm(int centimetres) {
        return Fixed.centimetres(centimetres);
    }

    static int toCm(int metres) {
        return (int) Math.round(metres * 100.0 / Fixed.ONE);
    }

    static Simulation simulation(MatchSetup setup, CollisionWorld world) {
        return simulation(setup, world, RulesSubsystem::new);
    }

    private static Simulation simulation(
            MatchSetup setup, CollisionWorld world, Function<Match, RulesSubsystem> rules) {
        Match match = new Match(setup);
        return new Simulation(
                match,
                List.of(
                        new PhysicsSubsystem(world, match),
                        new PlayerSubsystem(match),
                        new WeaponsSubsystem(match),
                        rules.apply(match)));
    }

    FiringRange block(Surface surface, int x0, int y0, int z0, int x1, int y1, int z1) {
        brushes.add(
                new Brush(new Bounds(cm(x0), cm(y0), cm(z0), cm(x1), cm(y1), cm(z1)), List.of(), surface, Brush.SOLID));
        return this;
    }

    /** A tall, wide wall whose south face is this far north of the origin. */
    FiringRange wall(Surface surface, int north, int thickness) {
        return block(surface, -2000, 0, -north - thickness, 2000, 1500, -north);
    }

    FiringRange spawn(int x, int z, int team) {
        spawns.add(new SpawnPoint(cm(x), 0, cm(z), NORTH, team));
        return this;
    }

    FiringRange objective(int x, int z, int radius) {
        objectives.add(new Objective("A", cm(x), 0, cm(z), cm(radius)));
        return this;
    }

    FiringRange marker(Marker.Role role, int x, int z, int radius, int team) {
        markers.add(new Marker(role, "", cm(x), 0, cm(z), NORTH, cm(radius), team));
        return this;
    }

    /** Lays a data file over the built-in content. */
    FiringRange data(String json) {
        content = DataFiles.parse(json);
        return this;
    }

    FiringRange rules(Mode mode, int scoreLimit, int timeLimitTicks, boolean friendlyFire) {
        rules = new MatchRules(mode, scoreLimit, timeLimitTicks, friendlyFire, MatchRules.DEFAULT_MINUTE);
        return this;
    }

    FiringRange seed(long newSeed) {
        seed = newSeed;
        return this;
    }

    Bout open() {
        return open(RulesSubsystem::new);
    }

    /** Plays by a test's own rules in place of the mode's. */
    Bout openWith(Function<Match, ModeRules> mode) {
        return open(match -> new RulesSubsystem(match, (bus, events) -> mode.apply(match)));
    }

    private Bout open(Function<Match, RulesSubsystem> subsystem) {
        Bounds bounds = new Bounds(cm(-HALF_SIDE), cm(-100), cm(-HALF_SIDE), cm(HALF_SIDE), cm(3000), cm(HALF_SIDE));
        Level level = new Level(
                bounds,
                brushes,
                List.of(),
                spawns,
                objectives,
                List.of(),
                Theme.MEDINA,
                WeatherKind.CLEAR,
                markers,
                false);
        return new Bout(simulation(new MatchSetup(seed, rules, content, level), CollisionWorld.of(level), subsystem));
    }
}
