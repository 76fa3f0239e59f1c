package sirocco.tools.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import sirocco.core.event.ObjectiveChange;

/** One thing that the bots must show in a mode: the figure reached, the bar, and whether it was cleared. */
record Check(String mode, String name, String reached, String bar, boolean passed) {
    static List<Check> of(BotFindings found) {
        int wins = (found.seeds() * 9 + 9) / 10;
        String mode = found.mode();
        double share = found.firstSideKillPercent();
        List<Check> checks = new ArrayList<>(List.of(
                new Check(mode, "time stuck", percent(found.stuckPercent()), "under 0.5 %", found.stuckPercent() < 0.5),
                new Check(
                        mode,
                        "longest stuck",
                        text("%.1f s", found.longestStuckSeconds()),
                        "5 s at most",
                        found.longestStuckSeconds() <= 5),
                new Check(
                        mode,
                        "outside the map",
                        found.ticksOutsideMap() + " ticks",
                        "none",
                        found.ticksOutsideMap() == 0),
                wins(found, "hard beats normal", found.hardBeatsNormal(), wins),
                wins(found, "normal beats easy", found.normalBeatsEasy(), wins),
                new Check(mode, "first side's kills", percent(share), "40 to 60 %", share >= 40 && share <= 60),
                new Check(
                        mode,
                        "deaths within 3 s",
                        percent(found.spawnDeathPercent()),
                        "under 3 %",
                        found.spawnDeathPercent() < 3),
                all(mode, "weapons with kills", found.weaponKills())));
        checks.add(
                found.casts().isEmpty()
                        ? some(mode, "kills by a blow", found.blowKills(), 1)
                        : all(mode, "skills used", found.casts()));
        ObjectiveFindings objectives = found.objectives();
        if (objectives == null) {
            checks.add(new Check(
                    mode,
                    "area visited",
                    percent(found.visitedPercent()),
                    "80 % or more",
                    found.visitedPercent() >= 80));
        } else {
            checks.addAll(of(mode, objectives, found.seeds()));
        }
        return checks;
    }

    static List<Check> of(String mode, ObjectiveFindings found, int matches) {
        double share = found.attackersWinPercent();
        return found.endings().isEmpty()
                ? List.of(
                        some(mode, "flags captured", found.count(ObjectiveChange.Kind.CAPTURED), matches),
                        some(mode, "flags returned", found.count(ObjectiveChange.Kind.RETURNED), matches))
                : List.of(
                        new Check(mode, "attackers' rounds", percent(share), "40 to 60 %", share >= 40 && share <= 60),
                        all(mode, "ways rounds end", found.endings()));
    }

    String line() {
        return text("  %-20s %-12s %-14s %s%n", name, reached, bar, passed ? "ok" : "FAILED");
    }

    private static Check wins(BotFindings found, String name, int wins, int needed) {
        return new Check(found.mode(), name, wins + " of " + found.seeds(), needed + " or more", wins >= needed);
    }

    private static Check some(String mode, String name, int count, int needed) {
        return new Check(mode, name, String.valueOf(count), needed + " or more", count >= needed);
    }

    private static Check all(String mode, String name, Map<String, Integer> counts) {
        long used = counts.values().stream().filter(count -> count > 0).count();
        return new Check(mode, name, used + " of " + counts.size(), "all", used == counts.size());
    }

    private static String percent(double share) {
        return text("%.2f %%", share);
    }

    private static String text(String format, Object... values) {
        return String.format(Locale.ROOT, format, values);
    }
}
