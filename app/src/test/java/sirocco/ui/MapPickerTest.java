package sirocco.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.Mode;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.window.Key;
import sirocco.ui.maps.MapSupply;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;
import sirocco.world.Maps;

/** Plan files are really compiled. Every other map is the rig's yard, so that no town need be generated. */
class MapPickerTest {
    private static final String PLAN = """
            { "bounds": [-900, 900, -900, 900], "theme": "village", "parts": [
              {"type": "spawn", "at": [0, 500]},
              {"type": "spawn", "at": [0, %s]} ] }
            """;
    private static final int LISTING_FRAMES = 70;

    private final List<String> loaded = new ArrayList<>();

    @TempDir
    Path home;

    private UiRig rig;

    @BeforeEach
    void start() {
        rig = open(List.of("market", "old_port"), Runnable::run);
    }

    @Test
    void theMousePicksANamedMapAndTheNextStartRemembersIt() {
        rig.click("Play").click("Map").frames(10);
        assertThat(rig.shows("Small, for 2-6 players")).isTrue();
        assertThat(started(rig.click("Old port").click("Start"))).isEqualTo("old_port");
        rig.close();

        UiRig next = open(List.of("market", "old_port"), Runnable::run);
        next.click("Host").click("Open the lobby");
        assertThat(((Request.Host) next.lastRequest()).match().map()).isEqualTo("old_port");
    }

    @Test
    void theGamepadAloneMakesATownAndGoesBackToTheOneBefore() {
        rig.tap(Key.PAD_A, Key.PAD_DOWN, Key.PAD_A, Key.PAD_RB, Key.PAD_A, Key.PAD_A);
        assertThat(rig.shows("medina:3")).isTrue();
        rig.tap(Key.PAD_RIGHT, Key.PAD_A, Key.PAD_UP, Key.PAD_UP, Key.PAD_LEFT, Key.PAD_UP, Key.PAD_RIGHT);
        rig.tap(Key.PAD_UP, Key.PAD_UP, Key.PAD_A, Key.PAD_UP, Key.PAD_A);
        assertThat(started(rig)).isEqualTo("harbour:2:small");
    }

    @Test
    void aCodeIsTypedAndCopiedAndAMistypedOneIsNotTaken() {
        rig.click("Play")
                .click("Map")
                .click("Towns")
                .click("Code")
                .type("Village 12:smal")
                .click("Choose");
        assertThat(rig.shows("That is not a town's code")).isTrue();
        rig.click("Code").type("Village 12:small").click("Copy code");
        assertThat(rig.clipboard).isEqualTo("village:12:small");
        assertThat(started(rig.click("Choose").click("Start"))).isEqualTo("village:12:small");
    }

    @Test
    void aCodeIsPastedAnywhereInThePicker() {
        rig.clipboard = "no code here";
        rig.click("Play").click("Map").devices(devices -> devices.press(Key.V).paste = true);
        assertThat(rig.shows("holds no town's code")).isTrue();
        rig.clipboard = "Hi!\nTry “Harbour:4711:LARGE” tonight.";
        rig.devices(devices -> devices.press(Key.INSERT).paste = true);
        assertThat(started(rig.click("Choose").click("Start"))).isEqualTo("harbour:4711:large");
    }

    @Test
    void eachMatchCanHaveANewTown() {
        rig.click("Play").click("Map").click("Towns").click("Each match").click("Choose");
        assertThat(rig.settings.get(SettingCatalogue.MAP)).isEqualTo("medina:random:medium");
        rig.click("Map").click("Each match").click("Choose");
        assertThat(started(rig.frames(10).click("Start"))).isEqualTo("random:medium");
        assertThat(loaded).noneMatch(name -> name.contains("random"));
    }

    @Test
    void favouritesAreKeptForTheNextStartAndCanBeDropped() {
        rig.click("Play").click("Map").click("Keep").click("Towns").click("Keep");
        rig.close();

        UiRig next = open(List.of("market", "old_port"), Runnable::run);
        assertThat(next.settings.get(SettingCatalogue.FAVOURITES)).containsExactly("medina:1", "old_port");
        next.click("Play").click("Map").click("Favourites").click("Kept");
        assertThat(next.settings.get(SettingCatalogue.FAVOURITES)).containsExactly("medina:1");
        assertThat(started(next.click("Medina 1").click("Start"))).isEqualTo("medina:1");
    }

