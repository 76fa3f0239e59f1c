package sirocco.tools.capture;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.cli.MapFlag;
import sirocco.app.cli.Output;
import sirocco.app.cli.Size;
import sirocco.app.cli.WeatherFlag;
import sirocco.app.film.ContactSheet;
import sirocco.core.config.Preset;
import sirocco.core.io.UserError;
import sirocco.render.image.Png;

/** {@code capture}. */
@Command(
        name = "capture",
        description = "Draws the baseline's shots, or views of any map, with the game's own renderer.")
public final class CaptureCommand implements Callable<Integer> {
    @Parameters(
            paramLabel = "SHOT",
            description =
                    "hero, interior, detail, sunset, night, harbour, weapon, ads, muzzle, combat, impacts, hud, village, scope, soldier or rain. Default: all, unless views are asked for.")
    private List<String> names = new ArrayList<>();

    @Option(names = "--out", paramLabel = "DIR", required = true, description = "Where to write SHOT.png.")
    private Path out = Path.of("");

    @Option(names = "--size", paramLabel = "WxH", description = "Default: ${DEFAULT-VALUE}.")
    private Size size = OffscreenGame.BASELINE_SIZE;

    @Option(names = "--preset", paramLabel = "P", description = "low, medium, high (default) or ultra.")
    private Preset preset = Preset.HIGH;

    @Option(
            names = "--cache",
            paramLabel = "DIR",
            description = "Keep what is baked at start-up here. The pixels are the same.")
    private @Nullable Path cache;

    @Option(names = "--sheet", paramLabel = "FILE.png", description = "Also put all the pictures on one sheet.")
    private @Nullable Path sheet;

    @Mixin
    private ViewFlags views = new ViewFlags();

    @Mixin
    private MapFlag map = new MapFlag();

    @Mixin
    private WeatherFlag weather = new WeatherFlag();

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec spec;

    private record Result(String renderer, List<String> files) {}

    @Override
    public Integer call() {
        String named = map.settled();
        List<Shot> shots = new ArrayList<>(views.shots(named));
        if (shots.isEmpty() || !names.isEmpty()) {
            shots.addAll(Shot.named(names, Objects.requireNonNull(spec).commandLine()));
        }
        weather.chosen().ifPresent(kind -> shots.replaceAll(shot -> shot.in(kind)));
        try {
            Files.createDirectories(out);
        } catch (IOException failure) {
            throw UserError.cannot("write", out, failure);
        }
        try (OffscreenGame studio = new OffscreenGame(size, preset, cache, named)) {
            Collection<Path> pictures = studio.shoot(shots, out).values();
            if (sheet != null) {
                ContactSheet all = new ContactSheet(pictures.size(), size.width(), size.height());
                pictures.forEach(picture -> all.add(Png.read(picture)));
                Png.write(all.image(), sheet);
            }
            List<String> files = pictures.stream().map(Path::toString).toList();
            output.print(new Result(studio.fingerprint(), files), String.join("\n", files));
        }
        return Cli.SUCCESS;
    }
}
