package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import sirocco.app.wiring.MapSource;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.level.Level;
import sirocco.core.level.NamedLevel;
import sirocco.core.level.Place;
import sirocco.core.level.Space;
import sirocco.core.level.TownCode;
import sirocco.core.level.WeatherKind;
import sirocco.core.loop.Clock;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.query.Ray;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Ending;
import sirocco.core.session.Hosting;
import sirocco.core.session.LanGame;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.Request;
import sirocco.core.session.RoomRules;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.server.Server;
import sirocco.net.server.Workers;
import sirocco.net.session.DedicatedServer;
import sirocco.net.transport.SimulatedLan.Conditions;
import sirocco.tools.bench.BenchClient;
import sirocco.world.Maps;

/** Each match brings its own map and data, and whoever joins is sent them. */
class MatchMapsTest extends Party {
    private final MatchResources hosts = NetYard.plain();

    /** A guest can load no map but the yard. */
    private final MatchResources guests = new MatchResources(new NetYard(), NetYard.LEVEL, DataFiles.builtIn());

    @Test
    void aGuestIsSentALevelThatTheyNeverHadAndRecordsIt(@TempDir Path home) {
        String address = serve(hosts, NetYard.options(4).withMap("hall")).address();

        BenchClient bo = awaitPlay(
                party.seat(guests, party.lan.attach(Conditions.ROUGH), 60, home).join(address, "Bo"));
        party.run(2);

        assertThat(setupOf(bo).level()).isEqualTo(NetYard.HALL);
        assertThat(setupOf(bo).map()).isEqualTo("hall");
        assertThat(bo.status.graph.desyncs).isZero();
        Path file = bo.net.replay().orElseThrow();
        bo.close();
        assertThat(Replay.read(file, guests).setup().level()).isEqualTo(NetYard.HALL);
    }

    @Test
    void matchesOnOneServerDifferAtOnceAndInTurn(@TempDir Path mod) throws IOException {
        Files.writeString(mod.resolve("gun.json"), "{\"weapon_id\": 7001, \"based_on\": 1001}");
        MatchRules freeForAll = new MatchRules(
                Mode.FFA,
                0,
                2 * Config.TICK_RATE,
                true,
                0,
                Optional.of(WeatherKind.DUST),
                List.of(Difficulty.EASY, Difficulty.VETERAN));
        List<MatchOptions> rotation = List.of(
                NetYard.options(2, NetYard.lasting(2)),
                new MatchOptions(OptionalLong.empty(), freeForAll, 3, "hall", mod));
        String address = party.serve(hosts, rotation, "", 2, null).address();
        BenchClient ada = awaitPlay(
                party.seat(guests, NEAR, 60).ask(new Request.Join(address, "", 1, false, NetYard.player("Ada"))));
        BenchClient bo = awaitPlay(
                party.seat(guests, NEAR, 60).ask(new Request.Join(address, "", 2, false, NetYard.player("Bo"))));

        assertPlays(ada, "yard", Mode.TDM, false);
        assertPlays(bo, "hall", Mode.FFA, true);
        assertThat(setupOf(ada).weather()).isEqualTo(WeatherKind.CLEAR);
        assertThat(setupOf(bo).weather()).isEqualTo(WeatherKind.DUST);

        assertThat(party.runUntil(
                        () -> setupOf(ada).map().equals("hall")
                                && setupOf(bo).map().equals("yard"),
                        30))
                .isTrue();
        party.run(1);
        assertPlays(ada, "hall", Mode.FFA, true);
        assertPlays(bo, "yard", Mode.TDM, false);
    }

    @Test
    void onlyTheHostChoosesTheNextMapAndABadChoiceChangesNothing() {
        BenchClient ada = host(hosts, NetYard.options(0), "");
        BenchClient bo = join(guests, addressOf(ada), "Bo", NEAR);
        List<ChatLine> chat = chatOf(ada);
        Request restart = new Request.ChangeRules(MatchRules.unlimited(Mode.TDM));

        ada.ask(new Request.ChooseMap("hall"));
        party.run(0.5);
        assertPlays(bo, "yard", Mode.TDM, false);
        ada.ask(restart);
        party.run(0.5);
        assertPlays(bo, "hall", Mode.TDM, false);

        long seed = setupOf(bo).seed();
        bo.ask(new Request.ChooseMap("yard"));
        ada.ask(new Request.ChooseMap("nowhere")).ask(restart);
        party.run(0.5);
        assertThat(setupOf(bo).seed()).isNotEqualTo(seed);
        assertPlays(bo, "hall", Mode.TDM, false);
        assertThat(chat).contains(ChatLine.warning("The map is not changed. There is no map called nowhere."));
    }

