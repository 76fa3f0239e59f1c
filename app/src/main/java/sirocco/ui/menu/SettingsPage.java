package sirocco.ui.menu;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.window.Desktop;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.style.CrosshairMarks;
import sirocco.ui.style.Labels;
import sirocco.ui.widget.Aside;
import sirocco.ui.widget.Button;
import sirocco.ui.widget.Caption;
import sirocco.ui.widget.Choice;
import sirocco.ui.widget.CrosshairPreview;
import sirocco.ui.widget.Form;

/** Every setting, under seven tabs. A change applies at once. */
final class SettingsPage extends Page {
    private static final List<String> TABS =
            List.of("Game", "Crosshair", "Controls", "Keys", "Display", "Graphics", "Sound");

    /** The section of the file that each tab's Defaults button resets. */
    private static final List<String> SECTIONS =
            List.of("hud", "crosshair", "controls", "keys", "window", "graphics", "sound");

    private static final List<Size> SIZES = List.of(
            new Size(640, 360),
            new Size(960, 540),
            new Size(1280, 720),
            new Size(1600, 900),
            new Size(1920, 1080),
            new Size(2560, 1440));

    private record Size(int width, int height) {}

    private final Desktop desktop = link.desktop();
    private Aside usual = Aside.NONE;
    private Size size = SIZES.get(0);

    SettingsPage(Menus menus) {
        super(menus, "Settings");
        menus.bindings.relabel(desktop.keyCaps);
    }

    @Override
    Aside aside() {
        return usual;
    }

    @Override
    void build(Form form) {
        int tab = tabs(form, TABS);
        usual = Aside.NONE;
        switch (tab) {
            case 0 -> game(form);
            case 1 -> crosshair(form);
            case 2 -> controls(form);
            case 3 -> keys(form);
            case 4 -> display(form);
            case 5 -> graphics(form);
            default -> sound(form);
        }
        form.foot(backButton());
        form.foot(new Button("Defaults", Button.Look.PLAIN, () -> reset(SECTIONS.get(tab)))
                .help("Puts this tab's settings back as they were at first."));
    }

    private void reset(String section) {
        SettingCatalogue.all().stream()
                .filter(setting -> (setting.equals(SettingCatalogue.TAKE_OVER) ? SECTIONS.get(0) : setting.section())
                                .equals(section)
                        && !setting.equals(SettingCatalogue.PRESET))
                .forEach(settings::reset);
        rebuild();
    }

    private void game(Form form) {
        form.line(rows.name().help("What others see you called, from your next match on."));
        form.line(rows.slider("HUD scale", SettingCatalogue.HUD_SCALE, "%.0f%%")
                .help("The size of the map, the counters and the markers."));
        form.line(rows.toggle("Colour-blind colours", SettingCatalogue.COLOUR_BLIND)
                .help("Marks enemies and danger in yellow rather than red."));
        form.line(rows.toggle("Dark flashbangs", SettingCatalogue.DARK_FLASH)
                .help("A flashbang blacks the picture out rather than whitening it. You see just as little."));
        form.line(rows.toggle("Map turns with you", SettingCatalogue.ROTATE_MAP)
                .help("With this off, north is always up."));
        form.line(rows.toggle("Show the keys", SettingCatalogue.SHOW_KEYS)
                .help("Lists the main keys at the start of your next match."));
        form.line(
                rows.toggle("Take over as host", SettingCatalogue.TAKE_OVER)
                        .help(
                                "When a host leaves, one of the guests' computers carries the game on. With this off, it is never yours."));
    }

    private void crosshair(Form form) {
        usual = new CrosshairPreview(new CrosshairMarks(settings), menus::age);
        form.line(rows.choice("Shape", SettingCatalogue.CROSSHAIR_SHAPE));
        form.line(rows.slider("Size", SettingCatalogue.CROSSHAIR_SIZE, "%.0f%%"));
        form.line(rows.choice("Colour", SettingCatalogue.CROSSHAIR_COLOUR));
        form.line(rows.toggle("Opens with the spread", SettingCatalogue.CROSSHAIR_SPREAD));
    }

