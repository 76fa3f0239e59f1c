package sirocco.ui;

import org.jspecify.annotations.Nullable;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.ui.hud.Hud;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Settings;

/** Connects the window, the session and the snapshot to the controls, the HUD and the menus. */
public final class UiSubsystem implements Subsystem {
    private final Settings settings;
    private final UiOptions options;
    private boolean hudShown;
    private @Nullable PlayerInterface playerInterface;

    public UiSubsystem(Settings settings, UiOptions options) {
        this.settings = settings;
        this.options = options;
        hudShown = options.hud();
    }

    /** Switches the HUD of an offscreen run on or off. */
    public void showHud(boolean shown) {
        hudShown = shown;
    }

    /** Whether the player chose Quit or closed the window. */
    public boolean quitRequested() {
        return playerInterface != null && playerInterface.quitRequested();
    }

    @Override
    public String id() {
        return "ui";
    }

    @Override
    public void start(Context context) {
        Bindings bindings = new Bindings(settings);
        Hud hud = new Hud(context, settings, bindings);
        UiOptions.Desk desk = options.desk();
        playerInterface = desk == null ? null : new PlayerInterface(context, settings, bindings, hud, desk);
        context.answer(Topics.RENDER_OVERLAY, overlay -> {
            if (playerInterface != null) {
                playerInterface.draw(overlay.canvas);
            } else if (hudShown) {
                hud.draw(overlay.canvas, false, 0);
            }
        });
    }

    @Override
    public void input(Time time) {
        if (playerInterface != null) {
            playerInterface.input(time.dt());
        }
    }

    @Override
    public void lateUpdate(Time time) {
        if (playerInterface != null) {
            playerInterface.update(time.dt());
        }
    }

    @Override
    public void stop() {
        settings.save();
        if (playerInterface != null) {
            playerInterface.close();
        }
    }
}
