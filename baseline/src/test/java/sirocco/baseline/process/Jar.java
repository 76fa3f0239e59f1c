package sirocco.baseline.process;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A call of one of the packaged jars, as a user makes it. Unless it is given a display, it has none. */
public final class Jar {
    /** The project's root: tests run in their module's folder. */
    public static final Path ROOT = Path.of("..").toAbsolutePath().normalize();

    public static final Path GAME = ROOT.resolve("app/target/sirocco.jar");
    public static final Path TOOLS = ROOT.resolve("tools/target/sirocco-tools.jar");

    private final Path file;
    private final List<String> arguments;
    private final List<String> launcher = new ArrayList<>();
    private final List<String> javaFlags = new ArrayList<>();
    private final Map<String, String> environment = new TreeMap<>();
    private Path java = Path.of(System.getProperty("java.home"), "bin", "java");
    private Path folder = ROOT;

    private Jar(Path file, Object... arguments) {
        assertThat(file).as("The jars come from 'mvn package' or 'mvn verify'").exists();
        this.file = file;
        this.arguments = Stream.of(arguments).map(Object::toString).toList();
    }

    public static Jar game(Object... arguments) {
        return new Jar(GAME, arguments);
    }

    public static Jar tools(Object... arguments) {
        return new Jar(TOOLS, arguments);
    }

    /** The {@code java} of a JDK of another release, where there is one. */
    public static Optional<Path> otherJava() {
        return Optional.ofNullable(System.getenv("SIROCCO_OTHER_JAVA")).map(Path::of);
    }

    /** Runs it on the other JDK, where there is one. */
    public Jar onOtherJava() {
        java = otherJava().orElse(java);
        return this;
    }

    public Jar with(String... flags) {
        javaFlags.addAll(List.of(flags));
        return this;
    }

    public Jar inTurkish() {
        return with("-Duser.language=tr", "-Duser.country=TR");
    }

    public Jar setting(String variable, Object value) {
        environment.put(variable, value.toString());
        return this;
    }

    /** Puts a command, such as {@code unshare}, in front of {@code java}. */
    public Jar under(String... command) {
        launcher.addAll(List.of(command));
        return this;
    }

    public Jar from(Path workingFolder) {
        folder = workingFolder;
        return this;
    }

    public Running start() {
        List<String> command = new ArrayList<>(launcher);
        command.add(java.toString());
        command.addAll(javaFlags);
        command.addAll(List.of("-jar", file.toString()));
        command.addAll(arguments);
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        builder.environment()
                .keySet()
                .removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY", "AGONES_SDK_HTTP_PORT", "SIROCCO_PASSWORD"));
        // Tests stay off the speakers.
        builder.environment().put("ALSOFT_DRIVERS", "null");
        builder.environment().putAll(environment);
        return new Running(builder);
    }

    public Outcome run() {
        try (Running running = start()) {
            return running.finish();
        }
    }
}
