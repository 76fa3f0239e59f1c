package sirocco.tools.profile;

import static sirocco.tools.page.ChartPaper.INK;
import static sirocco.tools.page.ChartPaper.MARGIN;
import static sirocco.tools.page.ChartPaper.PRIMARY;
import static sirocco.tools.page.ChartPaper.SECONDARY;
import static sirocco.tools.page.ChartPaper.TEXT;
import static sirocco.tools.page.ChartPaper.TRACK;

import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import sirocco.core.image.Image;
import sirocco.tools.page.ChartPaper;

/** Each frame's time as a bar, in the frames' order, with the first of each occasion marked beneath. */
final class FrameChart {
    /** In pixels. */
    static final int LEFT = 90;

    static final int TOP = 50;
    static final int WIDTH = 900;
    static final int HEIGHT = 300;
    private static final int ROW = 20;
    private static final int LONGEST_LABEL = 120;
    private static final int RULES = 4;

    private final Samples times;
    private final Samples.Spread spread;
    private final ChartPaper paper;

    private FrameChart(Samples times, int rows) {
        this.times = times;
        spread = times.spread();
        paper = new ChartPaper(LEFT + WIDTH + LONGEST_LABEL, TOP + HEIGHT + (rows + 1) * ROW + MARGIN);
    }

    static Image of(Samples times, Map<String, EventFrames.Cost> occasions) {
        FrameChart chart = new FrameChart(times, occasions.size());
        chart.scale();
        chart.bars();
        int row = 0;
        for (Map.Entry<String, EventFrames.Cost> occasion : occasions.entrySet()) {
            chart.mark(
                    "first " + occasion.getKey().replace('_', ' '),
                    occasion.getValue().firstFrame(),
                    ++row);
        }
        return chart.paper.image();
    }

    private void scale() {
        paper.write(
                String.format(
                        Locale.ROOT,
                        "%d frames: median %.2f ms, p99 %.2f ms, worst %.2f ms",
                        times.count(),
                        spread.p50(),
                        spread.p99(),
                        spread.max()),
                LEFT,
                MARGIN + TEXT / 2);
        for (int rule = 0; rule <= RULES; rule++) {
            double millis = spread.max() * rule / RULES;
            paper.fill(LEFT, yOf(millis), WIDTH, 1, TRACK);
            paper.write(String.format(Locale.ROOT, "%.1f ms", millis), MARGIN, yOf(millis));
        }
    }

    /** Where frames outnumber pixels a column shows the worst of its frames, so that no hitch is hidden. */
    private void bars() {
        for (int column = 0; column < WIDTH; column++) {
            int first = frameAt(column);
            long worst = IntStream.range(first, Math.max(first + 1, frameAt(column + 1)))
                    .mapToLong(times::get)
                    .max()
                    .orElseThrow();
            int top = yOf(Samples.millis(worst));
            paper.fill(LEFT + column, top, 1, TOP + HEIGHT - top, PRIMARY);
        }
        paper.fill(LEFT, yOf(spread.p50()), WIDTH, 1, INK);
        paper.write("median", LEFT + WIDTH + TEXT / 3, yOf(spread.p50()));
    }

    private void mark(String label, int frame, int row) {
        int x = LEFT + (int) ((frame + 0.5) * WIDTH / times.count());
        paper.fill(x, TOP + HEIGHT, 1, row * ROW, SECONDARY);
        paper.write(label, x + TEXT / 3, TOP + HEIGHT + row * ROW);
    }

    private int frameAt(int column) {
        return (int) ((long) column * times.count() / WIDTH);
    }

    private int yOf(double millis) {
        return TOP + HEIGHT - (int) Math.round(HEIGHT * millis / spread.max());
    }
}
