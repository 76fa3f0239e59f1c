package sirocco.audio;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Spectrum;
import sirocco.audio.synth.Wave;
import sirocco.core.bus.EventBus;
import sirocco.core.content.Content;
import sirocco.core.data.DataFiles;
import sirocco.core.event.Explosion;
import sirocco.core.event.Footfall;
import sirocco.core.event.Impact;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.WeaponAction;
import sirocco.core.event.WeaponFire;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.level.Placement;
import sirocco.core.level.Space;
import sirocco.core.level.Surface;
import sirocco.core.level.Theme;
import sirocco.core.level.WeatherKind;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.query.Ray;
import sirocco.core.random.Xoshiro;
import sirocco.core.registry.Registry;
import sirocco.core.scene.Camera;
import sirocco.core.session.Status;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;
import sirocco.core.view.PlayerView;
import sirocco.core.view.Snapshot;
import sirocco.core.view.Units;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;

/**
 * The real subsystem on OpenAL's loopback device, in a level that is at most one wall. The listener is player 0, who
 * stands at the origin and looks along -Z.
 */
final class AudioRig implements AutoCloseable {
    static final int RIFLE = 1001;
    static final int SMG = 1002;
    static final int SHOTGUN = 1004;
    static final int LISTENER = 0;
    static final int ENEMY = 1;
    static final float EYE = 1.6f;
    static final Volumes NO_AMBIENCE = new Volumes(1, 1, 0, 1, 1, 1, Volumes.Output.HEADPHONES);

    private static final Spectrum.Analyser ANALYSER = new Spectrum.Analyser(1024);
    private static final Content CONTENT = DataFiles.builtIn();

    final EventBus bus = EventBus.forLogic();
    final Camera camera = new Camera();
    final Status status = new Status();
    Snapshot snapshot;
    private final Snapshot market;
    private final MixRecorder recorder = new MixRecorder();
    private final ManualClock clock = new ManualClock();
    private final Registry registry;
    private final Loop loop;
    private final WeaponFire shot = new WeaponFire();
    private final Impact impact = new Impact();
    private final Footfall step = new Footfall();
    private final Explosion explosion = new Explosion();
    private Space space = Space.OPEN;
    private Bounds bounds = across(30);
    private @Nullable Surface wall;
    private float wallHeight;

    /** What is over the listener. */
    @Nullable
    Surface roof;

    int frameRate = 60;

    AudioRig() {
        Level level = new Level(across(120), List.of(), List.of(), List.of(), List.of(), List.of());
        market = new Snapshot(new MatchSetup(1, MatchRules.usual(Mode.TDM.in(CONTENT)), CONTENT, level));
        bus.answer(Topics.PHYSICS_RAY, this::trace);
        bus.answer(Topics.WORLD_PLACE, place -> {
            place.space = space;
            place.bounds = bounds;
        });
        registry = Registry.start(bus, 1, List.of(new AudioSubsystem(NO_AMBIENCE, recorder)));
        loop = new Loop(clock, registry);
        reset();
    }

    /** Goes back to a silent square, with nothing left ringing. */
    void reset() {
        enter(Space.OPEN, 30);
        wall = null;
        roof = null;
        snapshot = market;
        frameRate = 60;
        status.kind = Status.Kind.SOLO;
        status.paused = false;
        status.slot = LISTENER;
        snapshot.viewed = LISTENER;
        snapshot.killCam = false;
        for (PlayerView player : snapshot.players) {
            player.row.seat.set(Seat.TEAM, player.row.slot % 2);
            player.row.vitals.set(
                    Vitals.HEALTH, DataFiles.builtIn().tuning().life().health());
            player.row.arms.set(Arms.MAGAZINE, 30);
            player.row.body.set(Body.SURFACE, Surface.SAND.ordinal());
            player.position.set(0, 0, -60);
        }
        camera.position.set(0, EYE, 0);
        camera.look(0, 0, 0);
        bus.emit(Topics.SETTINGS_VOLUMES, NO_AMBIENCE);
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        listen(1.5f);
    }

    /** Starts a match on a level that has only these pieces, with the ambience turned up, and lets that fade in. */
    void visit(Theme theme, WeatherKind weather, int minute, Placement... pieces) {
        Level level = new Level(
                across(120),
                List.of(),
                List.of(pieces),
                List.of(),
                List.of(),
                List.of(),
                theme,
                weather,
                List.of(),
                true);
        snapshot = new Snapshot(new MatchSetup(1, new MatchRules(Mode.TDM, 0, 0, false, minute), CONTENT, level));
        bus.emit(Topics.SETTINGS_VOLUMES, new Volumes(1, 1, 1, 1, 1, 1, Volumes.Output.SPEAKERS));
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        listen(0.5f);
    }

    /** Starts a match in the silent square with other data, and a state of its own. */
    void begin(Content content) {
        snapshot = new Snapshot(new MatchSetup(1, market.setup.rules(), content, market.setup.level()));
        snapshot.viewed = LISTENER;
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        listen(0.1f);
    }

    void enter(Space next, int metresAcross) {
        space = next;
        bounds = across(metresAcross);
    }

    /** Puts up an endless wall across the view, five metres ahead. */
    void buildWall(Surface surface, float height) {
        wall = surface;
        wallHeight = height;
    }

    /** A shot into the sky. */
    void fire(int slot, int weapon, float x, float z) {
        shot.direction.set(0, Fixed.ONE, 0);
        emitShot(slot, weapon, x, z);
    }

