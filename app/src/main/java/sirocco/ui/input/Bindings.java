package sirocco.ui.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import sirocco.core.window.Devices;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** Which keys do what, and what to call them on the player's keyboard. */
public final class Bindings {
    /** A key of the keyboard or the mouse, a button of the gamepad, or a long press of one. */
    public enum Kind {
        KEY,
        BUTTON,
        LONG_PRESS;

        public static Kind of(Key key) {
            return key.isLongPress() ? LONG_PRESS : key.onGamepad() ? BUTTON : KEY;
        }
    }

    private final Settings settings;
    private final String[] names = new String[Key.ALL.size()];
    private boolean gamepad;

    public Bindings(Settings settings) {
        this.settings = settings;
        relabel(Map.of());
    }

    /** Names each key by what the player's layout has printed on it. */
    public void relabel(Map<Key, String> keyCaps) {
        Key.ALL.forEach(key -> names[key.ordinal()] = KeyNames.of(key, keyCaps.get(key)));
    }

    /** Hints name the gamepad's buttons from its first press until the keyboard's or the mouse's next. */
    public void noteUse(Key key) {
        gamepad = key.onGamepad();
    }

    public boolean onGamepad() {
        return gamepad;
    }

    public List<Key> keys(Action action) {
        return settings.get(SettingCatalogue.keys(action));
    }

    public boolean binds(Key key, Action action) {
        return keys(action).contains(key);
    }

    /** The first action that a key is bound to. */
    public @Nullable Action action(Key key) {
        for (int i = 0; i < Action.ALL.size(); i++) {
            if (binds(key, Action.ALL.get(i))) {
                return Action.ALL.get(i);
            }
        }
        return null;
    }

    public boolean held(Action action, Devices devices) {
        return held(action, devices, key -> false);
    }

    /** The same, without the keys that are busy with something else. */
    public boolean held(Action action, Devices devices, Predicate<Key> busy) {
        List<Key> keys = keys(action);
        for (int i = 0; i < keys.size(); i++) {
            // Use may begin as a long press, and then lasts until that button comes up.
            if (devices.held(action == Action.USE ? keys.get(i).button() : keys.get(i)) && !busy.test(keys.get(i))) {
                return true;
            }
        }
        return false;
    }

    public String name(Key key) {
        return names[key.ordinal()];
    }

    /** The key that a hint should name for an action. */
    public String hint(Action action) {
        Key tap = key(action, gamepad ? Kind.BUTTON : Kind.KEY, 0);
        Key key = tap == null && gamepad ? key(action, Kind.LONG_PRESS, 0) : tap;
        List<Key> keys = keys(action);
        return key != null ? name(key) : keys.isEmpty() ? "—" : name(keys.get(0));
    }

    /** The action's first or a later key of one kind. */
    public @Nullable Key key(Action action, Kind kind, int index) {
        List<Key> keys = keys(action);
        int passed = 0;
        for (int i = 0; i < keys.size(); i++) {
            if (Kind.of(keys.get(i)) == kind && passed++ == index) {
                return keys.get(i);
            }
        }
        return null;
    }

    /** Puts a key, or none, in place of one of an action's. Returns the other action that had the key and lost it. */
    public @Nullable Action rebind(Action action, @Nullable Key old, @Nullable Key key) {
        List<Key> keys = new ArrayList<>(keys(action));
        int place = old == null ? keys.size() : keys.indexOf(old);
        if (key != null) {
            keys.add(place, key);
        }
        if (old != null) {
            keys.remove(keys.lastIndexOf(old));
        }
        settings.set(SettingCatalogue.keys(action), keys.stream().distinct().toList());
        Action loser = null;
        for (Action other : Action.ALL) {
            if (key != null && other != action && binds(key, other)) {
                settings.set(
                        SettingCatalogue.keys(other),
                        keys(other).stream().filter(kept -> kept != key).toList());
                loser = other;
            }
        }
        return loser;
    }
}