    @Test
    void randomGivesEachMatchANewTownWhoseCodeTheGuestIsTold() {
        AtomicInteger draws = new AtomicInteger();
        MatchResources towns = new MatchResources(
                new Simulations(),
                name -> MapSource.load(TownCode.settle(name, draws.incrementAndGet())),
                NetYard.map("yard"),
                DataFiles.builtIn());
        BenchClient ada = host(towns, NetYard.options(0).withMap("random:small"), "");
        BenchClient bo = join(towns, addressOf(ada), "Bo", NEAR);
        MatchSetup first = setupOf(bo);

        ada.ask(new Request.ChangeRules(MatchRules.unlimited(Mode.TDM)));
        assertThat(party.runUntil(() -> setupOf(bo).seed() != first.seed(), 5)).isTrue();

        assertThat(setupOf(bo).map()).isNotEqualTo(first.map()).endsWith(":small");
        assertThat(Maps.load(setupOf(bo).map()).level()).isEqualTo(setupOf(bo).level());
    }

    @Test
    void aModeIsCheckedAgainstTheMapThatItWillBePlayedOn() {
        BenchClient ada = host(hosts, NetYard.options(0), "");
        List<ChatLine> chat = chatOf(ada);
        Request domination = new Request.ChangeRules(MatchRules.unlimited(Mode.DOM));

        ada.ask(new Request.ChooseMap("zone")).ask(domination);
        party.run(0.5);
        assertPlays(ada, "zone", Mode.DOM, false);

        ada.ask(new Request.ChooseMap("hall"));
        party.run(0.5);
        assertThat(chat)
                .extracting(ChatLine::text)
                .satisfiesExactly(
                        text -> assertThat(text).isEqualTo("The host started a new match"),
                        text -> assertThat(text).startsWith("The map is not changed. Domination needs objectives"));
    }

    @Test
    void aModeThatTheNextMapDoesNotAllowIsRefusedAndTheMatchGoesOn() {
        BenchClient ada = host(hosts, NetYard.options(0).withMap("zone"), "");
        List<ChatLine> chat = chatOf(ada);
        long seed = setupOf(ada).seed();

        ada.ask(new Request.ChooseMap("hall"));
        party.run(0.5);
        ada.ask(new Request.ChangeRules(MatchRules.unlimited(Mode.DOM)));
        party.run(0.5);

        assertPlays(ada, "zone", Mode.TDM, false);
        assertThat(setupOf(ada).seed()).isEqualTo(seed);
        assertThat(chat)
                .extracting(ChatLine::text)
                .singleElement()
                .asString()
                .startsWith("The mode is not changed. Domination needs objectives, and the map hall has none.");
    }

    @Test
    void aStandInKeepsItsOwnModeWhereTheBrokenMatchsDoesNotFit(@TempDir Path mod) throws IOException {
        Files.writeString(
                mod.resolve("mode.json"), "{\"mode_id\": \"mine\", \"based_on\": \"ffa\", \"name\": \"Mine\"}");
        MatchOptions modded =
                new MatchOptions(OptionalLong.empty(), MatchRules.unlimited(new Mode("mine")), 0, "nowhere", mod);
        List<MatchOptions> rotation = List.of(NetYard.options(0, NetYard.lasting(1)), modded);
        BenchClient bo = join(guests, party.serve(hosts, rotation, "", 1, null).address(), "Bo", NEAR);
        long seed = setupOf(bo).seed();

        assertThat(party.runUntil(() -> bo.playing() && setupOf(bo).seed() != seed, 30))
                .isTrue();

        assertPlays(bo, "yard", Mode.TDM, false);
    }

    @Test
    void aFaultInLoadingTheNextMapLeavesTheMatchRunning() {
        BenchClient ada = host(hosts, NetYard.options(0), "");
        List<ChatLine> chat = chatOf(ada);
        long seed = setupOf(ada).seed();

        ada.ask(new Request.ChooseMap("buggy"));
        party.run(0.5);

        assertPlays(ada, "yard", Mode.TDM, false);
        assertThat(setupOf(ada).seed()).isEqualTo(seed);
        assertThat(chat).extracting(ChatLine::text).anyMatch(text -> text.contains("kept the map from loading"));
    }

    @Test
    void aMapThatBreaksInARotationIsStoodInForAndAFirstOneIsNamed() {
        MatchOptions brief = NetYard.options(0, NetYard.lasting(1));
        List<MatchOptions> rotation = List.of(brief.withMap("hall"), brief.withMap("nowhere"));
        BenchClient bo = join(guests, party.serve(hosts, rotation, "", 1, null).address(), "Bo", NEAR);
        long seed = setupOf(bo).seed();

        assertThat(party.runUntil(() -> setupOf(bo).seed() != seed, 30)).isTrue();
        assertPlays(bo, "hall", Mode.TDM, false);

        BenchClient ada =
                party.seat(hosts, NEAR, 60).ask(new Request.Play(brief.withMap("nowhere"), NetYard.player("Ada")));
        assertThat(endingOf(ada)).isEqualTo(new Ending(Ending.Reason.BAD_DATA, "There is no map called nowhere."));
    }

