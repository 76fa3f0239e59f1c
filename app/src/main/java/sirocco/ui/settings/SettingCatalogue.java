package sirocco.ui.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.core.session.Hosting;
import sirocco.core.window.Key;
import sirocco.core.window.Volumes;
import sirocco.core.window.WindowOptions;

/** Every setting, in the order of the file. */
public final class SettingCatalogue {
    public static final int MAX_ADDRESS_LENGTH = 260;
    public static final int MAX_SERVER_NAME_LENGTH = 32;
    public static final int MAX_LOADOUT_NAME_LENGTH = 20;

    /** The longest name of a file, behind {@code maps/}. */
    private static final int MAX_MAP_LENGTH = 260;

    /** Filled by the constants below as this class loads, and never after. */
    private static final List<Setting<?>> ALL = new ArrayList<>();

    static final NumberRange ID = new NumberRange(0, Integer.MAX_VALUE, 1);
    private static final NumberRange PERCENT = new NumberRange(0, 100, 1);

    /** Whether a key acts while it is down, or until it is pressed again. */
    public enum Grip {
        HOLD,
        TOGGLE
    }

    public enum CrosshairShape {
        CROSS,
        TEE,
        RING,
        DOT
    }

    public enum CrosshairColour {
        WHITE,
        GREEN,
        CYAN,
        YELLOW,
        RED,
        PINK
    }

    public static final Setting<String> NAME =
            add("player", "name", SettingFormats.text(1, Config.MAX_NAME_LENGTH), "Player");

    /** Which of the loadouts is carried, from 1. */
    public static final Setting<Double> LOADOUT = add("player", "loadout", new NumberRange(1, 5, 1), 1.0);

    /** The first stands where release 0.1.0 kept its only one. */
    public static final List<SavedLoadout> LOADOUTS = List.of(
            loadout("player", "Main", 0),
            loadout("loadout_2", "Quiet", 1002, 102, 201),
            loadout("loadout_3", "Breacher", 1004, 301),
            loadout("loadout_4", "Marksman", 1005, 301),
            loadout("loadout_5", "Support", 1008, 103, 301));

    public static final Setting<Double> SENSITIVITY =
            add("controls", "sensitivity", new NumberRange(0.05, 20, 0.05), 2.5);
    public static final Setting<Double> AIM_SENSITIVITY =
            add("controls", "aim_sensitivity", new NumberRange(0.1, 2, 0.05), 1.0);
    public static final Setting<Boolean> INVERT = flag("controls", "invert", false);
    public static final Setting<Grip> AIM_GRIP = choice("controls", "aim", Grip.HOLD);
    public static final Setting<Grip> CROUCH_GRIP = choice("controls", "crouch", Grip.HOLD);
    public static final Setting<Grip> SPRINT_GRIP = choice("controls", "sprint", Grip.HOLD);
    public static final Setting<Grip> LEAN_GRIP = choice("controls", "lean", Grip.HOLD);
    public static final Setting<Double> PAD_SPEED = add("controls", "pad_speed", new NumberRange(60, 600, 10), 220.0);
    public static final Setting<Double> PAD_DEAD_ZONE =
            add("controls", "pad_dead_zone", new NumberRange(0, 50, 1), 15.0);
    public static final Setting<Boolean> PAD_INVERT = flag("controls", "pad_invert", false);
    public static final Setting<Double> AIM_ASSIST = add("controls", "pad_aim_assist", PERCENT, 70.0);

    private static final Map<Action, Setting<List<Key>>> KEYS = each(
            Action.class,
            action -> add("keys", SettingFormats.lower(action), SettingFormats.KEYS, defaultKeys(action)));

