package sirocco.ui;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Queue;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Damage;
import sirocco.core.input.Loadout;
import sirocco.core.level.Area;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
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
import sirocco.core.overlay.Glyph;
import sirocco.core.overlay.Overlay;
import sirocco.core.overlay.Quad;
import sirocco.core.overlay.Typeface;
import sirocco.core.registry.Context;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.scene.Camera;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.MatchField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.state.Zone;
import sirocco.core.view.Controls;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.ui.settings.Catalogue;
import sirocco.ui.settings.Settings;

/** The ui subsystem with a stand-in for the window and the session. Tests press keys and read what is drawn. */
public final class Rig implements Subsystem, AutoCloseable {
    public static final Content CONTENT = DataFiles.builtIn();

    /** A yard of 40 m with one house in its north-east. */
    private static final Level YARD = new Level(
            box(-20, -20, 20, 20, 10),
            List.of(new Brush(box(5, -15, 15, -5, 6), List.of(), Surface.PLASTER, Brush.SOLID)),
            List.of(),
            List.of(),
            List.of(new Objective("Well", 0, 0, Fixed.of(-12), Fixed.of(3))),
            List.of(new Area("The Yard", Space.OPEN, box(-20, -20, 20, 20, 10))));

    public final EventBus bus = EventBus.forLogic();
    public final Status status = new Status();
    public final Camera camera = new Camera();
    public final Overlay overlay = new Overlay(typeface(), typeface());
    public final List<Request> requests = new ArrayList<>();
    public final Settings settings;
    public final UiSubsystem ui;
    public Snapshot snapshot;
    public Level level = YARD;
    public String clipboard = "";
    public boolean mouseCaptured;

    private final ManualClock clock = new ManualClock();
    private final Queue<Consumer<Devices>> events = new ArrayDeque<>();
    private final Controls controls = new Controls();
    private final Registry registry;
    private final Loop loop;

    public Rig(Settings settings) {
        this.settings = settings;
        ui = new UiSubsystem(settings, UiOptions.windowed(CONTENT, Path.of("screenshots")));
        snapshot = new Snapshot(setup(Mode.TDM));
        overlay.width = 1280;
        overlay.height = 720;
        registry = Registry.start(bus, 1, List.of(this, ui));
        loop = new Loop(clock, registry);
    }

    public static Rig inMenu() {
        return new Rig(Settings.defaults()).frames(20);
    }

    public static Rig inMatch(Status.Kind kind, Mode mode) {
        Rig rig = new Rig(Settings.defaults());
        rig.settings.set(Catalogue.SHOW_KEYS, false);
        return rig.begin(kind, mode).frames(2);
    }

