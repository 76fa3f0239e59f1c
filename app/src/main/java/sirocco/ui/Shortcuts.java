package sirocco.ui;

import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import sirocco.core.bus.EventBus;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Key;
import sirocco.core.window.Stroke;
import sirocco.ui.hud.Hud;
import sirocco.ui.input.Bindings;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.Settings;

/** The keys that work on every screen: the graphs, the bot overlay, full screen and screenshots. */
final class Shortcuts {
    private static final DateTimeFormatter STAMP = DateTimeFormatter.ofPattern("yyyy-MM-dd_HH-mm-ss-SSS", Locale.ROOT);

    private final EventBus bus;

    private final Settings settings;
    private final Bindings bindings;
    private final Hud hud;
    private final Path screenshots;

    boolean frameTimes;
    boolean netGraph;

    Shortcuts(EventBus bus, Settings settings, Bindings bindings, Hud hud, Path screenshots) {
        this.bus = bus;

        this.settings = settings;
        this.bindings = bindings;
        this.hud = hud;
        this.screenshots = screenshots;
    }

    /** Returns whether the stroke of this key is one of these. */
    boolean take(Key key, Stroke stroke) {
        return takeFullScreen(key, stroke) || take(key);
    }

    boolean take(Key key) {
        if (bindings.binds(key, Action.FRAME_TIMES)) {
            frameTimes = !frameTimes;
        } else if (bindings.binds(key, Action.NET_GRAPH)) {
            netGraph = !netGraph;
        } else if (bindings.binds(key, Action.BOT_DEBUG)) {
            hud.toggleBotOverlay();
        } else if (bindings.binds(key, Action.SCREENSHOT)) {
            String name = "sirocco_" + STAMP.format(LocalDateTime.now(ZoneId.systemDefault())) + ".png";
            bus.emit(Topics.WINDOW_SCREENSHOT, screenshots.resolve(name));
        } else if (bindings.binds(key, Action.FULL_SCREEN)) {
            settings.toggleFullScreen();
        } else {
            return false;
        }
        return true;
    }

    boolean takeFullScreen(Key key, Stroke stroke) {
        boolean taken = stroke.fullScreen || bindings.binds(key, Action.FULL_SCREEN);
        if (taken) {
            settings.toggleFullScreen();
        }
        return taken;
    }
}
