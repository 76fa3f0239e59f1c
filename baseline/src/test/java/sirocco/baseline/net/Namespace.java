package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;

/** A computer of a test's own making: a Linux network namespace that is wired to nothing but others like it. */
final class Namespace implements AutoCloseable {
    private static final List<String> HOLD = List.of("sh", "-c", "ip link set lo up && echo ready && exec cat");

    private final Process holder;

    private Namespace(List<String> unshare) throws IOException {
        holder = new ProcessBuilder(
                        Stream.concat(unshare.stream(), HOLD.stream()).toList())
                .redirectErrorStream(true)
                .start();
        String said = holder.inputReader().readLine();
        if (!"ready".equals(said)) {
            close();
            throw new IOException("No namespace could be made: " + said);
        }
    }

    static Namespace create() throws IOException {
        return new Namespace(List.of("unshare", "-rn"));
    }

    static boolean available() {
        try (Namespace trial = create()) {
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    /** Another one, which this one may be wired to. */
    Namespace neighbour() throws IOException {
        return new Namespace(List.of(inside("unshare", "-n")));
    }

    /** Lays a cable to another, on the subnet 10.N.0.0/24, where this one is .2 and the other is .1. */
    void wire(Namespace other, int subnet) throws IOException, InterruptedException {
        String cable = "lan" + subnet;
        run("ip link add name " + cable + " type veth peer name " + cable + " netns " + other.holder.pid());
        run("ip address add 10." + subnet + ".0.2/24 dev " + cable + " && ip link set " + cable + " up");
        other.run("ip address add 10." + subnet + ".0.1/24 dev " + cable + " && ip link set " + cable + " up");
    }

    /** A new computer with the address 10.0.0.N, on a switch in this one. */
    Namespace plugIn(int number) throws IOException, InterruptedException {
        Namespace computer = neighbour();
        String port = "port" + number;
        run("ip link show switch || ip link add name switch up type bridge");
        run("ip link add name " + port + " up master switch type veth peer name lan netns " + computer.holder.pid());
        computer.run("ip address add 10.0.0." + number + "/24 broadcast + dev lan && ip link set lan up");
        return computer;
    }

    /** Pulls the cable of a computer that is {@link #plugIn plugged in}, or puts it back. */
    void connect(int number, boolean plugged) throws IOException, InterruptedException {
        run("ip link set port" + number + (plugged ? " up" : " down"));
    }

    /** The words that run a command in here. */
    String[] inside(String... command) {
        Stream<String> enter =
                Stream.of("nsenter", "-t", Long.toString(holder.pid()), "-U", "-n", "--preserve-credentials");
        return Stream.concat(enter, Stream.of(command)).toArray(String[]::new);
    }

    String output(String... command) throws IOException, InterruptedException {
        Process process =
                new ProcessBuilder(inside(command)).redirectErrorStream(true).start();
        String said = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        assertThat(process.waitFor()).as(said).isZero();
        return said;
    }

    @Override
    public void close() {
        holder.destroy();
        holder.onExit().join();
    }

    private void run(String script) throws IOException, InterruptedException {
        output("sh", "-c", script);
    }
}
