package sirocco.tools.bots;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.ModeType;
import sirocco.core.match.Mode;

/**
 * What the matches of one mode showed. Being stuck and leaving the map are counted over all of them, the wins over
 * those between difficulties, and the rest over those between equal sides. Shares are in per cent.
 *
 * @param casts empty in a mode without skills
 * @param objectives null in a mode with neither a bomb nor flags
 * @param tactics the share of the bots' time that went to each
 */
record BotFindings(
        String mode,
        int seeds,
        double stuckPercent,
        double longestStuckSeconds,
        double longestStaySeconds,
        long ticksOutsideMap,
        int hardBeatsNormal,
        int normalBeatsEasy,
        double firstSideKillPercent,
        double leastFirstSideKillPercent,
        double mostFirstSideKillPercent,
        double spawnDeathPercent,
        double visitedPercent,
        double visitedPercentPerMatch,
        int deaths,
        int grenadeKills,
        int blowKills,
        SortedMap<String, Integer> weaponKills,
        SortedMap<String, Integer> casts,
        SortedMap<String, Double> tactics,
        @Nullable ObjectiveFindings objectives) {

    /** The three matches of one seed. The better side is the first on odd seeds and the second on even ones. */
    record Round(int seed, Trial equal, Trial hardAndNormal, Trial normalAndEasy) {
        boolean betterSideWon(Trial trial) {
            return seed % 2 == 1 ? trial.lead > 0 : trial.lead < 0;
        }
    }

    static BotFindings of(Mode mode, List<Round> rounds) {
        List<Trial> equal = rounds.stream().map(Round::equal).toList();
        List<StuckDetector> all = rounds.stream()
                .flatMap(round -> Stream.of(round.equal(), round.hardAndNormal(), round.normalAndEasy()))
                .map(trial -> trial.progress)
                .toList();
        DoubleSummaryStatistics shares = equal.stream()
                .mapToDouble(trial -> percent(trial.kills[0], trial.kills[0] + trial.kills[1]))
                .summaryStatistics();
        Footprints together = new Footprints(equal.get(0).footprints.lattice);
        equal.forEach(trial -> together.add(trial.footprints));
        ObjectiveTally objectives = new ObjectiveTally();
        equal.forEach(trial -> objectives.add(trial.objectives));
        ModeType entry = equal.get(0).setup.mode();
        return new BotFindings(
                mode.id(),
                rounds.size(),
                percent(sum(all, each -> each.stuckTicks), sum(all, each -> each.aliveTicks)),
                longest(all, each -> each.longestStuck),
                longest(all, each -> each.longestStay),
                sum(all, each -> each.ticksOutside),
                (int) sum(rounds, round -> round.betterSideWon(round.hardAndNormal()) ? 1 : 0),
                (int) sum(rounds, round -> round.betterSideWon(round.normalAndEasy()) ? 1 : 0),
                percent(sum(equal, trial -> trial.kills[0]), sum(equal, trial -> trial.kills[0] + trial.kills[1])),
                shares.getMin(),
                shares.getMax(),
                percent(sum(equal, trial -> trial.spawnDeaths), sum(equal, trial -> trial.deaths)),
                rounded(together.visited()),
                rounded(equal.stream()
                        .mapToDouble(trial -> trial.footprints.visited())
                        .average()
                        .orElse(0)),
                (int) sum(equal, trial -> trial.deaths),
                (int) sum(equal, trial -> trial.grenadeKills),
                (int) sum(equal, trial -> trial.blowKills),
                merged(equal, trial -> trial.weaponKills),
                merged(equal, trial -> trial.casts),
                shares(merged(equal, trial -> trial.choices)),
                entry.bomb().isPresent() || entry.flags().isPresent() ? ObjectiveFindings.of(entry, objectives) : null);
    }

    static <T> long sum(List<T> items, ToLongFunction<T> count) {
        return items.stream().mapToLong(count).sum();
    }

    private static double longest(List<StuckDetector> all, ToIntFunction<StuckDetector> ticks) {
        return rounded((double) all.stream().mapToInt(ticks).max().orElse(0) / Config.TICK_RATE);
    }

    private static SortedMap<String, Integer> merged(List<Trial> trials, Function<Trial, Map<String, Integer>> counts) {
        SortedMap<String, Integer> total = new TreeMap<>();
        trials.forEach(trial -> counts.apply(trial).forEach((name, count) -> total.merge(name, count, Integer::sum)));
        return total;
    }

    private static SortedMap<String, Double> shares(Map<String, Integer> counts) {
        long total = counts.values().stream().mapToLong(Integer::longValue).sum();
        SortedMap<String, Double> shares = new TreeMap<>();
        counts.forEach((name, count) -> shares.put(name, percent(count, total)));
        return shares;
    }

    static double percent(long part, long whole) {
        return rounded(100.0 * part / Math.max(1, whole));
    }

    private static double rounded(double value) {
        return Math.round(value * 1000) / 1000.0;
    }
}