    public static final Setting<WindowOptions.Style> WINDOW = choice("window", "mode", WindowOptions.Style.WINDOWED);
    public static final Setting<Double> MONITOR = add("window", "monitor", new NumberRange(1, 16, 1), 1.0);
    public static final Setting<Double> WIDTH = add("window", "width", new NumberRange(320, 16_384, 1), 1280.0);
    public static final Setting<Double> HEIGHT = add("window", "height", new NumberRange(180, 16_384, 1), 720.0);
    public static final Setting<Boolean> HIGH_DENSITY = flag("window", "high_density", false);
    public static final Setting<Boolean> VSYNC = flag("window", "vsync", true);
    public static final Setting<Double> FRAME_CAP = add("window", "frame_cap", new NumberRange(0, 1000, 1), 0.0);

    public static final Setting<Preset> PRESET = choice("graphics", "preset", Preset.HIGH);
    public static final Setting<Boolean> DYNAMIC_RESOLUTION = flag("graphics", "dynamic_resolution", true);
    public static final Setting<Double> FIELD_OF_VIEW =
            add("graphics", "field_of_view", new NumberRange(60, 110, 1), (double) Graphics.DEFAULT_FIELD_OF_VIEW);
    public static final Setting<Double> WEAPON_FIELD_OF_VIEW =
            add("graphics", "weapon_field_of_view", new NumberRange(54, 78, 1), (double)
                    Graphics.DEFAULT_WEAPON_FIELD_OF_VIEW);
    public static final Setting<Double> BRIGHTNESS = add("graphics", "brightness", new NumberRange(50, 150, 5), 100.0);
    private static final Map<Graphics.Effect, Setting<Boolean>> EFFECTS =
            each(Graphics.Effect.class, effect -> flag("graphics", SettingFormats.lower(effect), true));

    public static final Setting<Double> MASTER_VOLUME = add("sound", "master", PERCENT, 80.0);
    public static final Setting<Double> EFFECTS_VOLUME = add("sound", "effects", PERCENT, 100.0);
    public static final Setting<Double> AMBIENCE_VOLUME = add("sound", "ambience", PERCENT, 100.0);
    public static final Setting<Double> CUES_VOLUME = add("sound", "cues", PERCENT, 100.0);
    public static final Setting<Double> MUSIC_VOLUME = add("sound", "music", PERCENT, 100.0);
    public static final Setting<Double> RADIO_VOLUME = add("sound", "radio", PERCENT, 100.0);
    public static final Setting<CaptionChoice> CAPTIONS = choice("sound", "captions", CaptionChoice.RADIO);
    public static final Setting<Volumes.Output> OUTPUT = choice("sound", "output", Volumes.Output.AUTO);

    public static final Setting<Double> HUD_SCALE = add("hud", "scale", new NumberRange(60, 130, 5), 100.0);
    public static final Setting<Boolean> COLOUR_BLIND = flag("hud", "colour_blind", false);
    public static final Setting<Boolean> DARK_FLASH = flag("hud", "dark_flash", false);
    public static final Setting<Boolean> ROTATE_MAP = flag("hud", "rotate_map", true);
    public static final Setting<Boolean> SHOW_KEYS = flag("hud", "show_keys", true);

    public static final Setting<CrosshairShape> CROSSHAIR_SHAPE = choice("crosshair", "shape", CrosshairShape.CROSS);
    public static final Setting<Double> CROSSHAIR_SIZE = add("crosshair", "size", new NumberRange(50, 250, 10), 100.0);
    public static final Setting<CrosshairColour> CROSSHAIR_COLOUR =
            choice("crosshair", "colour", CrosshairColour.WHITE);
    public static final Setting<Boolean> CROSSHAIR_SPREAD = flag("crosshair", "spread", true);

    /** This and each favourite are the id of a {@code MapChoice}. */
    public static final Setting<String> MAP = add("match", "map", SettingFormats.text(1, MAX_MAP_LENGTH), "market");

