package sirocco.audio;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.audio.device.DeviceKeeper;
import sirocco.core.window.Volumes;

/** The system's default output, whichever that is from moment to moment. */
final class Loudspeaker implements Outlet {
    private @Nullable DeviceKeeper keeper;

    @Override
    public void open(Volumes.Output output, Runnable opened, Runnable reopened) {
        keeper = new DeviceKeeper(output, opened, reopened);
        keeper.start();
    }

    @Override
    public void listenOn(Volumes.Output output) {
        Objects.requireNonNull(keeper).listenOn(output);
    }

    @Override
    public void mixed(float dt) {}

    @Override
    public void close() {
        Objects.requireNonNull(keeper).close();
    }
}
