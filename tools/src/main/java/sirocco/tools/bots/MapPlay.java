package sirocco.tools.bots;

import static sirocco.tools.bots.BotFindings.percent;
import static sirocco.tools.bots.BotFindings.sum;

import java.util.ArrayList;
import java.util.List;
import sirocco.ai.BotOptions;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.data.DataFiles;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;

/**
 * How a map plays, told by team deathmatches between equal sides of normal bots. Shares are in per cent.
 *
 * @param firstContactSeconds the median over all lives, or zero if nobody met
 */
public record MapPlay(
        int bots,
        int matches,
        int kills,
        double stuckPercent,
        double firstSideKillPercent,
        double spawnDeathPercent,
        double firstContactSeconds,
        long ticksOutsideMap) {
    private static final int MATCH_TICKS = 180 * Config.TICK_RATE;

    /** With so many kills, chance alone moves an even side's share by about 3 per cent. */
    private static final int ENOUGH_KILLS = 300;

    private static final int MOST_MATCHES = 10;

    /** Plays seeds from 1 on until there are enough kills to judge by. */
    public static MapPlay of(NamedLevel map, int bots) {
        Simulations simulations = new Simulations();
        BotOptions normal = new BotOptions(Difficulty.NORMAL, Difficulty.NORMAL);
        List<Trial> trials = new ArrayList<>();
        while (trials.size() < MOST_MATCHES && sum(trials, MapPlay::killsIn) < ENOUGH_KILLS) {
            MatchSetup setup = new MatchSetup(
                    trials.size() + 1L, MatchRules.unlimited(Mode.TDM), DataFiles.builtIn(), map.name(), map.level());
            trials.add(Trial.play(simulations, setup, normal, bots, MATCH_TICKS));
        }
        List<Integer> waits = trials.stream()
                .flatMap(trial -> trial.firstContacts.waits.stream())
                .sorted()
                .toList();
        long kills = sum(trials, MapPlay::killsIn);
        return new MapPlay(
                bots,
                trials.size(),
                (int) kills,
                percent(
                        sum(trials, trial -> trial.progress.stuckTicks),
                        sum(trials, trial -> trial.progress.aliveTicks)),
                percent(sum(trials, trial -> trial.kills[0]), kills),
                percent(sum(trials, trial -> trial.spawnDeaths), sum(trials, trial -> trial.deaths)),
                waits.isEmpty() ? 0 : (double) waits.get(waits.size() / 2) / Config.TICK_RATE,
                sum(trials, trial -> trial.progress.ticksOutside));
    }

    private static long killsIn(Trial trial) {
        return (long) trial.kills[0] + trial.kills[1];
    }
}
