package sirocco.core.state;

import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;

/** Where a match of waves stands, as the rules, the HUD and the bots all read it. */
public final class WaveStatus {
    private WaveStatus() {}

    /** Whether no wave is being fought: the last is finished, or the first has not come. */
    public static boolean inBreak(MatchState state) {
        return state.match.get(MatchField.WAVE) == state.match.get(MatchField.ROUNDS);
    }

    public static int enemiesInPlay(MatchState state) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            count += state.player(slot).enemy() && state.player(slot).alive() ? 1 : 0;
        }
        return count;
    }

    /** Those in play, and those still to come. */
    public static int enemiesLeft(MatchState state) {
        return enemiesInPlay(state) + state.match.get(MatchField.ENEMIES_TO_COME);
    }

    /** The defenders who are alive and not down. */
    public static int standing(MatchState state) {
        int count = 0;
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            count += !state.player(slot).enemy() && state.player(slot).standing() ? 1 : 0;
        }
        return count;
    }

    /** The shop's row, or null in a match without one. */
    public static @Nullable Row<ObjectiveField> shop(MatchState state) {
        int index = state.objectiveOfKind(ObjectiveField.SHOP);
        return index == ObjectiveField.NO_ROW ? null : state.objectives.get(index);
    }

    /** How long the break lasts yet; zero in a wave, and before the first break's clock has started. */
    public static int ticksToWave(MatchState state) {
        Row<ObjectiveField> shop = shop(state);
        return shop == null ? 0 : Math.max(0, shop.get(ObjectiveField.TIMER) - state.tick());
    }
}
