package sirocco.ui;

import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.config.Graphics;
import sirocco.core.session.ChatLine;
import sirocco.core.session.Request;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;
import sirocco.core.window.WindowOptions;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/**
 * Tells the other subsystems of changed settings at once, and saves them when the player has stopped changing them. A new
 * preset waits for that too: it rebuilds the street, which should not happen for each one that is stepped past.
 */
final class SettingsRelay {
    private static final float QUIET_SECONDS = 1;

    private final Settings settings;
    private final EventBus bus;
    private Graphics graphics;
    private WindowOptions window;
    private @Nullable Volumes volumes;
    private Request.@Nullable Volunteer volunteer;
    private int revision = -1;
    private float untilSave;

    SettingsRelay(Settings settings, EventBus bus) {
        this.settings = settings;
        this.bus = bus;
        graphics = settings.graphics();
        window = settings.window();
    }

    void update(float dt) {
        if (revision != settings.revision()) {
            revision = settings.revision();
            untilSave = QUIET_SECONDS;
            if (settings.get(SettingCatalogue.PRESET) == graphics.preset()) {
                graphics = relay(Topics.SETTINGS_GRAPHICS, graphics, settings.graphics());
            }
            window = relay(Topics.SETTINGS_WINDOW, window, settings.window());
            volumes = relay(Topics.SETTINGS_VOLUMES, volumes, settings.volumes());
            volunteer = relay(
                    Topics.SETTINGS_TAKE_OVER,
                    volunteer,
                    new Request.Volunteer(settings.get(SettingCatalogue.TAKE_OVER)));
        } else if (untilSave > 0) {
            untilSave -= dt;
            if (untilSave <= 0) {
                settings.save();
                graphics = relay(Topics.SETTINGS_GRAPHICS, graphics, settings.graphics());
            }
        }
        for (String warning = settings.nextWarning(); warning != null; warning = settings.nextWarning()) {
            bus.emit(Topics.SESSION_CHAT, ChatLine.warning(warning));
        }
    }

    private <T> T relay(Topic<T> topic, @Nullable T old, T now) {
        if (!now.equals(old)) {
            bus.emit(topic, now);
        }
        return now;
    }
}
