package sirocco.ui.settings;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.io.UserError;
import sirocco.core.session.Profile;
import sirocco.core.window.Volumes;
import sirocco.core.window.WindowOptions;

/** The settings in force. Reading one allocates nothing. */
public final class Settings {
    private static final Logger LOG = LoggerFactory.getLogger(Settings.class);
    private static final Map<Setting<?>, Object> SAFE = Map.of(
            SettingCatalogue.PRESET,
            Preset.LOW,
            SettingCatalogue.WINDOW,
            WindowOptions.Style.WINDOWED,
            SettingCatalogue.MONITOR,
            1.0,
            SettingCatalogue.HIGH_DENSITY,
            false);

    private final @Nullable SettingsFile file;
    private final Map<Setting<?>, Object> values = new HashMap<>();

    /** What the command line asked for. It is never saved, and ends when the player changes that setting. */
    private final Map<Setting<?>, Object> overrides = new HashMap<>();

    private final Set<Setting<?>> unsaved = new LinkedHashSet<>();
    private final Deque<String> warnings = new ArrayDeque<>();
    private int revision;
    private boolean saidCannotSave;

    private Settings(@Nullable Path path) {
        file = path == null ? null : new SettingsFile(path, this::warn);
        if (file != null) {
            values.putAll(file.load());
        }
    }

    /** Reads {@code settings.json} in the home folder. Whatever is wrong with it becomes a warning. */
    public static Settings load(Path home) {
        return new Settings(home.resolve("settings.json"));
    }

    /** The defaults, with no file behind them. */
    public static Settings defaults() {
        return new Settings(null);
    }

    public void overrideName(String name) {
        overrides.put(SettingCatalogue.NAME, name);
    }

    public void overrideToTakeOver() {
        overrides.put(SettingCatalogue.TAKE_OVER, true);
    }

    public void overridePreset(Preset preset) {
        overrides.put(SettingCatalogue.PRESET, preset);
    }

    /** Asks for what the most computers can do: an ordinary window on the primary monitor, and the low preset. */
    public void overrideForSafety() {
        overrides.putAll(SAFE);
    }

    /** Makes those the player's own settings. */
    public void saveForSafety() {
        SAFE.forEach((setting, value) -> {
            overrides.remove(setting);
            values.put(setting, value);
            unsaved.add(setting);
        });
        save();
    }

    /**
     * Goes between a window and the player's kind of full screen. The change is saved only where a second one would
     * bring back what is saved now.
     */
    public void toggleFullScreen() {
        WindowOptions.Style saved = lookUp(values, SettingCatalogue.WINDOW);
        WindowOptions.Style covering = saved == WindowOptions.Style.WINDOWED ? WindowOptions.Style.BORDERLESS : saved;
        WindowOptions.Style next =
                get(SettingCatalogue.WINDOW) == WindowOptions.Style.WINDOWED ? covering : WindowOptions.Style.WINDOWED;
        if (saved == WindowOptions.Style.FULLSCREEN || overrides.containsKey(SettingCatalogue.WINDOW)) {
            overrides.put(SettingCatalogue.WINDOW, next);
            revision++;
        } else {
            set(SettingCatalogue.WINDOW, next);
        }
    }

    /** Asks for a window of exactly this size. */
    public void overrideSize(int width, int height) {
        overrides.put(SettingCatalogue.WINDOW, WindowOptions.Style.WINDOWED);
        overrides.put(SettingCatalogue.WIDTH, (double) width);
        overrides.put(SettingCatalogue.HEIGHT, (double) height);
    }

    /** Where the player has no preset yet, takes the one that suits this computer. A mistyped one stays in the file. */
    public void suggest(Preset preset) {
        if (!isChosen(SettingCatalogue.PRESET)) {
            replaceDefault(SettingCatalogue.PRESET, preset);
        }
    }

    /** Whether the file has a good value for it, or the player has set it. */
    public boolean isChosen(Setting<?> setting) {
        return values.containsKey(setting);
    }

    /** Puts a value in place of a default that does not suit. It is saved, unless that would replace a mistyped one. */
    public <T> void replaceDefault(Setting<T> setting, T value) {
        values.put(setting, value);
        if (file != null && !file.misread(setting)) {
            unsaved.add(setting);
        }
    }

