package sirocco.tools.map;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.config.Preset;
import sirocco.core.level.NamedLevel;
import sirocco.render.street.check.DressingCheck;
import sirocco.render.street.check.Flaw;
import sirocco.tools.bots.MapPlay;
import sirocco.world.check.CheckResult;
import sirocco.world.check.MapCheck;

/**
 * Every check of one map, each with its figure.
 *
 * @param play what the bots' matches came to, unless none were played
 */
public record MapReport(
        String map,
        boolean passed,
        int walkableSquareMetres,
        @Nullable MapPlay play,
        List<Row> checks) {
    /** Each bot has about as much ground as one of twenty has in the market. */
    private static final int SQUARE_METRES_A_BOT = 320;

    private static final int FEWEST_BOTS = 4;
    private static final int FAULTS_PRINTED = 8;

    /** @param kind {@code geometry}, {@code bots} or {@code dressing} */
    public record Row(String kind, String name, String reached, String bar, boolean passed, List<String> faults) {}

    /**
     * @param bots how many play; none with zero, and with null as many as suit the map's size
     * @param dressing the preset whose dressing is checked too, if any
     */
    public static MapReport of(NamedLevel map, @Nullable Integer bots, @Nullable Preset dressing) {
        MapCheck geometry = new MapCheck(map.level());
        List<Row> rows =
                new ArrayList<>(geometry.all().stream().map(MapReport::row).toList());
        int players = bots == null ? botsFor(geometry.walkableArea()) : bots;
        MapPlay play = players == 0 ? null : MapPlay.of(map, players);
        if (play != null) {
            rows.addAll(rows(play));
        }
        if (dressing != null) {
            rows.addAll(rows(DressingCheck.of(map.level(), dressing)));
        }
        return new MapReport(map.name(), rows.stream().allMatch(Row::passed), geometry.walkableArea(), play, rows);
    }

    String text() {
        String played = play == null
                ? ""
                : text("; %d bots made %d kills in %d matches", play.bots(), play.kills(), play.matches());
        return text("%s: %d square metres to walk on%s%n", map, walkableSquareMetres, played)
                + checks.stream().map(MapReport::lines).collect(Collectors.joining());
    }

    private static int botsFor(int area) {
        int pairs = (area + SQUARE_METRES_A_BOT) / (2 * SQUARE_METRES_A_BOT);
        return Math.max(FEWEST_BOTS, Math.min(Config.MAX_PLAYERS, 2 * pairs));
    }

    private static Row row(CheckResult finding) {
        List<String> faults = finding.faults().stream()
                .map(fault -> fault.what() + ", at " + fault.at()
                        + (fault.other().equals(fault.at()) ? "" : " and " + fault.other()))
                .toList();
        return new Row("geometry", finding.name(), finding.reached(), finding.bar(), finding.passed(), faults);
    }

    private static List<Row> rows(MapPlay play) {
        double share = play.firstSideKillPercent();
        double contact = play.firstContactSeconds();
        return List.of(
                played("time stuck", text("%.2f %%", play.stuckPercent()), "under 0.5 %", play.stuckPercent() < 0.5),
                played("first side's kills", text("%.1f %%", share), "40 to 60 %", share >= 40 && share <= 60),
                played(
                        "deaths within 3 s of spawning",
                        text("%.2f %%", play.spawnDeathPercent()),
                        "under 3 %",
                        play.spawnDeathPercent() < 3),
                played("median first contact", text("%.1f s", contact), "5 to 12 s", contact >= 5 && contact <= 12),
                played("bots outside the map", play.ticksOutsideMap() + " ticks", "none", play.ticksOutsideMap() == 0));
    }

    private static Row played(String name, String reached, String bar, boolean passed) {
        return new Row("bots", name, reached, bar, passed, List.of());
    }

    private static List<Row> rows(DressingCheck dressing) {
        List<Row> rows = new ArrayList<>();
        for (Flaw.Kind kind : Flaw.Kind.values()) {
            List<String> flaws =
                    dressing.flaws(kind).stream().map(Flaw::toString).toList();
            String name = kind.name().toLowerCase(Locale.ROOT).replace('_', ' ');
            rows.add(new Row("dressing", name, String.valueOf(flaws.size()), "none", flaws.isEmpty(), flaws));
        }
        return rows;
    }

    private static String lines(Row row) {
        int untold = row.faults.size() - FAULTS_PRINTED;
        return text("  %-32s %-20s %-20s %s%n", row.name, row.reached, row.bar, row.passed ? "ok" : "FAILED")
                + row.faults.stream()
                        .limit(FAULTS_PRINTED)
                        .map(fault -> text("      %s%n", fault))
                        .collect(Collectors.joining())
                + (untold > 0 ? text("      and %d more, which --json lists%n", untold) : "");
    }

    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
