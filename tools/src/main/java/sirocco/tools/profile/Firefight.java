package sirocco.tools.profile;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;
import sirocco.app.cli.Size;
import sirocco.app.wiring.DisplaySubsystems;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.ScriptedPlayer;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.input.Loadout;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;
import sirocco.render.display.Display;
import sirocco.render.frame.FrameMeter;
import sirocco.ui.UiOptions;
import sirocco.ui.UiSubsystem;
import sirocco.ui.settings.Settings;

/** A scripted player among nineteen bots, offscreen, with the server on the same thread and the same injected clock. */
public final class Firefight implements AutoCloseable {
    private final ManualClock clock = new ManualClock();
    private final Display display;
    private final DisplaySubsystems picture;
    private final Game game;

    /** With no cache folder, everything is generated anew. */
    public Firefight(Size size, Preset preset, MatchRules rules, @Nullable Path cache) {
        this(size, preset, rules, cache, null);
    }

    /** The same on a map, named as {@code --map} takes it. */
    public Firefight(Size size, Preset preset, MatchRules rules, @Nullable Path cache, @Nullable String map) {
        Simulations simulations = new Simulations();
        MatchResources arena = simulations.arena(null, map);
        display = Display.offscreen(size.width(), size.height());
        CompletableFuture<?> warmUp = CompletableFuture.runAsync(() -> BotMatch.warmUp(arena));
        picture = DisplaySubsystems.on(
                display, Graphics.of(preset), new UiSubsystem(Settings.defaults(), UiOptions.offscreen(true)), cache);
        List<Subsystem> subsystems = new ArrayList<>(picture.subsystems());
        subsystems.add(new ScriptedPlayer());
        game = new Game(simulations, clock, NetSubsystem.stepped(arena, clock, null), subsystems);
        warmUp.join();
        game.request(new Request.Play(
                new MatchOptions(
                        OptionalLong.of(Config.CAPTURE_SEED), rules, Config.MAX_PLAYERS - 1, Difficulty.NORMAL),
                new Profile("Player", Loadout.DEFAULT)));
    }

    public EventBus bus() {
        return game.bus();
    }

    public FrameMeter meter() {
        return picture.render().meter();
    }

    /** Runs frames until one has shown the match, which loads its level. */
    public void firstPicture(int framesPerSecond) {
        while (!picture.render().ready()) {
            frame(framesPerSecond, true);
        }
    }

    /** Runs a frame at this rate. One that is drawn is waited for. */
    public void frame(int framesPerSecond, boolean draw) {
        clock.advanceFrame(framesPerSecond);
        game.frame(draw);
        if (draw) {
            meter().awaitGpu();
        }
    }

    @Override
    public void close() {
        try (display) {
            game.close();
        }
    }
}