    public static final Setting<List<String>> FAVOURITES = add("match", "favourites", SettingFormats.MAPS, List.of());
    public static final Setting<Mode> MODE = add("match", "mode", SettingFormats.MODE, Mode.TDM);
    public static final Setting<Double> BOTS =
            add("match", "bots", new NumberRange(0, Config.MAX_PLAYERS - 1, 1), 11.0);
    public static final Setting<Difficulty> DIFFICULTY = choice("match", "difficulty", Difficulty.NORMAL);
    public static final Setting<AllyDifficulty> ALLY_DIFFICULTY =
            choice("match", "ally_difficulty", AllyDifficulty.SAME);

    /** Below zero stands for the mode's usual limit. */
    public static final Setting<Double> SCORE_LIMIT = add("match", "score_limit", new NumberRange(-1, 10_000, 1), -1.0);

    /** In minutes, and likewise. */
    public static final Setting<Double> TIME_LIMIT = add("match", "time_limit", new NumberRange(-1, 60, 1), -1.0);

    public static final Setting<Boolean> FRIENDLY_FIRE = flag("match", "friendly_fire", false);
    public static final Setting<Boolean> ALLOW_AIM_ASSIST = flag("match", "aim_assist", true);
    public static final Setting<Boolean> KICK_VOTES = flag("match", "kick_votes", true);
    public static final Setting<MapVotes> MAP_VOTES = choice("match", "map_votes", MapVotes.ANY_TIME);
    public static final Setting<Double> HOUR =
            add("match", "hour", new NumberRange(0, 23.75, 0.25), MatchRules.DEFAULT_MINUTE / 60.0);
    public static final Setting<WeatherChoice> WEATHER = choice("match", "weather", WeatherChoice.USUAL);

    public static final Setting<String> SERVER_NAME =
            add("network", "server_name", SettingFormats.text(0, MAX_SERVER_NAME_LENGTH), "");
    public static final Setting<Double> PORT =
            add("network", "port", new NumberRange(1, 65_535, 1), (double) Hosting.DEFAULT_PORT);
    public static final Setting<String> ADDRESS =
            add("network", "address", SettingFormats.text(0, MAX_ADDRESS_LENGTH), "");

    /** Whether this computer may become the host of a game whose host has gone. */
    public static final Setting<Boolean> TAKE_OVER = flag("network", "take_over", true);

    private SettingCatalogue() {}

    public static List<Setting<?>> all() {
        return Collections.unmodifiableList(ALL);
    }

    public static Setting<List<Key>> keys(Action action) {
        return Objects.requireNonNull(KEYS.get(action));
    }

    public static Setting<Boolean> effect(Graphics.Effect effect) {
        return Objects.requireNonNull(EFFECTS.get(effect));
    }