    @Test
    void aLevelPastTheLimitsIsRefusedBeforeAnythingIsBuiltForIt() {
        Level yard = NetYard.LEVEL;
        Level crowded = new Level(
                yard.bounds(),
                yard.brushes(),
                List.of(),
                Collections.nCopies(60_000, yard.spawns().get(0)),
                List.of());
        String address = serve(new MatchResources(new NetYard(), crowded, DataFiles.builtIn()), NetYard.options(0))
                .address();
        NetYard guest = new NetYard();

        Ending ending = endingOf(party.seat(guest.arena(), NEAR, 60).join(address, "Bo"));

        assertThat(ending.reason()).isEqualTo(Ending.Reason.BAD_DATA);
        assertThat(ending.message()).contains("its map unnamed is refused", "Ask the host for another map");
        assertThat(guest.copies).isEmpty();
    }

    @Test
    void aDedicatedServerHasWarmedUpOnItsFirstMapBeforeItListens() {
        NetYard yard = new NetYard();
        List<MatchOptions> rotation = List.of(NetYard.options(0).withMap("hall"));

        DedicatedServer.start(yard.arena(), rotation, RoomRules.PLAIN, new Hosting("Hall", "127.0.0.1", 0, ""), 1, null)
                .close();

        assertThat(yard.served).extracting(played -> played.setup().map()).containsExactly("hall");
    }

    @Test
    void theLanListNamesTheMapOfASleepingServerToo() {
        serve(hosts, NetYard.options(0).withMap("hall"));
        BenchClient bo = party.seat(guests, NEAR, 60).ask(new Request.Browse(true));

        party.run(1);

        assertThat(bo.status.games).extracting(LanGame::map).containsExactly("hall");
    }

    @Test
    void placesAndRaysFollowTheMatchOnShow() {
        try (SlowWindow ada = new SlowWindow(
                        party, hosts, null, new Request.Play(NetYard.options(0), NetYard.player("Ada")))
                .open()) {
            ada.run(0.1);
            assertThat(ada.bus.ask(Topics.WORLD_PLACE, new Place()).space).isEqualTo(Space.OPEN);
            assertThat(hasRoof(ada)).isFalse();

            ada.net.request(new Request.Play(NetYard.options(0).withMap("hall"), NetYard.player("Ada")));
            ada.run(0.2);

            assertThat(ada.bus.ask(Topics.WORLD_PLACE, new Place()))
                    .extracting(place -> place.name, place -> place.space)
                    .containsExactly("Hall", Space.ROOM);
            assertThat(hasRoof(ada)).isTrue();
        }
    }

    @Test
    @Timeout(60)
    void matchesTickWhileAMapLoads() {
        CompletableFuture<NamedLevel> slow = new CompletableFuture<>();
        MatchResources resources =
                new MatchResources(new Simulations(), name -> slow.join(), NetYard.map("yard"), DataFiles.builtIn());
        List<MatchOptions> rotation =
                List.of(NetYard.options(2), NetYard.options(2).withMap("hall"));
        try (Server server = new Server(resources, rotation, Server.Purpose.DEDICATED, 1, Clock.SYSTEM, null);
                Workers workers = new Workers(server)) {
            await(() -> slow.getNumberOfDependents() > 0);
            long ticks = server.figures().ticks();

            await(() -> server.figures().ticks() > ticks + 30);

            assertThat(server.figures().matches()).isOne();
        } finally {
            slow.complete(NetYard.map("hall"));
        }
    }

    private static void await(BooleanSupplier goal) {
        while (!goal.getAsBoolean()) {
            assertThat(Thread.currentThread().isInterrupted()).as("timed out").isFalse();
            LockSupport.parkNanos(5_000_000);
        }
    }

    private static boolean hasRoof(SlowWindow window) {
        Ray ray = new Ray().between(new Vec().set(0, Fixed.ONE, 0), new Vec().set(0, Fixed.of(10), 0));
        return window.bus.ask(Topics.PHYSICS_RAY, ray).hit;
    }

    private static void assertPlays(BenchClient client, String map, Mode mode, boolean modded) {
        MatchSetup setup = setupOf(client);
        assertThat(setup.level()).isEqualTo(NetYard.map(map).level());
        assertThat(setup.rules().mode()).isEqualTo(mode);
        assertThat(setup.content().hasWeapon(7001)).isEqualTo(modded);
        assertThat(client.playing()).isTrue();
        assertThat(client.status.graph.desyncs).isZero();
    }

    private static MatchSetup setupOf(BenchClient client) {
        return client.snapshot().setup;
    }
}
