package sirocco.tools.bots;

import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;

/**
 * What the matches of a mode of waves showed.
 *
 * @param waves how many were finished, by seed
 * @param standing the matches in which the defenders had not fallen after an hour
 * @param felled the defenders that each kind of enemy put down or killed
 */
record WaveFindings(
        String mode,
        List<Integer> waves,
        int standing,
        int longestMatchSeconds,
        int longestWaveSeconds,
        int downs,
        int revives,
        int purchases,
        double stuckPercent,
        long ticksOutsideMap,
        SortedMap<String, Integer> felled) {

    private static final int LEAST_WAVES = 3;
    private static final int LONGEST_WAVE_SECONDS = 300;

    /** Plays a match for each seed from 1 on. */
    static WaveFindings of(Simulations simulations, IntFunction<MatchSetup> setupOfSeed, int seeds) {
        List<WaveTrial> trials = IntStream.rangeClosed(1, seeds)
                .mapToObj(seed -> WaveTrial.play(simulations, setupOfSeed.apply(seed)))
                .toList();
        SortedMap<String, Integer> felled = new TreeMap<>();
        trials.forEach(trial -> trial.felled.forEach((kind, count) -> felled.merge(kind, count, Integer::sum)));
        return new WaveFindings(
                setupOfSeed.apply(1).mode().id(),
                trials.stream().map(trial -> trial.waves).toList(),
                (int) trials.stream().filter(trial -> !trial.fell).count(),
                trials.stream().mapToInt(trial -> trial.ticks).max().orElse(0) / Config.TICK_RATE,
                trials.stream().mapToInt(trial -> trial.longestWave).max().orElse(0) / Config.TICK_RATE,
                trials.stream().mapToInt(trial -> trial.downs).sum(),
                trials.stream().mapToInt(trial -> trial.revives).sum(),
                trials.stream().mapToInt(trial -> trial.purchases).sum(),
                BotFindings.percent(
                        BotFindings.sum(trials, trial -> trial.progress.stuckTicks),
                        BotFindings.sum(trials, trial -> trial.progress.aliveTicks)),
                BotFindings.sum(trials, trial -> trial.progress.ticksOutside),
                felled);
    }

    List<Check> checks() {
        int fewest = Collections.min(waves);
        int seeds = waves.size();
        return List.of(
                new Check(
                        mode,
                        "time stuck",
                        String.format(Locale.ROOT, "%.2f %%", stuckPercent),
                        "under 0.5 %",
                        stuckPercent < 0.5),
                new Check(mode, "outside the map", ticksOutsideMap + " ticks", "none", ticksOutsideMap == 0),
                new Check(
                        mode, "fewest waves", String.valueOf(fewest), LEAST_WAVES + " or more", fewest >= LEAST_WAVES),
                new Check(mode, "fall within an hour", (seeds - standing) + " of " + seeds, "all", standing == 0),
                new Check(
                        mode,
                        "longest wave",
                        longestWaveSeconds + " s",
                        LONGEST_WAVE_SECONDS + " s at most",
                        longestWaveSeconds <= LONGEST_WAVE_SECONDS),
                new Check(mode, "revives", revives + " of " + downs, "some", revives > 0),
                new Check(mode, "purchases", String.valueOf(purchases), "some", purchases > 0));
    }

    String text() {
        return String.format(
                Locale.ROOT,
                "%s, %d seeds%n%s  waves finished: %s%n  longest match: %d s%n  defenders felled: %s%n",
                mode,
                waves.size(),
                checks().stream().map(Check::line).collect(Collectors.joining()),
                waves.stream().map(String::valueOf).collect(Collectors.joining(" ")),
                longestMatchSeconds,
                felled.entrySet().stream()
                        .map(kind -> kind.getKey() + " " + kind.getValue())
                        .collect(Collectors.joining(", ")));
    }
}
