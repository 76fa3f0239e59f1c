package sirocco.tools.data;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import sirocco.app.admin.BanFile;
import sirocco.app.cli.Cli;
import sirocco.app.cli.Output;
import sirocco.app.command.ServerFlags;
import sirocco.core.data.DataFiles;
import sirocco.core.io.AtomicFile;
import sirocco.core.io.UserError;
import sirocco.world.plan.Plan;

/** {@code schemas}. */
@Command(
        name = "schemas",
        description = "Writes the JSON Schemas of data files, map plans and a server's files, for editors.")
public final class SchemasCommand implements Callable<Integer> {
    @Option(names = "--out", required = true, paramLabel = "DIR", description = "The folder to write them in.")
    private Path out = Path.of("");

    @Mixin
    private Output output = new Output();

    private record Result(List<String> files) {}

    @Override
    public Integer call() {
        List<String> files = new ArrayList<>();
        SortedMap<String, String> schemas = new TreeMap<>(DataFiles.schemas());
        schemas.put("map.schema.json", Plan.FILE.schema());
        schemas.put("server.schema.json", ServerFlags.FILE.schema());
        schemas.put("bans.schema.json", BanFile.schema());
        schemas.forEach((name, schema) -> {
            Path file = out.resolve(name);
            try {
                AtomicFile.write(file, schema);
            } catch (IOException failure) {
                throw UserError.cannot("write", file, failure);
            }
            files.add(file.toString());
        });
        output.print(new Result(files), String.join("\n", files));
        return Cli.SUCCESS;
    }
}
