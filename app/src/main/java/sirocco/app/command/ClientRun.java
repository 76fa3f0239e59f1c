package sirocco.app.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.InstantSource;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.app.cli.Size;
import sirocco.app.cli.SummaryReport;
import sirocco.app.film.ClipExporter;
import sirocco.app.system.BackgroundThread;
import sirocco.app.system.FirstThread;
import sirocco.app.system.Home;
import sirocco.app.system.Natives;
import sirocco.app.watch.WatchSubsystem;
import sirocco.app.watch.WatchedFiles;
import sirocco.app.wiring.DisplaySubsystems;
import sirocco.app.wiring.Game;
import sirocco.app.wiring.MapSource;
import sirocco.app.wiring.ScriptedPlayer;
import sirocco.app.wiring.Simulations;
import sirocco.audio.AudioSubsystem;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.io.UserError;
import sirocco.core.level.TownCode;
import sirocco.core.loop.Clock;
import sirocco.core.loop.ManualClock;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.vocabulary.Topics;
import sirocco.fx.gun.GunMeshes;
import sirocco.fx.sculpt.SculptDetail;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.server.BotMatch;
import sirocco.render.PresetBenchmark;
import sirocco.render.display.Display;
import sirocco.render.display.Driver;
import sirocco.render.display.WindowSystem;
import sirocco.render.image.Png;
import sirocco.render.window.GlfwWindow;
import sirocco.ui.UiOptions;
import sirocco.ui.UiSubsystem;
import sirocco.ui.career.CareerFile;
import sirocco.ui.career.CareerSupply;
import sirocco.ui.loadout.GunSupply;
import sirocco.ui.maps.MapSupply;
import sirocco.ui.settings.Settings;
import sirocco.world.Maps;

/** One run of a client, from loading to its summary: in a window, offscreen or headless. */
final class ClientRun {
    private static final Logger LOG = LoggerFactory.getLogger(ClientRun.class);

    private static final Duration OFFSCREEN_LENGTH = Duration.ofSeconds(20);
    private static final Size OFFSCREEN_SIZE = new Size(1280, 720);
    private static final int OFFSCREEN_FRAME_RATE = 60;

    private static final long HEADLESS_FRAME_NANOS = Clock.NANOS_PER_SECOND / Config.TICK_RATE;

    private static final NoMatch NO_MATCH = new NoMatch(0, List.of());

    private final Launch launch;
    private final RunFlags flags;
    private final WindowFlags window;
    private final @Nullable Path data;
    private final @Nullable String name;
    private final Home home;
    private final Simulations simulations = new Simulations();
    private boolean handsOver;
    private @Nullable WatchedFiles watched;
    private @Nullable Path screenshot;
    private @Nullable String screenshotError;

    /** The result of a run that ended before any match began. */
    private record NoMatch(int ticks, List<SummaryReport.Line> players) {}

    ClientRun(Launch launch, RunFlags flags, WindowFlags window, @Nullable Path data, @Nullable String name) {
        this.launch = launch;
        this.flags = flags;
        this.window = window;
        this.data = data;
        this.name = name;
        this.home = flags.home();
        this.screenshot = window.screenshot;
    }

    /** Has the match in the window start again whenever these files are saved. */
    void watch(WatchedFiles files) {
        watched = files;
    }

    /** Has this computer take a game over when its turn comes, and pass it on however the run ends. */
    void handOver(boolean wanted) {
        handsOver = wanted;
    }

    int demo(MatchOptions match) throws InterruptedException {
        if (screenshot == null) {
            screenshot = home.screenshots().resolve(Home.stamped("demo", "png"));
        }
        Request demo = new Request.Demo(match);
        return WindowSystem.present() ? inWindow(player -> demo) : offscreen(demo);
    }

    /** With no first request, the game opens on its menu. */
    int inWindow(Function<Profile, ? extends @Nullable Request> first) throws InterruptedException {
        if (FirstThread.mustRelaunch()) {
            launch.reportInABox();
            return launch.relaunchOnFirstThread();
        }
        Settings settings = begin();
        MatchResources resources = simulations.arena(data);
        NetSubsystem net = noted(NetSubsystem.threaded(resources, Clock.SYSTEM, home.root()));
        RunEnd end = new RunEnd(Clock.SYSTEM, flags.length(), launch.termination);
        EventBus bus = EventBus.forPresentation();
        net.openForWindow(bus);
        bus.on(Topics.MATCH_REPORT, RunEnd::note);
        try {
            Request request = first.apply(settings.profile());
            if (request != null) {
                connect(net, request);
            }
            playInWindow(bus, net, resources, settings, end, request == null);
        } finally {
            net.stop();
        }
        return finish(net, end);
    }

