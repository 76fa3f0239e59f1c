package sirocco.app.doctor;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.render.display.Display;
import sirocco.render.display.Driver;
import sirocco.render.display.DriverLimit;
import sirocco.render.display.WindowSystem;
import sirocco.render.window.MonitorSurvey;

/** The checks of the window system and the graphics driver, in the order in which they must run. */
final class GraphicsChecks implements AutoCloseable {
    static final String FIND_A_DESKTOP =
            "To play, start the game from a desktop. Servers, the demo and the tools need none.";
    static final String UPDATE_THE_DRIVER = "Install the newest driver from the graphics card's maker; on Linux with"
            + " no GPU, Mesa. On a laptop with two cards, run Java on the faster one. " + Doctor.REPORT_IT;

    private static final Logger LOG = LoggerFactory.getLogger(GraphicsChecks.class);
    private static final Finding NO_CONTEXT = Finding.skipped("there is no OpenGL 4.1");

    private final List<Preset> presets;
    private final Map<Preset, Image> frames = new EnumMap<>(Preset.class);
    private boolean desktop;
    private @Nullable Display context;

    GraphicsChecks(List<Preset> presets) {
        this.presets = presets;
    }

    Finding display() {
        if (!WindowSystem.present()) {
            return Finding.warning("none, so graphics are tried offscreen", FIND_A_DESKTOP);
        }
        String monitors = MonitorSurvey.describe();
        desktop = true;
        return Finding.ok(monitors);
    }

    /** On a desktop it is a window's driver that counts, which need not be the offscreen one. */
    Finding gpu() {
        context = desktop
                ? Display.hidden(TestScene.WIDTH, TestScene.HEIGHT)
                : Display.offscreen(TestScene.WIDTH, TestScene.HEIGHT);
        return Driver.isSoftware()
                ? Finding.warning(
                        Driver.name() + ": it draws in software, which is slow",
                        "Install the graphics card's driver, or play on the low preset in a small window.")
                : Finding.ok(Driver.name());
    }

    Finding limits() {
        return context == null ? NO_CONTEXT : judge(DriverLimit.current());
    }

    static Finding judge(List<DriverLimit> limits) {
        String all = limits.stream()
                .map(limit -> limit.name() + " " + limit.value()
                        + (limit.value() < limit.promised() ? " (OpenGL 4.1 has " + limit.promised() + ")" : ""))
                .collect(Collectors.joining(", "));
        return limits.stream().allMatch(limit -> limit.value() >= limit.promised())
                ? Finding.ok(all)
                : Finding.failed(all, UPDATE_THE_DRIVER);
    }

    /** A driver finishes a shader only at its first draw, so each preset also draws the frame of the next check. */
    Finding shaders() {
        if (context == null) {
            return NO_CONTEXT;
        }
        List<String> faults = new ArrayList<>();
        for (Preset preset : presets) {
            LOG.info("Compiling the shaders of {}", name(preset));
            try {
                frames.put(preset, TestScene.draw(context, preset));
            } catch (RuntimeException | OutOfMemoryError failure) {
                faults.add(name(preset) + ": " + Doctor.cause(failure));
            }
        }
        return verdict(faults, "all compile and run on " + names(presets), List.copyOf(frames.keySet()));
    }

    Finding frame() {
        if (frames.isEmpty()) {
            return Finding.skipped("nothing could be drawn");
        }
        List<String> faults = new ArrayList<>();
        List<Preset> right = new ArrayList<>();
        frames.forEach((preset, frame) -> TestScene.fault(frame)
                .ifPresentOrElse(fault -> faults.add(name(preset) + ": " + fault), () -> right.add(preset)));
        return verdict(faults, "the sky, the ground and a moving mesh look right on " + names(right), right);
    }

    private static Finding verdict(List<String> faults, String success, List<Preset> working) {
        if (faults.isEmpty()) {
            return Finding.ok(success);
        }
        String meanwhile = working.isEmpty() ? "" : "Play with --preset " + name(working.get(0)) + " for now. ";
        return Finding.failed(String.join("\n", faults), meanwhile + UPDATE_THE_DRIVER);
    }

    private static String names(List<Preset> presets) {
        return presets.stream().map(GraphicsChecks::name).collect(Collectors.joining(", "));
    }

    private static String name(Preset preset) {
        return preset.name().toLowerCase(Locale.ROOT);
    }

    @Override
    public void close() {
        if (context != null) {
            context.close();
        }
    }
}
