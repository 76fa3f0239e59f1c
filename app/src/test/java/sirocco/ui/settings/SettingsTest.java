package sirocco.ui.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.input.Loadout;
import sirocco.core.session.Profile;
import sirocco.core.window.Key;
import sirocco.core.window.Volumes;
import sirocco.core.window.WindowOptions;

class SettingsTest {
    @TempDir
    Path home;

    @Test
    void theChosenMapAndTheFavouritesOpenAndSurviveASave() throws IOException {
        try (InputStream sample = SettingsTest.class.getResourceAsStream("settings-v1-maps.json")) {
            Files.copy(sample, home.resolve("settings.json"));
        }
        List<String> kept = List.of("village:88:large", "market", "maps/My yard.json", "medina:random:small");
        Settings settings = Settings.load(home);
        assertThat(warnings(settings)).isEmpty();
        assertThat(settings.get(SettingCatalogue.MAP)).isEqualTo("harbour:4711:small");
        assertThat(settings.get(SettingCatalogue.FAVOURITES)).isEqualTo(kept);

        List<String> odd = List.of("maps/a \"b\" // c\\d.json", "maps/Zoë.json");
        settings.set(SettingCatalogue.FAVOURITES, odd);
        settings.save();
        assertThat(Settings.load(home).get(SettingCatalogue.FAVOURITES)).isEqualTo(odd);
    }