    private static List<Key> defaultKeys(Action action) {
        return switch (action) {
            case FORWARD -> List.of(Key.W, Key.UP);
            case BACK -> List.of(Key.S, Key.DOWN);
            case LEFT -> List.of(Key.A, Key.LEFT);
            case RIGHT -> List.of(Key.D, Key.RIGHT);
            case SPRINT -> List.of(Key.LEFT_SHIFT, Key.PAD_LS);
            case CROUCH -> crouchKeys(System.getProperty("os.name"));
            case PRONE -> List.of(Key.B, Key.HOLD_PAD_B);
            case JUMP -> List.of(Key.SPACE, Key.PAD_A);
            case LEAN_LEFT -> List.of(Key.Q, Key.PAD_LEFT);
            case LEAN_RIGHT -> List.of(Key.E, Key.PAD_RIGHT);
            case FIRE -> List.of(Key.MOUSE_LEFT, Key.PAD_RT);
            case AIM -> List.of(Key.MOUSE_RIGHT, Key.PAD_LT);
            case RELOAD -> List.of(Key.R, Key.PAD_X);
            case FIRE_MODE -> List.of(Key.N, Key.HOLD_PAD_LEFT);
            case INSPECT -> List.of(Key.I, Key.HOLD_PAD_Y);
            case USE -> List.of(Key.H, Key.MOUSE_5, Key.HOLD_PAD_X);
            case MELEE -> List.of(Key.V, Key.MOUSE_4, Key.PAD_RS);
            case PRIMARY -> List.of(Key.DIGIT_1);
            case SECONDARY -> List.of(Key.DIGIT_2);
            case SWAP -> List.of(Key.WHEEL_DOWN, Key.WHEEL_UP, Key.PAD_Y);
            case GRENADE -> List.of(Key.G, Key.MOUSE_MIDDLE, Key.PAD_RB);
            case SMOKE -> List.of(Key.Z, Key.PAD_DOWN);
            case FLASHBANG -> List.of(Key.DIGIT_3, Key.HOLD_PAD_DOWN);
            case FIRST_SKILL -> List.of(Key.F, Key.PAD_LB);
            case SECOND_SKILL -> List.of(Key.X, Key.PAD_UP);
            case PING -> List.of(Key.DIGIT_4, Key.HOLD_PAD_RIGHT);
            case ORDER_GO -> List.of(Key.DIGIT_5, Key.HOLD_PAD_UP);
            case ORDER_FOLLOW -> List.of(Key.DIGIT_6, Key.HOLD_PAD_LB);
            case ORDER_HOLD -> List.of(Key.DIGIT_7, Key.HOLD_PAD_RS);
            case SCOREBOARD -> List.of(Key.TAB, Key.PAD_BACK);
            case CHAT -> List.of(Key.T, Key.ENTER);
            case TEAM_CHAT -> List.of(Key.Y);
            case LOADOUT -> List.of(Key.L);
            case VOTE_YES -> List.of(Key.F7);
            case VOTE_NO -> List.of(Key.F8);
            case HELP -> List.of(Key.F1);
            case FRAME_TIMES -> List.of(Key.F3);
            case NET_GRAPH -> List.of(Key.F4);
            case BOT_DEBUG -> List.of(Key.F6);
            case FULL_SCREEN -> List.of(Key.F11);
            case SCREENSHOT -> List.of(Key.F12);
        };
    }

    /** macOS takes Ctrl+Space for switching layouts and Ctrl with an arrow for switching desktops. */
    static List<Key> crouchKeys(String os) {
        return os.startsWith("Mac") ? List.of(Key.C, Key.PAD_B) : List.of(Key.LEFT_CONTROL, Key.C, Key.PAD_B);
    }

    private static SavedLoadout loadout(String section, String name, int primary, Integer... attachments) {
        return new SavedLoadout(
                add(section, "loadout_name", SettingFormats.text(1, MAX_LOADOUT_NAME_LENGTH), name),
                add(section, "primary", ID, (double) primary),
                add(section, "primary_attachments", SettingFormats.ATTACHMENTS, List.of(attachments)),
                add(section, "secondary", ID, 0.0),
                add(section, "secondary_attachments", SettingFormats.ATTACHMENTS, List.of()),
                add(section, "first_skill", ID, 0.0),
                add(section, "second_skill", ID, 0.0));
    }

    private static Setting<Boolean> flag(String section, String key, boolean fallback) {
        return add(section, key, SettingFormats.SWITCH, fallback);
    }

    private static <E extends Enum<E>> Setting<E> choice(String section, String key, E fallback) {
        return add(section, key, SettingFormats.oneOf(fallback.getDeclaringClass()), fallback);
    }

    private static <T> Setting<T> add(String section, String key, SettingFormat<T> format, T fallback) {
        Setting<T> setting = new Setting<>(section, key, format, fallback);
        ALL.add(setting);
        return setting;
    }

    private static <E extends Enum<E>, T> Map<E, T> each(Class<E> type, Function<E, T> make) {
        Map<E, T> made = new EnumMap<>(type);
        EnumSet.allOf(type).forEach(constant -> made.put(constant, make.apply(constant)));
        return made;
    }
}
