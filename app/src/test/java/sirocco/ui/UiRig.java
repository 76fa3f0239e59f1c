package sirocco.ui;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import sirocco.core.config.Config;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Damage;
import sirocco.core.input.Loadout;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.Objective;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.loop.Time;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Mesh;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.scene.Camera;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.Controls;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.ui.loadout.GunSupply;
import sirocco.ui.maps.MapSupply;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** The ui subsystem with a stand-in for the session, which a test sets up as it likes. */
public final class UiRig extends Desk<UiRig> implements AutoCloseable {
    public static final Content CONTENT = DataFiles.builtIn();

    /** A yard of 40 m with one house in its north-east. */
    static final Level YARD = new Level(
            box(-20, -20, 20, 20, 10),
            List.of(new Brush(box(5, -15, 15, -5, 6), List.of(), Surface.PLASTER, Brush.SOLID)),
            List.of(),
            List.of(),
            List.of(new Objective("Well", 0, 0, Fixed.of(-12), Fixed.of(3))),
            List.of(new Area("The Yard", Space.OPEN, box(-20, -20, 20, 20, 10))));

    private static final MapSupply ONLY_THE_YARD = new MapSupply(
            List.of("market"), name -> new NamedLevel(name, YARD), Path.of("maps"), () -> 1, Runnable::run);

    /** Makes each gun a triangle, and notes which were asked for. */
    public final List<List<Object>> gunsMade = new ArrayList<>();

    public final CareerInMemory stored = new CareerInMemory();
    public final Status status = new Status();
    public final Camera camera = new Camera();

    public final List<Request> requests = new ArrayList<>();
    public final Settings settings;
    public final UiSubsystem ui;
    public Snapshot snapshot;
    public Level level = YARD;
    public String map = "yard";
    public boolean walled = true;
    public UnaryOperator<MatchRules> rules = UnaryOperator.identity();

    private final Content content;
    private final ManualClock clock = new ManualClock();

    private final Controls controls = new Controls();
    private final Registry registry;
    private final Loop loop;

    public UiRig(Settings settings) {
        this(settings, CONTENT);
    }

    public UiRig(Settings settings, MapSupply maps) {
        this(settings, CONTENT, maps);
    }

    public UiRig(Settings settings, Content content) {
        this(settings, content, ONLY_THE_YARD);
    }

    private UiRig(Settings settings, Content content, MapSupply maps) {
        this.settings = settings;
        this.content = content;
        GunSupply guns = new GunSupply(
                (weapon, parts) -> {
                    gunsMade.add(List.of(
                            weapon.id(), parts.stream().map(Attachment::id).toList()));
                    return triangle();
                },
                Runnable::run);
        ui = new UiSubsystem(
                settings, UiOptions.windowed(content, maps, guns, stored.supply(false), Path.of("screenshots")));
        snapshot = new Snapshot(setup(Mode.TDM));
        registry = Registry.start(bus, 1, List.of(this, ui));
        loop = new Loop(clock, registry);
    }

    public static UiRig inMenu() {
        return new UiRig(Settings.defaults()).frames(20);
    }

    public static UiRig inMatch(Status.Kind kind, Mode mode) {
        UiRig rig = new UiRig(Settings.defaults());
        rig.settings.set(SettingCatalogue.SHOW_KEYS, false);
        return rig.begin(kind, mode).frames(2);
    }

    /** Starts a match of four, two to a team, with the player in slot 0 at the origin. */
    public UiRig begin(Status.Kind kind, Mode mode) {
        return begin(kind, setup(mode));
    }

    private UiRig begin(Status.Kind kind, MatchSetup setup) {
        Mode mode = setup.rules().mode();
        boolean seated = kind == Status.Kind.SOLO || kind == Status.Kind.HOST || kind == Status.Kind.GUEST;
        status.kind = kind;
        status.phase = Status.Phase.PLAYING;
        status.slot = seated ? 0 : Config.NOBODY;
        snapshot = new Snapshot(setup);
        snapshot.local = status.slot;
        snapshot.viewed = 0;
        snapshot.dt = 1f / 60;
        snapshot.confirmed.match.set(MatchField.TICK, 10 * Config.TICK_RATE);
        if (mode.equals(Mode.DOM)) {
            level.objectives().forEach(place -> snapshot.confirmed.addObjective(ObjectiveField.ZONE, place));
        }
        List<String> names = List.of("Ada", "Bashir", "Cleo", "Dmitri");
        for (int slot = 0; slot < names.size(); slot++) {
            seat(slot, names.get(slot), snapshot.setup.mode().hasTeams() ? slot % 2 : slot, slot, -5 * slot);
        }
        camera.position.set(snapshot.players.get(0).eye);
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        return this;
    }