    /** A level shot along +Z, which is toward the listener from ahead. */
    void fireBack(int weapon, float x, float z) {
        shot.direction.set(0, 0, Fixed.ONE);
        emitShot(ENEMY, weapon, x, z);
    }

    void strike(Surface surface, float x, float z) {
        impact.surface = surface;
        impact.normal.set(0, Fixed.ONE, 0);
        impact.direction.set(0, -Fixed.ONE, 0);
        bus.emit(Topics.BULLET_IMPACT, at(impact, ENEMY, x, 1, z));
    }

    void step(Surface surface, float speed, float x, float z) {
        step.surface = surface;
        step.speed = Units.fixed(speed);
        bus.emit(Topics.PLAYER_FOOTSTEP, at(step, ENEMY, x, 0, z));
    }

    void explode(float x, float z) {
        explosion.radius = Fixed.of(7);
        bus.emit(Topics.EXPLOSION, at(explosion, ENEMY, x, 0, z));
    }

    void act(WeaponAction.Kind kind, int ticks) {
        act(kind, RIFLE, ticks);
    }

    void act(WeaponAction.Kind kind, int weapon, int ticks) {
        WeaponAction action = new WeaponAction();
        action.kind = kind;
        action.weapon = weapon;
        action.ticks = ticks;
        bus.emit(Topics.WEAPON_ACTION, action);
    }

    void frame() {
        bus.emit(Topics.SESSION_STATUS, status);
        bus.emit(Topics.MATCH_FRAME, snapshot);
        bus.emit(Topics.CAMERA_PLACED, camera);
        clock.advanceFrame(frameRate);
        loop.frame();
    }

    /** Lets time pass, and returns everything heard since the last call. */
    Clip listen(float seconds) {
        for (int frame = Math.round(seconds * frameRate); frame > 0; frame--) {
            frame();
        }
        return recorder.take();
    }

    @Override
    public void close() {
        registry.close();
    }

    static double decibels(double amplitude) {
        return 20 * Math.log10(amplitude + 1e-9);
    }

    static double level(Clip clip, double fromSeconds, double toSeconds) {
        return decibels(clip.rms((int) (fromSeconds * Wave.RATE), (int) (toSeconds * Wave.RATE)));
    }

    static double level(Clip clip) {
        return level(clip, 0, clip.seconds());
    }

    /** The decibels by which the left channel is louder than the right. */
    static double leftOverRight(Clip clip) {
        double[] power = new double[2];
        for (int frame = 0; frame < clip.frames(); frame++) {
            power[0] += clip.sample(frame, 0) * clip.sample(frame, 0);
            power[1] += clip.sample(frame, 1) * clip.sample(frame, 1);
        }
        return 10 * Math.log10(power[0] / power[1]);
    }

    static Spectrum spectrum(Clip clip) {
        return ANALYSER.of(clip, 0, clip.frames());
    }

    /** The decibels of the highs against the lows. */
    static double brightness(Clip clip) {
        Spectrum spectrum = spectrum(clip);
        return spectrum.level(3000, 10_000) - spectrum.level(100, 600);
    }

    /** The first second at which a share of the peak is reached. */
    static double onset(Clip clip, double share) {
        float threshold = (float) (clip.peak() * share);
        int frame = 0;
        while (Math.abs(clip.sample(frame, 0)) < threshold && Math.abs(clip.sample(frame, 1)) < threshold) {
            frame++;
        }
        return (double) frame / Wave.RATE;
    }

    /** The root mean square of the differences between two spectra's shapes, octave by octave, in decibels. */
    static double difference(Spectrum one, Spectrum other) {
        double[] gaps = DoubleStream.iterate(90, hertz -> hertz < 10_000, hertz -> hertz * 2)
                .map(hertz -> one.level(hertz, hertz * 2) - other.level(hertz, hertz * 2))
                .toArray();
        double mean = Arrays.stream(gaps).average().orElseThrow();
        return Math.sqrt(Arrays.stream(gaps)
                .map(gap -> (gap - mean) * (gap - mean))
                .average()
                .orElseThrow());
    }

    private void emitShot(int slot, int weapon, float x, float z) {
        shot.weapon = weapon;
        shot.seed = Xoshiro.mix(shot.counter);
        bus.emit(Topics.WEAPON_FIRE, at(shot, slot, x, EYE, z));
    }

    private static <E extends MatchEvent> E at(E event, int actor, float x, float y, float z) {
        event.actor = actor;
        event.counter++;
        event.point.set(Units.fixed(x), Units.fixed(y), Units.fixed(z));
        return event;
    }

    private void trace(Ray ray) {
        if (ray.direction.x == 0 && ray.direction.z == 0) {
            ray.hit = roof != null;
            ray.surface = roof;
            return;
        }
        float distance = (-5 - Units.real(ray.origin.z)) / Units.real(ray.direction.z);
        float height = Units.real(ray.origin.y) + distance * Units.real(ray.direction.y);
        ray.hit = wall != null && distance >= 0 && distance < Units.real(ray.range) && height < wallHeight;
        if (wall != null && ray.hit) {
            ray.surface = wall;
            ray.distance = Units.fixed(distance);
            ray.exitDistance = Units.fixed(distance + 0.1f);
        }
    }

    private static Bounds across(int metres) {
        return new Bounds(0, 0, 0, Fixed.of(metres), Fixed.of(3), Fixed.of(metres));
    }
}