    @Test
    void theSampleOfVersionOneIsReadInFull() throws IOException {
        Settings settings = load(sample());
        assertThat(warnings(settings)).isEmpty();
        assertThat(settings.profile()).isEqualTo(new Profile("Zoë", new Loadout(1002, 1003, 40101, 40103)));
        assertThat(settings.window())
                .isEqualTo(new WindowOptions(WindowOptions.Style.BORDERLESS, 1, 1600, 900, false, false, false, 144));
        assertThat(settings.graphics())
                .isEqualTo(new Graphics(Preset.MEDIUM, Set.of(Graphics.Effect.MOTION_BLUR), false, 95, true, 66, 1));
        assertThat(settings.volumes()).isEqualTo(new Volumes(0.5f, 1, 0.25f, 1, 1, 1, Volumes.Output.HEADPHONES));
        assertThat(settings.get(SettingCatalogue.keys(Action.JUMP)))
                .containsExactly(Key.SPACE, Key.WHEEL_DOWN, Key.PAD_A);
        assertThat(settings.get(SettingCatalogue.keys(Action.MELEE))).isEmpty();
        assertThat(settings.get(SettingCatalogue.HOUR)).isEqualTo(18.25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void anyEditorsEncodingGivesTheSameSettings(String name) throws IOException {
        List<Object> clean = values(load(sample()));
        for (String mark : name.startsWith("UTF") ? List.of("", "\ufeff") : List.of("")) {
            Files.write(file(), (mark + sample().replace("\n", "\r\n")).getBytes(Charset.forName(name)));
            assertThat(values(Settings.load(home))).isEqualTo(clean);
        }
    }

    @Test
    void looseSpellingIsUnderstood() throws IOException {
        Settings settings = load("""
                // mine
                { Graphics: { "Field of View": 90.0, 'preset': "ULTRA", bloom: "off", },
                  "keys.jump": "Left Alt", /* flat */ "sound": { "master": "35" }, }""");
        assertThat(warnings(settings)).isEmpty();
        assertThat(settings.graphics())
                .isEqualTo(new Graphics(Preset.ULTRA, Set.of(Graphics.Effect.BLOOM), true, 90, false, 66, 1));
        assertThat(settings.get(SettingCatalogue.keys(Action.JUMP))).containsExactly(Key.LEFT_ALT);
        assertThat(settings.whole(SettingCatalogue.MASTER_VOLUME)).isEqualTo(35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"500", "90.5", "\"wide\"", "null", "[90]", "{\"a\": 1}", "NaN", "1e999", "\"9,5\""})
    void aBadValueFallsBackAloneAndStaysInTheFile(String bad) throws IOException {
        Settings settings = load("{\"graphics\": {\n\"field_of_view\": " + bad + ", \"preset\": \"low\"}}");
        assertThat(settings.whole(SettingCatalogue.FIELD_OF_VIEW)).isEqualTo(80);
        assertThat(settings.get(SettingCatalogue.PRESET)).isEqualTo(Preset.LOW);
        assertThat(warnings(settings))
                .containsExactly(
                        "settings.json:2: graphics.field_of_view must be a whole number from 60 to 110. The default is used.");
        settings.set(SettingCatalogue.PRESET, Preset.ULTRA);
        settings.save();
        assertThat(file()).content().contains(bad, "\"ultra\"");
    }

    @Test
    void savingChangesOnlyTheLettersOfTheChangedValues() throws IOException {
        String text = """
                { "version": 7, // from the future
                  "mods": {"hats": [1, 2]},
                  "Controls": { "Sensitivity": 2 /* 800 dpi */, "invert":true,"aim": "hold", "wobble": 3 },
                  "keys": { "jump": ["space"] } }
                """;
        Settings settings = load(text);
        assertThat(warnings(settings)).hasSize(3).anyMatch(warning -> warning.contains("a newer Sirocco"));
        settings.set(SettingCatalogue.SENSITIVITY, 1.25);
        settings.set(SettingCatalogue.INVERT, false);
        settings.set(SettingCatalogue.AIM_GRIP, SettingCatalogue.Grip.TOGGLE);
        settings.set(SettingCatalogue.keys(Action.JUMP), List.of(Key.J));
        settings.save();
        assertThat(file())
                .hasContent(text.replace("2 /*", "1.25 /*")
                        .replace("true", "false")
                        .replace("hold", "toggle")
                        .replace("space", "j"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"", "{}", "{\"sound\": {}}", "{\"sound\": {\"cues\": 5,}}", "{\"sound\": 3}", "{ // only this\n}"
            })
    void aMissingSettingIsAddedToAnyFile(String text) throws IOException {
        Settings settings = load(text);
        settings.set(SettingCatalogue.MASTER_VOLUME, 12.0);
        settings.set(SettingCatalogue.NAME, "李 \"\\ 🙂");
        settings.save();
        assertThat(values(Settings.load(home))).isEqualTo(values(settings));
    }

    @ParameterizedTest
    @ValueSource(strings = {"{\"sound\": {\"master\": 5", "[1]", "{} {}", "\0\0\0\0", "name = Ada"})
    void anUnreadableFileIsSetAsideAndNeverOverwritten(String text) throws IOException {
        load("{ first");
        Settings settings = load(text);
        assertThat(warnings(settings)).singleElement().asString().contains("settings.unreadable-2.json");
        settings.set(SettingCatalogue.NAME, "Ada");
        settings.save();
        assertThat(home.resolve("settings.unreadable-1.json")).hasContent("{ first");
        assertThat(home.resolve("settings.unreadable-2.json")).hasContent(text);
        assertThat(Settings.load(home).get(SettingCatalogue.NAME)).isEqualTo("Ada");
    }

    @Test
    void hugeAndDeepFilesAreSetAside() throws IOException {
        assertThat(warnings(load("{" + " ".repeat(1 << 20) + "}")))
                .singleElement()
                .asString()
                .contains("larger than 1 MiB");
        assertThat(warnings(load("{\"a\":" + "[".repeat(10_000))))
                .singleElement()
                .asString()
                .contains("not valid JSON");
    }

    @Test
    void twoCopiesOfTheGameKeepEachOthersChanges() throws IOException {
        Settings first = load(sample());
        Settings second = Settings.load(home);
        first.set(SettingCatalogue.NAME, "Ada");
        second.set(SettingCatalogue.BOTS, 3.0);
        first.save();
        second.save();
        Settings both = Settings.load(home);
        assertThat(both.get(SettingCatalogue.NAME)).isEqualTo("Ada");
        assertThat(both.whole(SettingCatalogue.BOTS)).isEqualTo(3);
    }

    @Test
    void aHomeThatCannotBeWrittenIsSaidOnceAndPlayGoesOn() throws IOException {
        Settings settings = Settings.load(Files.createFile(home.resolve("in the way")));
        settings.set(SettingCatalogue.NAME, "Ada");
        settings.save();
        settings.save();
        assertThat(warnings(settings)).singleElement().asString().startsWith("Cannot save");
        assertThat(settings.get(SettingCatalogue.NAME)).isEqualTo("Ada");
    }

    @Test
    void theCommandLineIsNeverSavedAndTheFirstPresetIs() {
        Settings settings = Settings.load(home);
        settings.overrideName("Guest");
        settings.overridePreset(Preset.ULTRA);
        settings.overrideSize(640, 360);
        settings.suggest(Preset.LOW);
        assertThat(settings.graphics().preset()).isEqualTo(Preset.ULTRA);
        settings.save();
        Settings next = Settings.load(home);
        next.suggest(Preset.HIGH);
        assertThat(warnings(next)).isEmpty();
        assertThat(next.graphics().preset()).isEqualTo(Preset.LOW);
        assertThat(next.profile().name()).isEqualTo("Player");
        assertThat(next.window().width()).isEqualTo(1280);
    }

    @Test
    void aPresetIsLackingUntilOneIsGivenOrSaved() {
        Settings given = Settings.load(home);
        given.overridePreset(Preset.HIGH);
        assertThat(given.lacksPreset()).isFalse();

        Settings first = Settings.load(home);
        assertThat(first.lacksPreset()).isTrue();
        first.suggest(Preset.MEDIUM);
        first.save();
        assertThat(Settings.load(home).lacksPreset()).isFalse();
    }

    @Test
    void aMeasuredPresetJoinsAFileThatNamesNoneButReplacesNoMistypedOne() throws IOException {
        Settings partial = load("{\"sound\": {\"master\": 40}} // mine");
        partial.suggest(Preset.HIGH);
        partial.save();
        assertThat(Settings.load(home).lacksPreset()).isFalse();
        assertThat(file()).content().contains("\"master\": 40", "// mine");

        String mistyped = "{\"graphics\": {\"preset\": \"ulta\"}}";
        Settings wrong = load(mistyped);
        wrong.suggest(Preset.HIGH);
        wrong.save();
        assertThat(file()).hasContent(mistyped);
    }

    @Test
    void aFirstRunWithAGivenPresetLeavesTheMeasuringToTheNext() {
        Settings first = Settings.load(home);
        first.overridePreset(Preset.LOW);
        first.set(SettingCatalogue.SHOW_KEYS, false);
        first.save();

        assertThat(file()).exists();
        assertThat(Settings.load(home).lacksPreset()).isTrue();
    }

    @Test
    void safeSettingsAreSavedOnlyWhenAskedFor() throws IOException {
        Settings settings = load("{\"graphics\": {\"preset\": \"ultra\"}, \"window\": {\"mode\": \"fullscreen\"}}");
        settings.overrideForSafety();
        settings.save();
        assertThat(Settings.load(home).graphics().preset()).isEqualTo(Preset.ULTRA);

        settings.saveForSafety();
        assertThat(Settings.load(home).graphics().preset()).isEqualTo(Preset.LOW);
        assertThat(Settings.load(home).window().style()).isEqualTo(WindowOptions.Style.WINDOWED);
    }

    @Test
    void theManualListsEverySetting() throws IOException {
        String manual =
                Files.readString(Path.of("../docs/settings.md")) + Files.readString(Path.of("../docs/playing.md"));
        assertThat(SettingCatalogue.all()).allMatch(setting -> manual.contains("`" + setting.key() + "`"));
    }

    private Path file() {
        return home.resolve("settings.json");
    }

    private Settings load(String text) throws IOException {
        Files.writeString(file(), text);
        return Settings.load(home);
    }

    private static String sample() throws IOException {
        try (InputStream stream = SettingsTest.class.getResourceAsStream("settings-v1.json")) {
            return new String(stream.readAllBytes(), StandardCharsets.UTF_8);
        }
    }

    private static List<Object> values(Settings settings) {
        return SettingCatalogue.all().stream().<Object>map(settings::get).toList();
    }

    private static List<String> warnings(Settings settings) {
        return Stream.generate(settings::nextWarning)
                .takeWhile(Objects::nonNull)
                .toList();
    }
}
