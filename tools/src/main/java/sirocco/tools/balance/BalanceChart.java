package sirocco.tools.balance;

import static sirocco.tools.page.ChartPaper.INK;
import static sirocco.tools.page.ChartPaper.MARGIN;
import static sirocco.tools.page.ChartPaper.PRIMARY;
import static sirocco.tools.page.ChartPaper.SECONDARY;
import static sirocco.tools.page.ChartPaper.TEXT;
import static sirocco.tools.page.ChartPaper.TRACK;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import sirocco.core.image.Image;
import sirocco.tools.page.ChartPaper;

/** A row of bars for each gun: the duels that it won at each range, and its share of the kills. */
final class BalanceChart {
    /** In pixels. */
    private static final int NAMES = 190;

    private static final int HEADING = 76;
    private static final int ROW = 26;
    private static final int BAR = 16;
    private static final int LONGEST_BAR = 120;
    private static final int PANEL = 164;

    private final List<BalanceReport.Gun> guns;
    private final ChartPaper paper;

    private BalanceChart(List<BalanceReport.Gun> guns, int panels) {
        this.guns = guns;
        paper = new ChartPaper(leftOf(panels), HEADING + guns.size() * ROW + 3 * MARGIN);
    }

    static Image of(BalanceReport report) {
        int ranges = report.ranges().size();
        List<BalanceReport.Gun> guns = report.guns().stream()
                .sorted(Comparator.comparing(BalanceReport.Gun::slot)
                        .thenComparingDouble(gun -> gun.wonPercent().get(ranges - 1)
                                - gun.wonPercent().get(0)))
                .toList();
        BalanceChart chart = new BalanceChart(guns, ranges + (report.matches() > 0 ? 1 : 0));
        chart.names();
        chart.paper.write("Duels won against the primaries, %", leftOf(0), MARGIN + TEXT / 2);
        for (int range = 0; range < ranges; range++) {
            int index = range;
            chart.panel(
                    range,
                    report.ranges().get(range) + " m",
                    100,
                    50,
                    gun -> gun.wonPercent().get(index));
        }
        if (report.matches() > 0) {
            double limit = report.killPercentLimit();
            chart.paper.write("Share of kills, %", leftOf(ranges), MARGIN + TEXT / 2);
            chart.panel(ranges, "mixed matches", limit * 3 / 2, limit, BalanceReport.Gun::killPercent);
        }
        chart.paper.write(
                "Blue: primaries. Grey: sidearms. The lines mark an even duel, and the most kills that a gun may take.",
                MARGIN,
                chart.paper.image().height() - MARGIN - TEXT / 2);
        return chart.paper.image();
    }

    private void names() {
        for (int row = 0; row < guns.size(); row++) {
            paper.write(guns.get(row).name(), MARGIN, middleOf(row));
        }
    }

    private void panel(int index, String title, double full, double mark, ToDoubleFunction<BalanceReport.Gun> value) {
        int left = leftOf(index);
        paper.write(title, left, HEADING - ROW);
        for (int row = 0; row < guns.size(); row++) {
            BalanceReport.Gun gun = guns.get(row);
            double figure = value.applyAsDouble(gun);
            int top = middleOf(row) - BAR / 2;
            paper.fill(left, top, LONGEST_BAR, BAR, TRACK);
            paper.fill(
                    left,
                    top,
                    (int) (LONGEST_BAR * Math.min(1, figure / full)),
                    BAR,
                    gun.slot().equals("primary") ? PRIMARY : SECONDARY);
            paper.write(String.valueOf(Math.round(figure)), left + LONGEST_BAR + TEXT / 3, middleOf(row));
        }
        paper.fill(left + (int) (LONGEST_BAR * mark / full), HEADING - ROW / 3, 1, guns.size() * ROW + ROW / 2, INK);
    }

    private static int leftOf(int panel) {
        return MARGIN + NAMES + panel * PANEL;
    }

    private static int middleOf(int row) {
        return HEADING + row * ROW + ROW / 2;
    }
}