    private void controls(Form form) {
        form.line(Caption.heading("Mouse"));
        form.line(
                rows.slider("Sensitivity", SettingCatalogue.SENSITIVITY, "%.2f")
                        .help(
                                "At 1, a count of the mouse turns you 0.022°, as in Quake and Counter-Strike. The input is raw, with no acceleration."));
        form.line(rows.slider("Sensitivity when aiming", SettingCatalogue.AIM_SENSITIVITY, "× %.2f")
                .help("At 1, the picture moves as fast down the sights as it does from the hip."));
        form.line(rows.toggle("Invert", SettingCatalogue.INVERT).help("Pushing the mouse away looks down."));
        form.line(Caption.heading("Hold or toggle"));
        form.line(rows.choice("Aim", SettingCatalogue.AIM_GRIP))
                .line(rows.choice("Crouch", SettingCatalogue.CROUCH_GRIP));
        form.line(rows.choice("Sprint", SettingCatalogue.SPRINT_GRIP))
                .line(rows.choice("Lean", SettingCatalogue.LEAN_GRIP));
        form.line(Caption.heading("Gamepad"));
        form.line(rows.slider("Turning speed", SettingCatalogue.PAD_SPEED, "%.0f°/s"));
        form.line(rows.slider("Dead zone", SettingCatalogue.PAD_DEAD_ZONE, "%.0f%%")
                .help("Raise it if you drift with the sticks at rest."));
        form.line(rows.toggle("Invert the stick", SettingCatalogue.PAD_INVERT));
        form.line(rows.slider("Aim assist", SettingCatalogue.AIM_ASSIST, "%.0f%%")
                .help("Slows the stick over an enemy in sight, and follows them a little. A host can forbid it."));
    }

    private void keys(Form form) {
        usual = Aside.text(
                "Keys",
                "Each action has two keys, a gamepad button and a long press of one. Choose one, then press what it"
                        + " should be. Esc keeps it as it is, and Delete empties it.\n\nKeys are bound by their place, so they stay put when"
                        + " the keyboard's layout changes.");
        for (Action action : Action.ALL) {
            form.line(KeySlot.line(action, menus.bindings, link));
        }
    }

    private void display(Form form) {
        usual = Aside.text("Drawn by", desktop.renderer);
        size = new Size(settings.whole(SettingCatalogue.WIDTH), settings.whole(SettingCatalogue.HEIGHT));
        int[] monitors =
                IntStream.rangeClosed(1, Math.max(1, desktop.monitors.size())).toArray();
        form.line(rows.choice("Window", SettingCatalogue.WINDOW));
        form.line(rows.numbers("Monitor", SettingCatalogue.MONITOR, this::monitor, monitors));
        form.line(new Choice<>(
                "Window size", SIZES, each -> each.width() + " × " + each.height(), () -> size, this::resize));
        form.line(
                rows.toggle("High density", SettingCatalogue.HIGH_DENSITY)
                        .help(
                                "On a Retina or scaled Wayland screen, draws up to four times the pixels: sharper, and slower. It holds from the next start."));
        form.line(
                rows.toggle("Vsync", SettingCatalogue.VSYNC)
                        .help(
                                "Waits for the monitor, so that the picture never tears. With it off, the mouse answers a little sooner."));
        form.line(rows.numbers(
                "Frame cap",
                SettingCatalogue.FRAME_CAP,
                cap -> cap == 0 ? "None" : cap + " a second",
                0,
                30,
                60,
                90,
                120,
                144,
                165,
                240,
                360));
        form.line(rows.slider("Field of view", SettingCatalogue.FIELD_OF_VIEW, "%.0f°")
                .help("Across a 4:3 picture. A wider one shows more at the sides."));
        form.line(rows.slider("Weapon's field of view", SettingCatalogue.WEAPON_FIELD_OF_VIEW, "%.0f°")
                .help("A wider one makes the gun in your hands smaller. The sights stay as they are."));
        form.line(rows.slider("Brightness", SettingCatalogue.BRIGHTNESS, "%.0f%%")
                .help("Raise it until you can see into shade, and no further."));
    }