    /** Whether neither the player's file nor this run names a preset. */
    public boolean lacksPreset() {
        return !values.containsKey(SettingCatalogue.PRESET) && !overrides.containsKey(SettingCatalogue.PRESET);
    }

    public <T> T get(Setting<T> setting) {
        return lookUp(overrides.containsKey(setting) ? overrides : values, setting);
    }

    public float number(Setting<Double> setting) {
        return get(setting).floatValue();
    }

    public int whole(Setting<Double> setting) {
        return get(setting).intValue();
    }

    public <T> void set(Setting<T> setting, T value) {
        if (!value.equals(get(setting))) {
            overrides.remove(setting);
            values.put(setting, value);
            unsaved.add(setting);
            revision++;
        }
    }

    public <T> void reset(Setting<T> setting) {
        set(setting, setting.fallback());
    }

    /** Grows with every change. */
    public int revision() {
        return revision;
    }

    /** Writes what has changed. If it cannot, it warns once, and tries again with the next save. */
    public void save() {
        if (file == null || unsaved.isEmpty()) {
            return;
        }
        try {
            file.save(unsaved, this::decided, this::json);
            unsaved.clear();
            saidCannotSave = false;
        } catch (IOException failure) {
            if (!saidCannotSave) {
                warn(UserError.cannot("save", file.path(), failure).getMessage() + " Changes last until you quit.");
            }
            saidCannotSave = true;
        }
    }

    /** Takes the oldest warning that the player has not been shown. */
    public @Nullable String nextWarning() {
        return warnings.poll();
    }

    public Graphics graphics() {
        Set<Graphics.Effect> disabled = EnumSet.allOf(Graphics.Effect.class);
        disabled.removeIf(effect -> get(SettingCatalogue.effect(effect)));
        return new Graphics(
                get(SettingCatalogue.PRESET),
                disabled,
                get(SettingCatalogue.DYNAMIC_RESOLUTION),
                whole(SettingCatalogue.FIELD_OF_VIEW),
                get(SettingCatalogue.COLOUR_BLIND),
                whole(SettingCatalogue.WEAPON_FIELD_OF_VIEW),
                number(SettingCatalogue.BRIGHTNESS) / 100);
    }

    public WindowOptions window() {
        int cap = whole(SettingCatalogue.FRAME_CAP);
        return new WindowOptions(
                get(SettingCatalogue.WINDOW),
                whole(SettingCatalogue.MONITOR) - 1,
                whole(SettingCatalogue.WIDTH),
                whole(SettingCatalogue.HEIGHT),
                overrides.containsKey(SettingCatalogue.WIDTH),
                get(SettingCatalogue.HIGH_DENSITY),
                get(SettingCatalogue.VSYNC),
                cap == 0 ? 0 : Math.max(cap, Config.TICK_RATE / Config.MAX_STEPS));
    }

    public Volumes volumes() {
        return new Volumes(
                number(SettingCatalogue.MASTER_VOLUME) / 100,
                number(SettingCatalogue.EFFECTS_VOLUME) / 100,
                number(SettingCatalogue.AMBIENCE_VOLUME) / 100,
                number(SettingCatalogue.CUES_VOLUME) / 100,
                number(SettingCatalogue.MUSIC_VOLUME) / 100,
                number(SettingCatalogue.RADIO_VOLUME) / 100,
                get(SettingCatalogue.OUTPUT));
    }

    public Profile profile() {
        return new Profile(get(SettingCatalogue.NAME), loadout().wish(this));
    }

    /** The loadout that the player has picked. */
    public SavedLoadout loadout() {
        return SettingCatalogue.LOADOUTS.get(whole(SettingCatalogue.LOADOUT) - 1);
    }

    /** The preset has no default: it is measured by the first start that lacks one. */
    private boolean decided(Setting<?> setting) {
        return !setting.equals(SettingCatalogue.PRESET) || values.containsKey(setting);
    }

    private <T> String json(Setting<T> setting) {
        return setting.format().write(lookUp(values, setting));
    }

    @SuppressWarnings("unchecked") // A setting is only ever stored with a value of its own type.
    private static <T> T lookUp(Map<Setting<?>, Object> among, Setting<T> setting) {
        return (T) among.getOrDefault(setting, setting.fallback());
    }

    private void warn(String message) {
        LOG.warn("{}", message);
        warnings.add(message);
    }
}