    /** Gets into the session before the window opens, so that nobody waits for a level to hear of a typing mistake. */
    private static void connect(NetSubsystem net, Request request) {
        net.request(request);
        while (!net.connect()) {
            LockSupport.parkNanos(HEADLESS_FRAME_NANOS);
        }
        Ending ending = net.status().ending;
        if (ending != null) {
            throw new UserError(ending.message());
        }
    }

    /** The renderer loads inside the frames, so the session runs on meanwhile. */
    private void playInWindow(
            EventBus bus, NetSubsystem net, MatchResources resources, Settings settings, RunEnd end, boolean fromMenu) {
        Natives.prepare(home);
        launch.reportInABox();
        SafeStart start = new SafeStart(home.starts(), InstantSource.system());
        launch.whenEndedWhileLoading(start::interrupted);
        String notice = start.lastDied() ? fallBack(settings, start.diedAgain()) : null;
        try (GlfwWindow display = open(settings, start)) {
            Thread warmUp = new Thread(() -> BotMatch.warmUp(resources), "warm-up");
            warmUp.setDaemon(true);
            warmUp.start();
            DisplaySubsystems picture = picture(
                    display,
                    settings,
                    UiOptions.windowed(
                            resources.content(), mapSupply(), gunSupply(), careerSupply(fromMenu), home.screenshots()));
            List<Subsystem> subsystems = new ArrayList<>(picture.subsystems());
            subsystems.add(new AudioSubsystem(settings.volumes()));
            subsystems.add(new ClipExporter(
                    bus, home, net::replay, () -> settings.graphics().preset(), launch::secondCopy));
            if (watched != null) {
                subsystems.add(new WatchSubsystem(watched, settings::profile, BackgroundThread.named("watch"), bus));
            }
            try (Game game = new Game(bus, simulations, Clock.SYSTEM, net, subsystems)) {
                launch.loaded();
                try {
                    do {
                        game.frame(true);
                        if (!picture.render().ready()) {
                            start.stillLoading();
                        } else if (start.drew() && notice != null) {
                            bus.emit(Topics.SESSION_CHAT, ChatLine.warning(notice));
                        }
                    } while (end.goesOn(game.status(), true) && !picture.ui().quitRequested());
                    start.survived();
                    saveScreenshot(picture);
                } finally {
                    // A host whose window breaks still leaves the game to the others.
                    if (handsOver || !end.byScript()) {
                        net.handOver();
                    }
                }
            }
        }
    }

    private static GunSupply gunSupply() {
        return new GunSupply(
                (weapon, parts) -> GunMeshes.atRest(weapon, parts, SculptDetail.FINE),
                BackgroundThread.named("gun-preview"));
    }

    private CareerSupply careerSupply(boolean fromMenu) {
        return new CareerSupply(
                new CareerFile(home.root()),
                BackgroundThread.named("career"),
                () -> LocalDate.now(ZoneId.systemDefault()),
                fromMenu);
    }

    private MapSupply mapSupply() {
        return new MapSupply(
                Maps.builtInNames(),
                MapSource::load,
                home.maps(),
                () -> TownCode.parse(MapSource.settle(TownCode.RANDOM)).seed(),
                BackgroundThread.named("map-preview"));
    }

    /** Lowers the settings, below the flags, and returns what to tell the player. */
    private String fallBack(Settings settings, boolean forGood) {
        if (forGood) {
            settings.saveForSafety();
        } else {
            settings.overrideForSafety();
        }
        window.override(settings);
        String notice = "The last start ended before its first picture, so this one is in a window"
                + (window.preset == null ? ", on the low preset" : "")
                + (forGood
                        ? ". That has now happened twice, so the safe settings are saved. The doctor command may find the cause."
                        : ". Your saved settings are unchanged.");
        LOG.warn("{}", notice);
        return notice;
    }

    /** A missing desktop or an old driver is a refusal, which lower settings would not help. */
    private static GlfwWindow open(Settings settings, SafeStart start) {
        try {
            return GlfwWindow.open(settings.window());
        } catch (UserError refusal) {
            start.survived();
            throw refusal;
        }
    }