    @Test
    void aBrokenPlanIsListedWithItsMistakeUntilItIsMended() throws IOException {
        Path plan = Files.createDirectory(home.resolve("maps")).resolve("My yard.json");
        Files.writeString(plan, PLAN.formatted("\"north\""));
        Files.writeString(plan.resolveSibling(".My yard.json"), "an editor's own");
        rig.click("Play").click("Map").click("Your plans").frames(LISTING_FRAMES);
        assertThat(rig.shows("My yard.json:3: parts[1].at")).isTrue();
        assertThat(rig.shows(".My yard")).isFalse();
        rig.tap(Key.DOWN, Key.ENTER);
        assertThat(rig.settings.get(SettingCatalogue.MAP)).isEqualTo("market");

        Files.writeString(plan, PLAN.formatted("-500"));
        assertThat(rig.frames(LISTING_FRAMES).shows("Village · Small")).isTrue();
        assertThat(started(rig.tap(Key.ENTER).click("Start"))).isEqualTo(plan.toString());
        assertThat(rig.settings.get(SettingCatalogue.MAP)).isEqualTo("maps/My yard.json");
    }

    @Test
    void noFrameWaitsForATownAndThoseThatWereSkippedPastAreNeverBuilt() {
        Queue<Runnable> jobs = new ArrayDeque<>();
        loaded.clear();
        UiRig slow = open(List.of("market"), jobs::add).click("Play").click("Map");
        slow.click("Towns").click("New town").tap(Key.ENTER, Key.ENTER).frames(5);
        assertThat(slow.shows("Building the town")).isTrue();
        assertThat(loaded).isEmpty();

        while (!jobs.isEmpty()) {
            jobs.remove().run();
            slow.frames(1);
        }
        assertThat(slow.shows("Building the town")).isFalse();
        assertThat(loaded).containsExactly("medina:4", "market");
    }

    @Test
    void moreBotsThanSuitTheSizeAreWarnedOf() {
        rig.settings.set(SettingCatalogue.BOTS, 6.0);
        assertThat(rig.click("Play").frames(10).shows("Crowded")).isTrue();
        rig.settings.set(SettingCatalogue.BOTS, 5.0);
        assertThat(rig.frames(1).shows("Crowded")).isFalse();
    }

    @Test
    void aLongListOpensAtThePresentChoice() {
        UiRig many = open(IntStream.range(10, 50).mapToObj(i -> "map" + i).toList(), Runnable::run);
        many.settings.set(SettingCatalogue.MAP, "map40");
        assertThat(many.click("Play").click("Map").shows("Map39")).isTrue();
    }

    @Test
    void aGuestKeepsTheTownOfTheMatchButCannotChooseTheNext() {
        rig.map = "village:88:large";
        rig.begin(Status.Kind.GUEST, Mode.TDM).frames(2).devices(devices -> devices.press(Key.TAB));
        assertThat(rig.shows("village:88:large")).isTrue();
        assertThat(rig.tap(Key.ESCAPE).shows("village:88:large")).isTrue();
        rig.click("Map").click("Keep").click("Copy code");
        assertThat(rig.settings.get(SettingCatalogue.FAVOURITES)).containsExactly("village:88:large");
        assertThat(rig.clipboard).isEqualTo("village:88:large");
        assertThat(rig.shows("Next map")).isFalse();
    }

    @Test
    void aPlanFileThatIsNamedAfterATownIsNotTakenForThatTown() {
        rig.map = "harbour7";
        rig.begin(Status.Kind.GUEST, Mode.TDM).frames(2).tap(Key.ESCAPE).click("Map");
        assertThat(rig.shows("This match")).isTrue();
        assertThat(rig.shows("Copy code")).isFalse();
        assertThat(rig.shows("Keep")).isFalse();
    }

    private UiRig open(List<String> named, Executor background) {
        MapSupply maps = new MapSupply(
                named, this::load, home.resolve("maps"), new AtomicInteger()::incrementAndGet, background);
        return new UiRig(Settings.load(home), maps).frames(20);
    }

    private NamedLevel load(String name) {
        loaded.add(name);
        return name.endsWith(".json") ? Maps.load(name) : new NamedLevel(name, UiRig.YARD);
    }

    private static String started(UiRig rig) {
        return ((Request.Play) rig.lastRequest()).match().map();
    }
}
