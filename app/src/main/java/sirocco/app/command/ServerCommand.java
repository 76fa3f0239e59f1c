package sirocco.app.command;

import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;
import sirocco.app.cli.Cli;
import sirocco.app.system.Home;
import sirocco.app.wiring.Simulations;
import sirocco.core.session.Hosting;
import sirocco.net.match.MatchResources;

/** {@code server}. It loads no graphics or sound library. */
@Command(name = "server", description = "Runs matches with no window.")
final class ServerCommand implements Callable<Integer> {
    @Mixin
    private ServerFlags typed = new ServerFlags();

    @Spec
    private @Nullable CommandSpec spec;

    private final Launch launch;

    ServerCommand(Launch launch) {
        this.launch = launch;
    }

    @Override
    public Integer call() throws InterruptedException {
        ServerFlags.Settled settled = typed.settle(Objects.requireNonNull(spec).commandLine(), System.getenv());
        ServerFlags flags = settled.flags();
        Hosting hosting = flags.hosting.hosting("Sirocco server");
        if (flags.check) {
            ServerCheck check = ServerCheck.of(arenaOf(flags), hosting, flags.matches, settled.rotation());
            flags.run.output.print(check, check.text());
        } else {
            Home home = flags.run.home();
            launch.begin(home, new ServerRun.Result(List.of(), 0));
            ServerRun.Result result =
                    new ServerRun(launch, flags, home).serve(arenaOf(flags), settled.rotation(), hosting);
            flags.run.output.print(result, result.text());
        }
        return Cli.SUCCESS;
    }

    private static MatchResources arenaOf(ServerFlags flags) {
        return new Simulations().arena(flags.match.data());
    }
}
