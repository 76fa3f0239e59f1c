package sirocco.tools.profile;

import com.sun.management.ThreadMXBean;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.MapFlag;
import sirocco.app.cli.Output;
import sirocco.app.cli.Size;
import sirocco.app.cli.WeatherFlag;
import sirocco.core.config.Preset;
import sirocco.core.loop.Clock;
import sirocco.core.match.MatchRules;
import sirocco.core.match.Mode;
import sirocco.render.display.Driver;
import sirocco.render.frame.FrameMeter;
import sirocco.render.image.Png;
import sirocco.tools.capture.OffscreenGame;

/** {@code profile}. */
@Command(name = "profile", description = "Measures the frames of a moving firefight among 20 soldiers.")
public final class ProfileCommand implements Callable<Integer> {
    /** Frames a second of game time, whatever they take to draw. */
    private static final int FRAME_RATE = 30;

    /** The run from the spawn to the first contact is not drawn. */
    private static final int APPROACH_FRAMES = 3 * FRAME_RATE;

    /** A frame after undrawn ones redraws every shadow map, as only a match's first does in play. */
    private static final int SETTLING_FRAMES = 2;

    @Option(names = "--preset", paramLabel = "P", description = "low, medium, high or ultra. Default: high.")
    private Preset preset = Preset.HIGH;

    @Option(names = "--size", paramLabel = "WxH", description = "Default: ${DEFAULT-VALUE}.")
    private Size size = OffscreenGame.BASELINE_SIZE;

    @Option(
            names = "--frames",
            paramLabel = "N",
            converter = Frames.class,
            description = "At 30 a second of game time. Default: ${DEFAULT-VALUE}.")
    private int frames = 300;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Keep what is baked at start-up here, to time a cached start.")
    private @Nullable Path cache;

    @Option(names = "--chart", paramLabel = "FILE.png", description = "Also draw each frame's time as a chart.")
    private @Nullable Path chart;

    @Mixin
    private MapFlag map = new MapFlag();

    @Mixin
    private WeatherFlag weather = new WeatherFlag();

    @Mixin
    private Output output = new Output();

    static final class Frames extends FlagConverters.Whole {
        Frames() {
            super(1, 1_000_000);
        }
    }

    /** Draw calls and triangles are the most of any frame; passes and bytes are medians. */
    private record Result(
            String renderer,
            long bootMs,
            Samples.Spread frameMs,
            Samples.Spread submissionMs,
            Map<String, Double> passes,
            Map<String, Double> gpuPasses,
            long drawCalls,
            long triangles,
            long lateCompiles,
            long bytesPerFrame,
            Map<String, EventFrames.Cost> occasions) {}

    @Override
    public Integer call() {
        MatchRules rules = MatchRules.unlimited(Mode.TDM).withWeather(weather.chosen());
        try (Firefight fight = new Firefight(size, preset, rules, cache, map.single())) {
            fight.firstPicture(FRAME_RATE);
            long bootMillis = ManagementFactory.getRuntimeMXBean().getUptime();
            for (int frame = 0; frame < APPROACH_FRAMES + SETTLING_FRAMES; frame++) {
                fight.frame(FRAME_RATE, frame >= APPROACH_FRAMES);
            }
            Result result = measure(fight, bootMillis);
            output.print(result, text(result));
        }
        return Cli.SUCCESS;
    }

    private Result measure(Firefight fight, long bootMillis) {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        FrameMeter meter = fight.meter();
        EventFrames occasions = new EventFrames(fight.bus(), frames);
        Samples times = new Samples(frames);
        Samples submissions = new Samples(frames);
        Samples bytes = new Samples(frames);
        long draws = 0;
        long triangles = 0;
        for (int frame = 0; frame < frames; frame++) {
            long allocated = threads.getCurrentThreadAllocatedBytes();
            long start = Clock.SYSTEM.nanos();
            fight.frame(FRAME_RATE, true);
            long nanos = Clock.SYSTEM.nanos() - start;
            bytes.add(threads.getCurrentThreadAllocatedBytes() - allocated);
            times.add(nanos);
            occasions.endFrame(frame, nanos);
            submissions.add(meter.submissionNanos());
            draws = Math.max(draws, meter.drawCalls());
            triangles = Math.max(triangles, meter.triangles());
        }
        if (chart != null) {
            Png.write(FrameChart.of(times, occasions.costs()), chart);
        }
        PassTimes passes = PassTimes.measure(fight, FRAME_RATE);
        return new Result(
                Driver.name(),
                bootMillis,
                times.spread(),
                submissions.spread(),
                passes.waitedFor(),
                passes.onGpu(),
                draws,
                triangles,
                meter.lateCompiles(),
                bytes.median(),
                occasions.costs());
    }

    private static String text(Result result) {
        StringWriter text = new StringWriter();
        PrintWriter lines = new PrintWriter(text);
        lines.println(result.renderer);
        lines.format(
                Locale.ROOT,
                "frame       p50 %.2f ms (%.1f a second), p99 %.2f, max %.2f%n",
                result.frameMs.p50(),
                1000 / result.frameMs.p50(),
                result.frameMs.p99(),
                result.frameMs.max());
        lines.format(Locale.ROOT, "submission  p50 %.2f ms%n", result.submissionMs.p50());
        result.passes.forEach((name, millis) -> lines.format(
                Locale.ROOT, "  %-22s %8.2f ms, %8.2f on the GPU%n", name, millis, result.gpuPasses.get(name)));
        lines.format(
                Locale.ROOT,
                "at most %d draw calls and %d triangles; %d late compiles; %d bytes a frame; boot %d ms%n",
                result.drawCalls,
                result.triangles,
                result.lateCompiles,
                result.bytesPerFrame,
                result.bootMs);
        result.occasions.forEach((name, cost) -> lines.format(
                Locale.ROOT,
                "%-10s first %.2f ms, later %s (%d frames)%n",
                name,
                cost.firstMs(),
                cost.laterMs() == null ? "none" : cost.laterMs() + " ms",
                cost.frames()));
        return text.toString();
    }
}
