package sirocco.ai.tactics;

import java.util.Arrays;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.ground.Lattice;
import sirocco.core.match.Difficulty;

/**
 * Chooses a bot's tactic. A tactic's score is its appeal times its weight, which is the difficulty's with a twist of
 * this bot's own. The one under way gets a bonus so that the bot does not dither, and one that ends rests for a while.
 */
public final class TacticChooser {
    /** Thoughts between two choices, unless something happens that cannot wait. */
    private static final int THOUGHTS_A_CHOICE = 3;

    private final Bot bot;
    private final Squads squads;
    private final Tactic[] tactics;
    private final int[] weights;
    private final int[] rests;
    private final int[] restingUntil;
    private final int commitment;

    private int current = -1;
    private int thoughts;
    private boolean hadEnemyInSight;

    public TacticChooser(Bot bot, Squads squads, Tactic[] tactics, BotNumbers numbers, Difficulty difficulty) {
        this.bot = bot;
        this.squads = squads;
        this.tactics = tactics;
        int temperament = numbers.temperament();
        weights = Arrays.stream(tactics)
                .mapToInt(tactic -> numbers.of(tactic.kind).weight(difficulty)
                        * (100 + bot.random.nextInt(-temperament, temperament)))
                .toArray();
        rests = Arrays.stream(tactics)
                .mapToInt(tactic -> numbers.of(tactic.kind).restTicks())
                .toArray();
        restingUntil = new int[tactics.length];
        commitment = numbers.commitment();
    }

    /** The name of the tactic under way, or nothing. */
    public String choice() {
        return current < 0 ? "" : tactics[current].name();
    }

    public void beginLife() {
        current = -1;
        Arrays.fill(restingUntil, 0);
    }

    public void think() {
        bot.orders.clear();
        if (bot.walker.here() == Lattice.NONE) {
            return;
        }
        squads.noteVisit(bot);
        boolean enemyInSight = bot.memory.enemiesInSight() > 0;
        if (current < 0 || enemyInSight != hadEnemyInSight || ++thoughts % THOUGHTS_A_CHOICE == 0) {
            choose();
        }
        hadEnemyInSight = enemyInSight;
        if (current >= 0 && !tactics[current].act()) {
            rest(current);
            current = -1;
        }
    }

    private void choose() {
        for (int best = best(); best != current; best = best()) {
            if (best >= 0) {
                tactics[best].begunAt = bot.world.now();
            }
            if (best >= 0 && !tactics[best].begin()) {
                rest(best);
                continue;
            }
            if (current >= 0) {
                rest(current);
            }
            current = best;
            return;
        }
    }

    private int best() {
        int best = -1;
        int highest = 0;
        for (int i = 0; i < tactics.length; i++) {
            if (bot.world.now() >= restingUntil[i]) {
                int score = tactics[i].appeal(i == current) * weights[i] * (i == current ? commitment : 100);
                if (score > highest) {
                    highest = score;
                    best = i;
                }
            }
        }
        return best;
    }

    private void rest(int tactic) {
        restingUntil[tactic] = bot.world.now() + 1 + rests[tactic];
    }
}
