package sirocco.ui.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import sirocco.core.window.Key;
import sirocco.ui.settings.Action;
import sirocco.ui.settings.SettingCatalogue;
import sirocco.ui.settings.Settings;

/** Fits the actions that a settings file does not know yet around the keys that the player has saved. Those always win. */
public final class NewActions {
    /** Release 0.1.0 had these. A file that leaves one out means its default, whatever else has that key. */
    private static final Set<String> FIRST_ACTIONS = Set.of(("FORWARD BACK LEFT RIGHT SPRINT CROUCH JUMP LEAN_LEFT"
                    + " LEAN_RIGHT FIRE AIM RELOAD MELEE PRIMARY SECONDARY SWAP GRENADE SMOKE FIRST_SKILL SECOND_SKILL"
                    + " SCOREBOARD CHAT TEAM_CHAT LOADOUT HELP FRAME_TIMES NET_GRAPH BOT_DEBUG FULL_SCREEN SCREENSHOT")
            .split(" "));

    private NewActions() {}

    /** Takes from each new action the defaults that are in use, and returns a notice for each action that lost one. */
    public static List<String> fitIn(Settings settings, Bindings bindings) {
        List<String> notices = new ArrayList<>();
        for (Action action : Action.ALL) {
            if (FIRST_ACTIONS.contains(action.name()) || settings.isChosen(SettingCatalogue.keys(action))) {
                continue;
            }
            List<Key> free = new ArrayList<>();
            List<String> reasons = new ArrayList<>();
            for (Key key : bindings.keys(action)) {
                rivalFor(key, action, bindings)
                        .ifPresentOrElse(
                                rival ->
                                        reasons.add(bindings.name(key) + ", which you use for \"" + rival.label + "\""),
                                () -> free.add(key));
            }
            if (!reasons.isEmpty()) {
                settings.replaceDefault(SettingCatalogue.keys(action), List.copyOf(free));
                notices.add("The new action \"" + action.label + "\" is not on " + String.join(", or on ", reasons)
                        + ". Give it a key under Settings > Keys.");
            }
        }
        return notices;
    }

    private static Optional<Action> rivalFor(Key key, Action action, Bindings bindings) {
        return Action.ALL.stream()
                .filter(other -> other != action)
                .filter(other -> bindings.keys(other).stream().anyMatch(used -> clashes(key, used, other)))
                .findFirst();
    }

    /** A long press would also go off whenever the player holds that button for something that they moved there. */
    private static boolean clashes(Key key, Key used, Action user) {
        boolean moved = !SettingCatalogue.keys(user).fallback().contains(used);
        return used == key || (used.longPress() == key && user.isImmediate() && moved);
    }
}
