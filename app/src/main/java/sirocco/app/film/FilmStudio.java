package sirocco.app.film;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import sirocco.app.cli.Size;
import sirocco.app.wiring.DisplaySubsystems;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.Simulations;
import sirocco.audio.AudioSubsystem;
import sirocco.audio.MixRecorder;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.core.loop.ManualClock;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Ending;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.window.Volumes;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.render.display.Display;
import sirocco.ui.UiOptions;
import sirocco.ui.UiSubsystem;
import sirocco.ui.settings.Settings;

/** The replay viewer, offscreen, on a clock that waits for each frame. */
final class FilmStudio implements AutoCloseable {
    /** The replay runs for so long before the first frame, so that smoke, bodies and echoes are under way. */
    private static final int RUN_UP_TICKS = 4 * Config.TICK_RATE;

    /** Springs and ragdolls are stepped at least so often, however far apart the pictures are. */
    private static final long LONGEST_STEP_NANOS = Clock.NANOS_PER_SECOND / 24 + 1;

    private static final Volumes VOLUMES = new Volumes(1, 1, 1, 1, 0, 1, Volumes.Output.SPEAKERS);

    private final ManualClock clock = new ManualClock();
    private final MixRecorder recorder = new MixRecorder();
    private final FilmCamera camera;
    private final Display display;
    private final DisplaySubsystems picture;
    private final Game game;
    private int subject;

    /** What a film looks and sounds like. */
    record Style(Size size, Graphics graphics, FilmCamera.Framing framing, boolean hud, boolean sound) {}

    FilmStudio(Simulations simulations, MatchResources resources, Style style, @Nullable Path cache) {
        camera = new FilmCamera(style.framing);
        display = Display.offscreen(style.size.width(), style.size.height());
        picture = DisplaySubsystems.on(
                display, style.graphics, new UiSubsystem(Settings.defaults(), UiOptions.offscreen(style.hud)), cache);
        List<Subsystem> subsystems = new ArrayList<>(picture.subsystems());
        subsystems.add(camera);
        if (style.sound) {
            subsystems.add(new AudioSubsystem(VOLUMES, recorder));
        }
        game = new Game(simulations, clock, NetSubsystem.stepped(resources, clock, null), subsystems);
    }

    /** Brings a replay to a tick, ready for the first picture. */
    void cue(Path replay, int tick, @Nullable String player) {
        game.request(new Request.Watch(replay, tick));
        arrive();
        subject = camera.choose(player);
        game.request(new Request.Look(camera.viewpoint()));
        game.request(new Request.Seek(tick - RUN_UP_TICKS));
        arrive();
        pass((tick - game.status().timeline.tick) * Clock.NANOS_PER_SECOND / Config.TICK_RATE, 0);
        for (int frame = 0; frame < DisplaySubsystems.SETTLING_FRAMES; frame++) {
            game.frame(true);
        }
        recorder.take();
    }

    /** Moves on by some time, and adds the picture and the sound. */
    void shoot(long nanos, FilmOutput footage) {
        pass(nanos, DisplaySubsystems.SETTLING_FRAMES);
        footage.add(picture.render().screenshot(), recorder.take());
    }

    @Override
    public void close() {
        try (display) {
            game.close();
        }
    }

    private void arrive() {
        Status status = game.status();
        do {
            game.frame(false);
            Ending ending = status.ending;
            if (ending != null) {
                throw new UserError(ending.message());
            }
        } while (status.phase != Status.Phase.PLAYING || !status.note.isEmpty());
    }

    /** Only the last steps are drawn. */
    private void pass(long nanos, int drawn) {
        long steps = (nanos + LONGEST_STEP_NANOS - 1) / LONGEST_STEP_NANOS;
        for (long left = steps; left > 0; left--) {
            clock.advance((nanos + steps - 1) / steps);
            game.request(new Request.Follow(subject));
            game.frame(left <= drawn);
        }
    }
}
