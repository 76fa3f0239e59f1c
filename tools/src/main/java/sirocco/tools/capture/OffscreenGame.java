package sirocco.tools.capture;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Size;
import sirocco.app.wiring.DisplaySubsystems;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.loop.Clock;
import sirocco.core.loop.ManualClock;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.render.display.Display;
import sirocco.render.display.Driver;
import sirocco.render.image.Png;
import sirocco.ui.UiOptions;
import sirocco.ui.UiSubsystem;
import sirocco.ui.settings.Settings;

/** The game, running offscreen on a clock that only the studio moves. It fails on an OpenGL error or a late shader. */
public final class OffscreenGame implements AutoCloseable {
    public static final Size BASELINE_SIZE = new Size(640, 360);

    private static final Logger LOG = LoggerFactory.getLogger(OffscreenGame.class);
    private static final int FRAME_RATE = 60;

    private static final int TICKS_DRAWN = DisplaySubsystems.SETTLING_FRAMES * Config.TICK_RATE / FRAME_RATE;

    private final ManualClock clock = new ManualClock();
    private final Display display;
    private final Director director;
    private final DisplaySubsystems picture;
    private final Game game;

    /** With no cache folder, everything is generated anew. */
    public OffscreenGame(Size size, Preset preset, @Nullable Path cache) {
        this(size, preset, cache, null);
    }

    /** The same on a map, named as {@code --map} takes it. */
    public OffscreenGame(Size size, Preset preset, @Nullable Path cache, @Nullable String map) {
        Simulations simulations = new Simulations();
        MatchResources street = simulations.arena(null, map);
        display = Display.offscreen(size.width(), size.height());
        director = new Director(simulations);
        picture = DisplaySubsystems.on(
                display, Graphics.of(preset), new UiSubsystem(Settings.defaults(), UiOptions.offscreen(false)), cache);
        picture.render().strict();
        List<Subsystem> subsystems = new ArrayList<>(picture.subsystems());
        subsystems.add(director);
        NetSubsystem net = NetSubsystem.stepped(street.with(director), clock, null);
        game = new Game(simulations, clock, net, subsystems);
    }

    /** Two studios with the same fingerprint draw the same pixels. */
    public String fingerprint() {
        return Driver.fingerprint();
    }

    /** Writes each shot as {@code NAME.png}, and returns the files by their names. */
    public SortedMap<String, Path> shoot(List<Shot> shots, Path folder) {
        SortedMap<String, Path> files = new TreeMap<>();
        for (Shot shot : shots) {
            Path file = folder.resolve(shot.name() + ".png");
            Png.write(shoot(shot), file);
            files.put(file.getFileName().toString(), file);
            LOG.info(
                    "Captured {} ({} of {}): {} draw calls, {} triangles",
                    shot.name(),
                    files.size(),
                    shots.size(),
                    picture.render().meter().drawCalls(),
                    picture.render().meter().triangles());
        }
        return files;
    }

    public Image shoot(Shot shot) {
        director.begin(shot);
        picture.ui().showHud(shot.hud());
        game.request(new Request.Play(
                shot.match(), new Profile("Player", shot.cast().get(0).loadout())));
        for (int frame = 0; director.shownTick() < shot.lastTick() - TICKS_DRAWN; frame++) {
            if (frame > shot.lastTick()) {
                throw new IllegalStateException(
                        "The match of " + shot.name() + " stands still: " + game.status().ending);
            }
            frame(false);
        }
        for (int frame = 0; frame < DisplaySubsystems.SETTLING_FRAMES; frame++) {
            frame(true);
        }
        if (picture.render().meter().lateCompiles() > 0) {
            throw new IllegalStateException("A shader was compiled after the first frame, in " + shot.name());
        }
        Image image = picture.render().screenshot();
        rest();
        return image;
    }

    @Override
    public void close() {
        try (display) {
            game.close();
        }
    }

    private void frame(boolean draw) {
        clock.advanceFrame(FRAME_RATE);
        game.frame(draw);
    }

    /** Ends the match, and runs on to a whole second, so that every shot starts with the loop between two ticks. */
    private void rest() {
        game.request(new Request.Leave());
        do {
            clock.advance(
                    Math.min(Clock.NANOS_PER_SECOND - clock.nanos() % Clock.NANOS_PER_SECOND, Config.MAX_FRAME_NANOS));
            game.frame(false);
        } while (clock.nanos() % Clock.NANOS_PER_SECOND != 0);
    }
}
