package sirocco.net.replay;

import java.util.Locale;
import sirocco.core.config.Config;

/**
 * Where a replay stops being good.
 *
 * @param tick the last tick that plays
 * @param message what is wrong, with the tick, for the player
 */
public record Fault(int tick, String message) {
    static Fault after(int tick, String what) {
        int seconds = tick / Config.TICK_RATE;
        return new Fault(
                tick,
                String.format(
                        Locale.ROOT,
                        "The replay is damaged after tick %d (%d:%02d): %s. It plays up to there.",
                        tick,
                        seconds / 60,
                        seconds % 60,
                        what));
    }
}