    /** Starts a match of four, two to a team, with the player in slot 0 at the origin. */
    public Rig begin(Status.Kind kind, Mode mode) {
        boolean seated = kind == Status.Kind.SOLO || kind == Status.Kind.HOST || kind == Status.Kind.GUEST;
        status.kind = kind;
        status.phase = Status.Phase.PLAYING;
        status.slot = seated ? 0 : Config.NOBODY;
        snapshot = new Snapshot(setup(mode));
        snapshot.local = status.slot;
        snapshot.viewed = 0;
        snapshot.dt = 1f / 60;
        snapshot.confirmed.match.set(MatchField.TICK, 10 * Config.TICK_RATE);
        snapshot.confirmed.zones.forEach(zone -> {
            zone.set(Zone.OWNER, -1);
            zone.set(Zone.TAKER, -1);
        });
        List<String> names = List.of("Ada", "Bashir", "Cleo", "Dmitri");
        for (int slot = 0; slot < names.size(); slot++) {
            seat(slot, names.get(slot), mode.hasTeams() ? slot % 2 : slot, slot, -5 * slot);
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
        player.vitals.set(Vitals.HEALTH, Config.MAX_HEALTH);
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
    public Rig hurt(int actor, int victim, boolean headshot, boolean killed) {
        Damage damage = new Damage();
        damage.actor = actor;
        damage.victim = victim;
        damage.headshot = headshot;
        damage.killed = killed;
        damage.source = CONTENT.tuning().loadout().primary();
        damage.direction.set(0, 0, -Fixed.ONE);
        bus.emit(Topics.DAMAGE_DEALT, damage);
        return frames(1);
    }

    public Rig frames(int count) {
        for (int i = 0; i < count; i++) {
            clock.advanceFrame(60);
            loop.frame();
        }
        return this;
    }

    /** Runs a frame in which this happens at the window. */
    public Rig devices(Consumer<Devices> event) {
        events.add(event);
        return frames(1);
    }

    /** Presses and releases each key, a frame to each. */
    public Rig tap(Key... keys) {
        for (Key key : keys) {
            devices(devices -> {
                devices.press(key);
                devices.release(key);
            });
        }
        return this;
    }

    public Rig type(String text) {
        return devices(devices -> text.codePoints().forEach(devices::type));
    }

    public Rig clickAt(float x, float y) {
        return devices(devices -> devices.pointer.set(x, y)).tap(Key.MOUSE_LEFT);
    }

    /** Clicks on the last place where these words are drawn. */
    public Rig click(String words) {
        Quad letter = find(words);
        return clickAt(letter.x, letter.y);
    }

    /** The first letter of the last place where these words are drawn as a text of their own, or else as part of one. */
    public Quad find(String words) {
        String wanted = squeezed(words);
        List<Quad> letters = letters();
        int at = text().lastIndexOf(wanted);
        for (int i = at; i >= 0; i = text().lastIndexOf(wanted, i - 1)) {
            if (!joined(letters, i) && !joined(letters, i + wanted.length())) {
                return letters.get(i);
            }
        }
        if (at < 0) {
            throw new AssertionError("\"" + words + "\" is not in " + text());
        }
        return letters().get(at);
    }

    public boolean shows(String words) {
        return text().contains(squeezed(words));
    }

    public List<Quad> quads() {
        return IntStream.range(0, overlay.quads.size())
                .mapToObj(overlay.quads::get)
                .toList();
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
    public String id() {
        return "rig";
    }

    @Override
    public void start(Context context) {
        context.on(Topics.SESSION_REQUEST, this::request);
        context.answer(Topics.WINDOW_DEVICES, devices -> {
            mouseCaptured = devices.captureMouse;
            while (!events.isEmpty()) {
                events.remove().accept(devices);
            }
        });
        context.answer(Topics.WINDOW_DESKTOP, desktop -> {
            desktop.renderer = "Test renderer";
            desktop.keyCaps.put(Key.SEMICOLON, "m");
        });
        context.answer(Topics.WINDOW_CLIPBOARD, board -> {
            clipboard = board.write ? board.text : clipboard;
            board.text = clipboard;
        });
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
    public void render(Time time) {
        overlay.quads.clear();
        bus.ask(Topics.RENDER_OVERLAY, overlay);
    }

    @Override
    public void close() {
        registry.close();
    }

    private void request(Request request) {
        requests.add(request);
        if (request instanceof Request.Backdrop) {
            begin(Status.Kind.BACKDROP, Mode.TDM);
        } else if (request instanceof Request.Play play) {
            begin(Status.Kind.SOLO, play.match().rules().mode());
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
        return new MatchSetup(1, MatchRules.usual(mode), CONTENT, level);
    }

    /** Every letter that is drawn, without the shadows behind them. */
    private List<Quad> letters() {
        return quads().stream()
                .filter(quad -> quad.mask instanceof Glyph && quad.grow == 0)
                .toList();
    }

    /** Whether a letter follows the one before it on a line. */
    private static boolean joined(List<Quad> letters, int index) {
        if (index == 0 || index == letters.size()) {
            return false;
        }
        Quad before = letters.get(index - 1);
        Quad letter = letters.get(index);
        return before.y == letter.y && Math.abs(letter.x - before.x) < 6 * before.halfWidth;
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        letters().forEach(quad -> text.append((char) ((Glyph) quad.mask).index()));
        return squeezed(text.toString());
    }

    private static String squeezed(String words) {
        return words.replace(" ", "").toUpperCase(Locale.ROOT);
    }

    /** Every letter is half an em wide, and its index is its code. */
    private static Typeface typeface() {
        Glyph[] glyphs = new Glyph[0x2300];
        Arrays.setAll(glyphs, code -> new Glyph(false, code, 24, 0, -36, code == ' ' ? 0 : 24, 36));
        return new Typeface(glyphs, glyphs['?'], new float[Typeface.KERNED * Typeface.KERNED]);
    }

    private static Bounds box(int west, int north, int east, int south, int height) {
        return new Bounds(Fixed.of(west), 0, Fixed.of(north), Fixed.of(east), Fixed.of(height), Fixed.of(south));
    }
}
