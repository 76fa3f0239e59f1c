package sirocco.app.command;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;
import sirocco.app.cli.MatchFlags;
import sirocco.app.watch.WatchedFiles;
import sirocco.world.Maps;

/** {@code --watch}. */
final class WatchFlag {
    @Option(
            names = "--watch",
            description = "With a plan file or --data: starts again with each saved change, where you stood.")
    private boolean watch;

    @Spec(Spec.Target.MIXEE)
    private @Nullable CommandSpec spec;

    /** Empty unless the flag was given. */
    Optional<WatchedFiles> files(MatchFlags match) {
        if (!watch) {
            return Optional.empty();
        }
        Path plan = Optional.ofNullable(match.map()).flatMap(Maps::planFile).orElse(null);
        if (plan == null && match.data() == null) {
            throw wrongCall("--watch has nothing to watch. Give --map a plan file, or give --data a folder."
                    + " The tools' map command writes any map as a plan: map market --out mine.json");
        }
        for (Path path : Stream.of(plan, match.data()).filter(Objects::nonNull).toList()) {
            if (Files.exists(path) && !Files.isRegularFile(path) && !Files.isDirectory(path)) {
                throw wrongCall("--watch cannot read " + path + " again, since it is a pipe or a device. Give a file.");
            }
        }
        return Optional.of(new WatchedFiles(plan, match.data(), match::options));
    }

    private ParameterException wrongCall(String message) {
        return new ParameterException(Objects.requireNonNull(spec).commandLine(), message);
    }
}