    private String monitor(int number) {
        return number + ": " + (number <= desktop.monitors.size() ? desktop.monitors.get(number - 1) : "not connected");
    }

    private void resize(Size chosen) {
        size = chosen;
        settings.set(SettingCatalogue.WIDTH, (double) chosen.width());
        settings.set(SettingCatalogue.HEIGHT, (double) chosen.height());
    }

    private void graphics(Form form) {
        usual = Aside.text("Drawn by", desktop.renderer);
        form.line(rows.choice("Preset", SettingCatalogue.PRESET));
        form.line(rows.toggle("Dynamic resolution", SettingCatalogue.DYNAMIC_RESOLUTION)
                .help("Draws the scene smaller when frames come too slowly. The HUD stays sharp."));
        form.line(Caption.heading("Effects"));
        for (Graphics.Effect effect : Graphics.Effect.values()) {
            Preset lowest = Stream.of(Preset.values())
                    .filter(preset -> Graphics.of(preset).has(effect))
                    .findFirst()
                    .orElseThrow();
            String from =
                    lowest == Preset.LOW ? "" : " The " + Labels.phrase(lowest) + " preset is the lowest that has it.";
            form.line(rows.toggle(Labels.phrase(effect), SettingCatalogue.effect(effect))
                    .help(about(effect) + from));
        }
    }

    private static String about(Graphics.Effect effect) {
        return switch (effect) {
            case AMBIENT_OCCLUSION -> "Darkens corners and the ground under things.";
            case TEMPORAL_ANTIALIASING -> "Smooths edges and thin cables over several frames.";
            case BLOOM -> "Lets bright lights glow.";
            case MOTION_BLUR -> "Smears what moves fast.";
            case DEPTH_OF_FIELD -> "Blurs what is out of focus while you aim.";
            case REFLECTIONS -> "Mirrors the street in puddles and polished floors.";
            case LIGHT_SHAFTS -> "Shows the sun's beams in the dust.";
            case CAMERA_SHAKE -> "Moves the view with steps, shots, hits and blasts. Your aim is the same without it.";
        };
    }

    private void sound(Form form) {
        form.line(rows.slider("Master volume", SettingCatalogue.MASTER_VOLUME, "%.0f%%"));
        form.line(rows.slider("Effects", SettingCatalogue.EFFECTS_VOLUME, "%.0f%%")
                .help("Guns, steps, impacts and all else in the match."));
        form.line(rows.slider("Ambience", SettingCatalogue.AMBIENCE_VOLUME, "%.0f%%")
                .help("The wind and the town."));
        form.line(rows.slider("Cues", SettingCatalogue.CUES_VOLUME, "%.0f%%")
                .help("The sounds of hits, kills and these menus."));
        form.line(rows.slider("Music", SettingCatalogue.MUSIC_VOLUME, "%.0f%%")
                .help("In the menus, in a match's last minute and at its end."));
        form.line(rows.slider("Radio", SettingCatalogue.RADIO_VOLUME, "%.0f%%")
                .help("Your team's call-outs, and the news from command."));
        form.line(
                rows.choice("Captions", SettingCatalogue.CAPTIONS)
                        .help(
                                "Writes out what is said on the radio. All adds cries of pain, and the side that they come from."));
        form.line(rows.choice("Listening on", SettingCatalogue.OUTPUT)
                .help("On headphones, sounds also come from above and behind. Auto goes by what the device reports."));
    }
}
