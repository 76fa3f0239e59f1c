package sirocco.app.cli;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.form.ChoiceForm;
import sirocco.core.session.WeaponUse;
import sirocco.net.match.Summary;

/** A match's summary as scripts and people read it. The components' names are the JSON fields. */
public record SummaryReport(
        long seed,
        String mode,
        String map,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> difficulty,
        int ticks,
        String hash,
        @Nullable String replay,
        @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable Integer winner,
        List<Team> teams,
        int rounds,
        Breakages fixtures,
        List<Line> players,
        @Nullable Link net) {

    public record Team(int score) {}

    public record Breakages(int broken, int opened) {}

    public record Line(
            String name,
            int team,
            boolean bot,
            int points,
            int kills,
            int deaths,
            int shots,
            int hits,
            int damage,
            double distanceM,
            SortedMap<Integer, Integer> casts,
            SortedMap<Integer, WeaponUse> weapons) {}

    public record Link(int pingMs, int desyncs, int corrections, int reconnects, int migrations) {}

    /** It names the replay only if the file is there: a full disk leaves none, and the cap may have removed it. */
    public static SummaryReport of(Summary summary) {
        Path replay = summary.replay();
        Summary.Net net = summary.net();
        return new SummaryReport(
                summary.seed(),
                summary.mode().id(),
                summary.map(),
                summary.difficulties().stream().map(ChoiceForm::nameOf).toList(),
                summary.ticks(),
                HexFormat.of().toHexDigits(summary.hash()),
                replay == null || !Files.exists(replay)
                        ? null
                        : replay.toAbsolutePath().toString(),
                summary.result().winner(),
                summary.result().teamScores().stream().map(Team::new).toList(),
                summary.result().rounds(),
                new Breakages(summary.fixtures().broken(), summary.fixtures().opened()),
                summary.players().stream().map(SummaryReport::line).toList(),
                net == null
                        ? null
                        : new Link(
                                net.pingMillis(),
                                net.desyncs(),
                                net.corrections(),
                                net.reconnects(),
                                net.migrations()));
    }

    public String text() {
        StringBuilder text = new StringBuilder(String.format(
                Locale.ROOT,
                "%s, seed %d, %d ticks (%.1f s), hash %s, map %s%n%-24s %4s %6s %5s %6s %5s %5s %6s %8s%n",
                mode,
                seed,
                ticks,
                (double) ticks / Config.TICK_RATE,
                hash,
                map,
                "name",
                "team",
                "points",
                "kills",
                "deaths",
                "shots",
                "hits",
                "damage",
                "metres"));
        players.stream()
                .sorted(Comparator.comparingInt(Line::points).reversed())
                .forEach(line -> text.append(String.format(
                        Locale.ROOT,
                        "%-24s %4d %6d %5d %6d %5d %5d %6d %8.1f%n",
                        shown(line),
                        line.team,
                        line.points,
                        line.kills,
                        line.deaths,
                        line.shots,
                        line.hits,
                        line.damage,
                        line.distanceM)));
        if (rounds > 1) {
            text.append(String.format(Locale.ROOT, "rounds or waves finished: %d%n", rounds));
        }
        if (winner != null) {
            text.append(String.format(
                    Locale.ROOT, "winner: %s%n", teams.isEmpty() ? shown(players.get(winner)) : "team " + winner));
        }
        if (net != null) {
            text.append(String.format(
                    Locale.ROOT,
                    "ping %d ms, %d corrections, %d desyncs, %d reconnects, %d migrations%n",
                    net.pingMs,
                    net.corrections,
                    net.desyncs,
                    net.reconnects,
                    net.migrations));
        }
        return replay == null ? text.toString() : text + "replay: " + replay;
    }

    private static String shown(Line player) {
        return player.name.replaceAll("[\\p{Cc}\\p{Cf}]", "?");
    }

    private static Line line(Summary.Player player) {
        return new Line(
                player.name(),
                player.team(),
                player.bot(),
                player.points(),
                player.kills(),
                player.deaths(),
                player.shots(),
                player.hits(),
                player.damage(),
                Math.round(player.distanceMetres() * 10) / 10.0,
                player.casts(),
                player.weapons());
    }
}