    public PlayerRow seat(int slot, String name, int team, float x, float z) {
        PlayerRow player = snapshot.confirmed.player(slot);
        Loadout loadout = CONTENT.tuning().loadout();
        player.rename(name);
        player.seat.set(Seat.PRESENT, true);
        player.seat.set(Seat.TEAM, team);
        player.vitals.set(Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
        player.arms.set(Arms.WEAPON, loadout.primary());
        player.arms.set(Arms.MAGAZINE, CONTENT.weapon(loadout.primary()).magazine());
        player.arms.set(Arms.RESERVE, 90);
        player.arms.set(Arms.FIRST_SKILL, loadout.firstSkill());
        player.arms.set(Arms.SECOND_SKILL, loadout.secondSkill());
        snapshot.players.get(slot).position.set(x, 0, z);
        snapshot.players.get(slot).eye.set(x, 1.65f, z);
        return player;
    }

    /** A bullet from {@code actor} that travels north. */
    public UiRig hurt(int actor, int victim, boolean headshot, boolean killed) {
        Damage damage = new Damage();
        damage.actor = actor;
        damage.victim = victim;
        damage.headshot = headshot;
        damage.killed = killed;
        damage.source = CONTENT.tuning().loadout().primary();
        damage.direction.set(0, 0, -Fixed.ONE);
        bus.emit(Topics.DAMAGE_DEALT, damage);
        if (killed && !snapshot.killCam) {
            bus.emit(Topics.PLAYER_KILLED, damage);
        }
        return frames(1);
    }

    @Override
    public UiRig frames(int count) {
        for (int i = 0; i < count; i++) {
            clock.advanceFrame(60);
            loop.frame();
        }
        return this;
    }

    /** Takes the input for one tick. */
    public long tick() {
        controls.forTick = true;
        return bus.ask(Topics.INPUT_CONTROLS, controls).input;
    }

    public Request lastRequest() {
        return requests.get(requests.size() - 1);
    }

    @Override
    public void start(Context context) {
        super.start(context);
        context.on(Topics.SESSION_REQUEST, this::request);
        context.answer(Topics.PHYSICS_RAY, ray -> ray.hit = walled);
    }

    @Override
    public void update(Time time) {
        bus.emit(Topics.SESSION_STATUS, status);
        if (status.phase == Status.Phase.PLAYING) {
            bus.emit(Topics.MATCH_FRAME, snapshot);
            bus.emit(Topics.CAMERA_PLACED, camera);
        }
    }

    @Override
    public void close() {
        registry.close();
    }

    private void request(Request request) {
        if (!(request instanceof Request.Report)) {
            requests.add(request);
        }
        if (request instanceof Request.Backdrop) {
            begin(Status.Kind.BACKDROP, Mode.TDM);
        } else if (request instanceof Request.Play play) {
            MatchOptions match = play.match();
            begin(
                    Status.Kind.SOLO,
                    new MatchSetup(1, match.rules(), content, Objects.requireNonNullElse(match.map(), map), level));
        } else if (request instanceof Request.Host host) {
            begin(Status.Kind.HOST, host.match().rules().mode());
        } else if (request instanceof Request.Join) {
            status.kind = Status.Kind.GUEST;
            status.phase = Status.Phase.CONNECTING;
        } else if (request instanceof Request.Leave) {
            status.kind = Status.Kind.NONE;
            status.phase = Status.Phase.IDLE;
        } else if (request instanceof Request.Pause pause) {
            status.paused = pause.paused();
        }
    }

    private MatchSetup setup(Mode mode) {
        return new MatchSetup(1, rules.apply(MatchRules.usual(mode.in(content))), content, map, level);
    }

    static Mesh triangle() {
        float[] vertices = new float[3 * Mesh.STRIDE];
        vertices[Mesh.STRIDE + Mesh.POSITION + 1] = 0.2f;
        vertices[2 * Mesh.STRIDE + Mesh.POSITION + 2] = -0.8f;
        return new Mesh(vertices, new int[] {0, 1, 2});
    }

    private static Bounds box(int west, int north, int east, int south, int height) {
        return new Bounds(Fixed.of(west), 0, Fixed.of(north), Fixed.of(east), Fixed.of(height), Fixed.of(south));
    }
}
