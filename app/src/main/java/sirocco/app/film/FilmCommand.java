package sirocco.app.film;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.cli.FlagConverters;
import sirocco.app.cli.Output;
import sirocco.app.cli.Size;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.io.UserError;
import sirocco.core.loop.Clock;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;

/** {@code film}, in the game and in the tools. */
@Command(name = "film", description = "Draws a stretch of a replay frame by frame, as a video or a contact sheet.")
public class FilmCommand implements Callable<Integer> {
    /** With {@code --progress}, each frame prints this, the frames done, a slash, and all of them. */
    static final String PROGRESS = "frame ";

    private static final Logger LOG = LoggerFactory.getLogger(FilmCommand.class);
    private static final int VIDEO_FPS = 30;
    private static final int SHEET_PICTURES = 16;
    private static final int MOST_SHEET_PICTURES = 144;

    @Parameters(paramLabel = "REPLAY", description = "The replay.")
    private Path replay = Path.of("");

    @Option(
            names = "--from",
            paramLabel = "TICK",
            required = true,
            converter = FlagConverters.Natural.class,
            description = "Where it begins. A second is 120 ticks.")
    private int from;

    @Option(
            names = "--to",
            paramLabel = "TICK",
            required = true,
            converter = FlagConverters.Natural.class,
            description = "Where it ends, or the replay's end if that is sooner.")
    private int to;

    @Option(
            names = "--out",
            paramLabel = "FILE",
            required = true,
            description = "FILE.mp4 is a video with sound, made by ffmpeg. FILE.png is a contact sheet.")
    private Path out = Path.of("");

    @Option(
            names = "--player",
            paramLabel = "NAME",
            description = "Whom to follow. Default: the first person, or else the first bot.")
    private @Nullable String player;

    @Option(names = "--camera", paramLabel = "C", description = "eyes (default), chase, side or front.")
    private FilmCamera.Framing framing = FilmCamera.Framing.EYES;

    @Option(
            names = "--size",
            paramLabel = "WxH",
            description = "Of each frame. Default: 1280x720, and 640x360 on a sheet.")
    private @Nullable Size size;

    @Option(names = "--preset", paramLabel = "P", description = "low, medium, high (default) or ultra.")
    private Preset preset = Preset.HIGH;

    @Option(
            names = "--fps",
            paramLabel = "N",
            converter = FrameRate.class,
            description = "Frames a second. Default: 30, and on a sheet as makes 16 pictures.")
    private @Nullable Integer fps;

    @Option(names = "--hud", description = "Show the HUD.")
    private boolean hud;

    @Option(names = "--cache", paramLabel = "DIR", description = "Keep what is baked at start-up here.")
    private @Nullable Path cache;

    @Option(names = "--progress", description = "Print a line for each frame, and stop if nobody reads them.")
    private boolean progress;

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec spec;

    private record Result(String file, int frames, int from, int to) {}

    static final class FrameRate extends FlagConverters.Whole {
        FrameRate() {
            super(1, 240);
        }
    }

    @Override
    public Integer call() throws InterruptedException {
        boolean video = isVideo();
        Simulations simulations = new Simulations();
        MatchResources resources = simulations.arena(null);
        fitInto(Replay.read(replay, resources));
        long length = (to - from) * Clock.NANOS_PER_SECOND / Config.TICK_RATE;
        int rate = Objects.requireNonNullElse(fps, VIDEO_FPS);
        boolean spread = fps == null && !video;
        int frames =
                spread ? SHEET_PICTURES : Math.toIntExact(Math.max(1, (long) (to - from) * rate / Config.TICK_RATE));
        long interval = spread ? length / frames : Clock.NANOS_PER_SECOND / rate;
        Size each = Objects.requireNonNullElse(size, video ? new Size(1280, 720) : new Size(640, 360));
        FilmStudio.Style style = new FilmStudio.Style(each, Graphics.of(preset), framing, hud, video);
        try (FilmOutput footage = video ? new VideoFootage(out, each, rate) : sheet(frames, each);
                FilmStudio studio = new FilmStudio(simulations, resources, style, cache)) {
            studio.cue(replay, from, player);
            for (int frame = 1; frame <= frames; frame++) {
                studio.shoot(interval, footage);
                report(frame, frames);
            }
            footage.finish();
        }
        output.print(new Result(out.toString(), frames, from, to), out.toString());
        return Cli.SUCCESS;
    }

    private boolean isVideo() {
        String name = out.toString().toLowerCase(Locale.ROOT);
        if ((!name.endsWith(".mp4") && !name.endsWith(".png")) || Files.isDirectory(out)) {
            throw misuse("--out must name a file that ends in .mp4 for a video, or in .png for a contact sheet.");
        }
        return name.endsWith(".mp4");
    }

    private void fitInto(Replay recorded) {
        if (to <= from) {
            throw misuse("--to must be a later tick than --from.");
        }
        if (from >= recorded.lastTick() || to <= recorded.firstTick() + 1) {
            throw new UserError(replay + " has ticks " + recorded.firstTick() + " to " + recorded.lastTick()
                    + ". Choose --from and --to among those.");
        }
        from = Math.max(from, recorded.firstTick() + 1);
        to = Math.min(to, recorded.lastTick());
    }

    private FilmOutput sheet(int frames, Size each) {
        if (frames > MOST_SHEET_PICTURES) {
            throw misuse("A sheet holds " + MOST_SHEET_PICTURES + " pictures, and that would be " + frames
                    + ". Lower --fps, or shorten the stretch.");
        }
        return new SheetFootage(new ContactSheet(frames, each.width(), each.height()), out);
    }

    private void report(int frame, int frames) {
        if (progress) {
            System.out.println(PROGRESS + frame + "/" + frames);
            if (System.out.checkError()) {
                throw new UserError("The film was stopped, since nobody reads its progress.");
            }
        } else if (frame * 10 / frames > (frame - 1) * 10 / frames) {
            LOG.info("Drew {} of {} frames", frame, frames);
        }
    }

    private ParameterException misuse(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}
