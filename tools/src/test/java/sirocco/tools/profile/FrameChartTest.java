package sirocco.tools.profile;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import sirocco.core.image.Image;
import sirocco.tools.page.ChartPaper;

class FrameChartTest {
    @ParameterizedTest
    @ValueSource(ints = {4, 300, 100_000})
    void oneSlowFrameStandsOutInItsPlaceHoweverManyFramesThereAre(int frames) {
        int slow = frames * 3 / 4;
        Samples times = new Samples(frames);
        IntStream.range(0, frames).forEach(frame -> times.add(frame == slow ? 20_000_000 : 4_000_000));

        Image chart = FrameChart.of(times, Map.of("kill_cam", new EventFrames.Cost(1, slow, 20, null)));

        int[] tall = IntStream.range(0, FrameChart.WIDTH)
                .filter(x -> (chart.get(FrameChart.LEFT + x, FrameChart.TOP + 1) & 0xffffff) == ChartPaper.PRIMARY)
                .toArray();
        assertThat(tall).hasSize(Math.max(1, FrameChart.WIDTH / frames)).startsWith(FrameChart.WIDTH * 3 / 4);
    }
}
