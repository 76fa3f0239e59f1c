package sirocco.tools.map;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.app.wiring.MapSource;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.core.level.Level;
import sirocco.core.level.Objective;
import sirocco.render.image.Png;
import sirocco.world.Maps;
import sirocco.world.plan.Plan;

/** {@code map}. */
@Command(
        name = "map",
        description = "Compiles a map and says what it holds. Writes its plan, and a drawing from above.")
public final class MapCommand implements Callable<Integer> {
    @Parameters(
            arity = "0..1",
            paramLabel = "MAP",
            description = "A built-in name, a plan file, THEME:SEED[:SIZE] or random.")
    private @Nullable String map;

    @Option(names = "--list", description = "Print the built-in names instead.")
    private boolean list;

    @Option(names = "--out", paramLabel = "FILE.json", description = "Write the plan, as a start for your own.")
    private @Nullable Path out;

    @Option(names = "--picture", paramLabel = "FILE.png", description = "Draw the map, with heights and spawns.")
    private @Nullable Path picture;

    @Mixin
    private Output output = new Output();

    @Spec
    private @Nullable CommandSpec command;

    private record Names(List<String> maps) {}

    private record Result(
            String map,
            String hash,
            String theme,
            String weather,
            int widthCm,
            int depthCm,
            int brushes,
            int placements,
            int spawns,
            List<String> objectives,
            int markers,
            @Nullable String out,
            @Nullable String picture) {
        String text() {
            return map + ": " + theme + ", " + weather + ", " + widthCm / 100 + " by " + depthCm / 100 + " m, level "
                    + hash + "\n" + brushes + " brushes, " + placements + " placements, " + spawns + " spawns, "
                    + objectives.size() + " objectives, " + markers + " markers\n"
                    + (out == null ? "" : "Wrote " + out + "\n") + (picture == null ? "" : "Wrote " + picture + "\n");
        }
    }

    @Override
    public Integer call() {
        if (list == (map != null) || (list && (out != null || picture != null))) {
            throw new ParameterException(
                    Objects.requireNonNull(command).commandLine(), "Give either a MAP, or --list alone.");
        }
        if (map == null) {
            output.print(new Names(Maps.builtInNames()), String.join("\n", Maps.builtInNames()));
            return Cli.SUCCESS;
        }
        Maps.CompiledMap compiled = Maps.compile(MapSource.settle(map));
        if (out != null) {
            write(compiled.plan(), out);
        }
        if (picture != null) {
            Png.write(MapDrawing.of(compiled.name(), compiled.level()), picture);
        }
        Result result = describe(compiled);
        output.print(result, result.text());
        return Cli.SUCCESS;
    }

    private static void write(Plan plan, Path file) {
        try {
            AtomicFile.write(file, Plan.FILE.write(plan));
        } catch (IOException failure) {
            throw UserError.cannot("write", file, failure);
        }
    }

    private Result describe(Maps.CompiledMap compiled) {
        Level level = compiled.level();
        return new Result(
                compiled.name(),
                String.format(Locale.ROOT, "%016x", level.hash()),
                level.theme().name().toLowerCase(Locale.ROOT),
                level.weather().name().toLowerCase(Locale.ROOT),
                compiled.plan().bounds().width(),
                compiled.plan().bounds().depth(),
                level.brushes().size(),
                level.placements().size(),
                level.spawns().size(),
                level.objectives().stream().map(Objective::name).toList(),
                level.markers().size(),
                out == null ? null : out.toString(),
                picture == null ? null : picture.toString());
    }
}
