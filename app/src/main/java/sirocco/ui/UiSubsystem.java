package sirocco.ui;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Devices;
import sirocco.core.window.Stroke;
import sirocco.ui.input.Bindings;
import sirocco.ui.input.PlayerControls;
import sirocco.ui.settings.Settings;

/** Connects the window, the session and the snapshot to the controls, the HUD and the menus. */
public final class UiSubsystem implements Subsystem {
    private final Settings settings;
    private final UiOptions options;
    private final Devices devices = new Devices();
    private final PlayerControls controls;
    private @Nullable EventBus bus;

    public UiSubsystem(Settings settings, UiOptions options) {
        this.settings = settings;
        this.options = options;
        controls = new PlayerControls(settings, new Bindings(settings));
    }

    @Override
    public String id() {
        return "ui";
    }

    @Override
    public void start(Context context) {
        if (options.desk() != null) {
            bus = context.bus();
            context.answer(Topics.INPUT_CONTROLS, controls::fill);
            context.on(Topics.MATCH_BEGIN, setup -> controls.beginMatch());
            context.on(Topics.PLAYER_SPAWN, controls::spawned);
            context.on(Topics.MATCH_FRAME, controls::watch);
        }
    }

    @Override
    public void input(Time time) {
        if (bus != null) {
            devices.captureMouse = true;
            bus.ask(Topics.WINDOW_DEVICES, devices);
            for (int i = 0; i < devices.strokes.size(); i++) {
                Stroke stroke = devices.strokes.get(i);
                if (stroke.key != null && !stroke.repeat) {
                    controls.press(stroke.key);
                }
            }
            controls.follow(devices, time.dt());
            devices.endFrame();
        }
    }

    @Override
    public void stop() {
        settings.save();
    }

    /** Whether the player chose Quit or closed the window. */
    public boolean quitRequested() {
        return devices.closing;
    }
}