    /** Plays on its own clock as fast as it can, and draws only the last frames. */
    private int offscreen(Request demo) {
        Settings settings = begin();
        MatchResources resources = simulations.arena(data);
        ManualClock clock = new ManualClock();
        NetSubsystem net = noted(NetSubsystem.stepped(resources, clock, home.root()));
        RunEnd end = new RunEnd(clock, flags.length().or(() -> Optional.of(OFFSCREEN_LENGTH)), launch.termination);
        Size size = Objects.requireNonNullElse(window.size, OFFSCREEN_SIZE);
        Natives.prepare(home);
        try (Display display = Display.offscreen(size.width(), size.height())) {
            DisplaySubsystems picture = picture(display, settings, UiOptions.offscreen(true));
            try (Game game = new Game(simulations, clock, net, picture.subsystems())) {
                launch.loaded();
                game.request(demo);
                Duration drawn =
                        Duration.ofSeconds(DisplaySubsystems.SETTLING_FRAMES).dividedBy(OFFSCREEN_FRAME_RATE);
                do {
                    clock.advanceFrame(OFFSCREEN_FRAME_RATE);
                    game.frame(end.endsWithin(drawn));
                } while (end.goesOn(game.status(), false));
                if (end.endsWithin(Duration.ZERO)) {
                    saveScreenshot(picture);
                }
            }
        }
        return finish(net, end);
    }

    int headless(Function<Profile, Request> first) {
        Settings settings = begin();
        MatchResources resources = simulations.arena(data);
        NetSubsystem net = noted(NetSubsystem.threaded(resources, Clock.SYSTEM, home.root()));
        RunEnd end = new RunEnd(Clock.SYSTEM, flags.length(), launch.termination);
        try (Game game = new Game(simulations, Clock.SYSTEM, net, List.of(new ScriptedPlayer()))) {
            launch.loaded();
            game.request(new Request.Volunteer(handsOver));
            game.request(first.apply(settings.profile()));
            do {
                long start = Clock.SYSTEM.nanos();
                game.frame(false);
                LockSupport.parkNanos(start + HEADLESS_FRAME_NANOS - Clock.SYSTEM.nanos());
            } while (end.goesOn(game.status(), false));
            if (handsOver) {
                net.handOver();
            }
        }
        return finish(net, end);
    }

    private Settings begin() {
        launch.begin(home, NO_MATCH);
        requireScreenshotPlace();
        Settings settings = Settings.load(home.root());
        window.override(settings);
        if (name != null) {
            settings.overrideName(name);
        }
        if (handsOver) {
            settings.overrideToTakeOver();
        }
        return settings;
    }

    /** Nobody should play a match to find that its picture has nowhere to go. */
    private void requireScreenshotPlace() {
        Path file = window.screenshot;
        if (file == null) {
            return;
        }
        if (Files.isDirectory(file)) {
            throw new UserError(
                    file + " is a folder. Give --screenshot a file, such as " + file.resolve("last.png") + ".");
        }
        try {
            if (!Files.exists(file)) {
                Path folder = Files.createDirectories(
                        Objects.requireNonNull(file.toAbsolutePath().getParent()));
                Files.delete(Files.createTempFile(folder, ".", ".part"));
            }
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    private NetSubsystem noted(NetSubsystem net) {
        launch.crashReport.note("Replay", () -> net.replay().map(Path::toString).orElse("none"));
        return net;
    }

    private DisplaySubsystems picture(Display display, Settings settings, UiOptions ui) {
        String driver = Driver.name();
        launch.crashReport.note("GPU and driver", () -> driver);
        if (settings.lacksPreset()) {
            settings.suggest(PresetBenchmark.choose(display));
        }
        LOG.info(
                "Drawing with {} on the {} preset",
                driver,
                settings.graphics().preset().name().toLowerCase(Locale.ROOT));
        return DisplaySubsystems.on(display, settings.graphics(), new UiSubsystem(settings, ui), home.cache());
    }

    private void saveScreenshot(DisplaySubsystems picture) {
        if (screenshot != null) {
            try {
                Png.write(picture.render().screenshot(), screenshot);
                LOG.info("Saved {}", screenshot);
            } catch (UserError unwritable) {
                screenshotError = unwritable.getMessage();
            }
        }
    }

    private int finish(NetSubsystem net, RunEnd end) {
        String error = end.error() != null ? end.error() : screenshotError;
        return net.summary()
                .map(SummaryReport::of)
                .map(standings -> flags.output.conclude(standings, standings.text(), error))
                .orElseGet(() -> flags.output.conclude(NO_MATCH, "", error));
    }
}
