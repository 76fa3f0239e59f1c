package sirocco.audio;

import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import sirocco.audio.device.DeviceKeeper;
import sirocco.audio.mix.Mixer;
import sirocco.core.window.Volumes;

/** The system's default output, whichever that is from moment to moment. */
final class Loudspeaker implements Outlet {
    /** A driver that hangs may not hold up the game's exit for longer than this. */
    private static final long CLOSE_MILLISECONDS = 200;

    /** Does the waiting for OpenAL's mixes, so that no frame does. */
    private final Thread sender = new Thread(this::sendFrames, "sound-sender");

    private @Nullable DeviceKeeper keeper;
    private volatile @Nullable Mixer mixer;
    private volatile boolean closed;

    @Override
    public void open(Volumes.Output output, Runnable opened, Runnable reopened) {
        keeper = new DeviceKeeper(output, opened, reopened);
        keeper.start();
        sender.setDaemon(true);
        sender.start();
    }

    @Override
    public void listenOn(Volumes.Output output) {
        Objects.requireNonNull(keeper).listenOn(output);
    }

    @Override
    public void mixed(Mixer mixed, float dt) {
        mixer = mixed;
        LockSupport.unpark(sender);
    }

    @Override
    public void close() {
        closed = true;
        LockSupport.unpark(sender);
        try {
            sender.join(CLOSE_MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        Objects.requireNonNull(keeper).close();
    }

    private void sendFrames() {
        while (!closed) {
            Mixer ready = mixer;
            if (ready != null) {
                ready.send();
            }
            LockSupport.park();
        }
    }
}
