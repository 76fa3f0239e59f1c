package sirocco.app.command;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import sirocco.app.cli.Size;
import sirocco.core.config.Preset;
import sirocco.ui.settings.Settings;

/** The flags of the commands that draw. They hold for this run, and leave the saved settings alone. */
final class WindowFlags {
    @Option(names = "--preset", paramLabel = "P", description = "low, medium, high or ultra.")
    @Nullable
    Preset preset;

    @Option(names = "--size", paramLabel = "WxH", description = "Open a window of this size.")
    @Nullable
    Size size;

    @Option(names = "--screenshot", paramLabel = "FILE", description = "Save the last frame as a PNG.")
    @Nullable
    Path screenshot;

    void override(Settings settings) {
        if (preset != null) {
            settings.overridePreset(preset);
        }
        if (size != null) {
            settings.overrideSize(size.width(), size.height());
        }
    }
}
