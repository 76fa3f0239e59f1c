package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.stream.Stream;
import sirocco.app.wiring.Simulations;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.registry.Registry;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.Hosting;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.net.NetSubsystem;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Fault;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;
import sirocco.net.transport.SimulatedLan;
import sirocco.ui.career.CareerFile;
import sirocco.ui.career.CareerSupply;
import sirocco.ui.loadout.GunSupply;
import sirocco.ui.maps.MapSupply;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.world.Maps;

/** People at their desks on a simulated LAN, each with the real ui, session and logic, in a bare yard. */
final class Lan implements AutoCloseable {
    private static final int FRAME_RATE = 60;
    private static final int PATIENCE_FRAMES = 60 * FRAME_RATE;
    private static final MatchResources ARENA =
            new MatchResources(new Simulations(), Lan::map, map(Maps.DEFAULT), DataFiles.builtIn());

    private final ManualClock clock = new ManualClock();
    private final SimulatedLan cables = new SimulatedLan(clock, 5);
    private final List<Person> people = new ArrayList<>();

    /** Somebody who has just started the game, and sees the main menu. */
    Person seat(String name, Path home) {
        return seat(name, home, person -> List.of());
    }

    /** The same with more subsystems, which may make a first request as the command line does. */
    Person seat(String name, Path home, Function<Person, List<Subsystem>> more) {
        Person person = new Person(name, home.resolve(name), more);
        people.add(person);
        return person.frames(20);
    }

    @Override
    public void close() {
        people.forEach(person -> {
            person.net.stop();
            person.registry.close();
        });
        people.clear();
    }

    private void frame() {
        clock.advanceFrame(FRAME_RATE);
        for (Person person : people) {
            cables.deliver();
            person.loop.frame();
        }
    }

    /** What is wrong with a replay, once it has been run to its end. Everyone quits first, so that it is on the disk. */
    Optional<Fault> verify(Path replay) {
        close();
        try (Rerun rerun = new Rerun(Replay.read(replay, ARENA), ARENA.simulations())) {
            while (rerun.step()) {
                assertThat(rerun.fault()).isEmpty();
            }
            return rerun.fault();
        }
    }

    /** The yard stands in for the default map. */
    private static NamedLevel map(String name) {
        return name.equals(Maps.DEFAULT) ? new NamedLevel(name, yard()) : Maps.load(name);
    }

    private static Level yard() {
        List<Brush> brushes = Stream.of(
                        box(-16, -1, -16, 16, 0, 16),
                        box(-16, 0, -16, 16, 8, -15),
                        box(-16, 0, 15, 16, 8, 16),
                        box(-16, 0, -16, -15, 8, 16),
                        box(15, 0, -16, 16, 8, 16))
                .map(bounds -> new Brush(bounds, List.of(), Surface.CONCRETE, Brush.SOLID))
                .toList();
        List<SpawnPoint> spawns = new ArrayList<>();
        for (int x = -12; x <= 12; x += 4) {
            spawns.add(new SpawnPoint(Fixed.of(x), 0, Fixed.of(12), 0, 0));
            spawns.add(new SpawnPoint(Fixed.of(x), 0, Fixed.of(-12), Angle.HALF, 1));
        }
        return new Level(box(-16, -1, -16, 16, 12, 16), brushes, List.of(), spawns, List.of());
    }

    private static Bounds box(int x0, int y0, int z0, int x1, int y1, int z1) {
        return new Bounds(Fixed.of(x0), Fixed.of(y0), Fixed.of(z0), Fixed.of(x1), Fixed.of(y1), Fixed.of(z1));
    }

    /** One person's game. Its frames are everybody's. */
    final class Person extends Desk<Person> {
        final Settings settings = Settings.defaults();
        final SimulatedLan.Computer computer = cables.attach(new SimulatedLan.Conditions(4, 1, 0, 0));
        final NetSubsystem net;
        final Status status;
        Snapshot snapshot;

        private final Registry registry;
        private final Loop loop;

        private Person(String name, Path home, Function<Person, List<Subsystem>> more) {
            settings.overrideName(name);
            settings.set(SettingCatalogue.SHOW_KEYS, false);
            net = NetSubsystem.stepped(ARENA, clock, home, computer);
            MapSupply maps =
                    new MapSupply(List.of(Maps.DEFAULT), Lan::map, home.resolve("maps"), () -> 1, Runnable::run);
            UiSubsystem ui = new UiSubsystem(
                    settings,
                    UiOptions.windowed(
                            ARENA.content(),
                            maps,
                            new GunSupply((weapon, parts) -> UiRig.triangle(), Runnable::run),
                            new CareerSupply(new CareerFile(home), Runnable::run, () -> CareerInMemory.TODAY, true),
                            home));
            status = net.status();
            List<Subsystem> subsystems = new ArrayList<>(List.of(this, ui, net));
            subsystems.addAll(more.apply(this));
            registry = Registry.start(bus, 1, subsystems);
            loop = new Loop(clock, registry);
            bus.on(Topics.MATCH_FRAME, frame -> snapshot = frame);
        }

        @Override
        public Person frames(int count) {
            for (int i = 0; i < count; i++) {
                frame();
            }
            return this;
        }

        /** Starts a seeded match as the command line does. */
        Person host(MatchRules rules, int bots) {
            MatchOptions match = new MatchOptions(OptionalLong.of(7), rules, bots, Difficulty.HARD);
            Hosting hosting = new Hosting("Friday", "", Hosting.DEFAULT_PORT, "");
            bus.emit(Topics.SESSION_REQUEST, new Request.Host(match, settings.profile(), hosting));
            return awaitPlay();
        }

        /** Picks the hosted game from the LAN list. */
        Person join() {
            return click("Join").awaitText("Friday").click("Friday").awaitPlay();
        }

        Person awaitPlay() {
            return await("to play", () -> status.phase == Status.Phase.PLAYING && status.kind != Status.Kind.BACKDROP)
                    .frames(10);
        }

        Person awaitText(String words) {
            return await("to read " + words, () -> shows(words));
        }

        Person await(String what, BooleanSupplier goal) {
            for (int frame = 0; frame < PATIENCE_FRAMES && !goal.getAsBoolean(); frame++) {
                frame();
            }
            assertThat(goal.getAsBoolean()).as("Waiting %s", what).isTrue();
            return this;
        }

        Person hold(Key key, int count) {
            return devices(devices -> devices.press(key)).frames(count).devices(devices -> devices.release(key));
        }

        PlayerRow self() {
            return snapshot.confirmed.player(status.slot);
        }
    }
}
