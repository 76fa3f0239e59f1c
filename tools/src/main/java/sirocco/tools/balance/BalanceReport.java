package sirocco.tools.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import sirocco.core.content.Weapon;

/**
 * What {@code balance} found. The components' names are the JSON fields.
 *
 * @param ranges in metres. Each list of per cents has one for each
 */
record BalanceReport(
        boolean passed,
        List<Integer> ranges,
        int duels,
        int matches,
        List<Gun> guns,
        List<Verdict> checks,
        String chart) {
    /** A gun's share of the kills may be this many times that of an even split. */
    private static final int MOST_SHARES = 2;

    /**
     * @param wonPercent against the primaries other than itself
     * @param against the same against each other gun, by its id
     * @param killPercent of all the kills by guns in the mixed matches
     */
    record Gun(
            int id,
            String name,
            String slot,
            List<Double> wonPercent,
            SortedMap<Integer, List<Double>> against,
            int kills,
            double killPercent) {}

    /** One rule, and the guns that break it. */
    record Verdict(String name, boolean passed, List<String> offenders) {
        Verdict(String name, List<String> offenders) {
            this(name, offenders.isEmpty(), offenders);
        }
    }

    static BalanceReport of(DuelTable table, int duels, Map<Integer, Integer> kills, int matches, String chart) {
        int total = kills.values().stream().mapToInt(Integer::intValue).sum();
        List<Gun> guns = table.guns.stream()
                .map(gun -> line(table, gun, kills.getOrDefault(gun.id(), 0), total))
                .toList();
        List<Verdict> checks = new ArrayList<>();
        checks.add(new Verdict("no primary beats all others at every range", table.unbeaten()));
        checks.add(new Verdict("none but a launcher loses to one other at every range", table.outclassed()));
        if (matches > 0) {
            checks.add(new Verdict(
                    "no gun takes over twice its share of the kills",
                    guns.stream()
                            .filter(gun -> gun.kills * guns.size() > MOST_SHARES * total)
                            .map(Gun::name)
                            .toList()));
        }
        return new BalanceReport(
                checks.stream().allMatch(Verdict::passed), DuelTable.METRES, duels, matches, guns, checks, chart);
    }

    double killPercentLimit() {
        return 100.0 * MOST_SHARES / guns.size();
    }

    String text() {
        List<String> lines = new ArrayList<>();
        for (int range = 0; range < ranges.size(); range++) {
            lines.addAll(pairs(range));
            lines.add("");
        }
        lines.add(row("won against primaries, %", ranges.stream().map(metres -> metres + " m")) + "  kills, %");
        for (Gun gun : guns) {
            String share = matches == 0 ? "" : String.format(Locale.ROOT, "%10.1f", gun.killPercent);
            lines.add(row(label(gun), gun.wonPercent.stream().map(Math::round)) + share);
        }
        lines.add("");
        checks.forEach(check ->
                lines.add(check.name + ": " + (check.passed ? "ok" : "FAILED: " + String.join(", ", check.offenders))));
        lines.add("chart: " + chart);
        return String.join(System.lineSeparator(), lines);
    }

    private List<String> pairs(int range) {
        List<String> lines = new ArrayList<>();
        lines.add(row(
                "won at " + ranges.get(range) + " m, % of the duels",
                guns.stream().map(Gun::id)));
        for (Gun gun : guns) {
            lines.add(row(
                    label(gun),
                    guns.stream()
                            .map(other -> gun.against.get(other.id))
                            .map(won -> won == null ? "-" : String.valueOf(Math.round(won.get(range))))));
        }
        return lines;
    }

    private static String label(Gun gun) {
        return gun.id + " " + gun.name;
    }

    private static String row(String label, Stream<?> cells) {
        return String.format(Locale.ROOT, "%-37s", label)
                + cells.map(cell -> String.format(Locale.ROOT, " %5s", cell)).collect(Collectors.joining());
    }

    private static Gun line(DuelTable table, Weapon gun, int kills, int total) {
        SortedMap<Integer, List<Double>> against = new TreeMap<>();
        for (Weapon other : table.guns) {
            if (other.id() != gun.id()) {
                against.put(other.id(), byRange(range -> table.percentWon(range, gun, other)));
            }
        }
        return new Gun(
                gun.id(),
                gun.name(),
                gun.slot().name().toLowerCase(Locale.ROOT),
                byRange(range -> table.againstPrimaries(range, gun)),
                against,
                kills,
                tenths(100.0 * kills / Math.max(1, total)));
    }

    private static List<Double> byRange(IntToDoubleFunction percent) {
        return IntStream.range(0, DuelTable.METRES.size())
                .mapToObj(range -> tenths(percent.applyAsDouble(range)))
                .toList();
    }

    private static double tenths(double value) {
        return Math.round(value * 10) / 10.0;
    }
}
