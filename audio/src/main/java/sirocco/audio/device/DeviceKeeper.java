package sirocco.audio.device;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import sirocco.core.window.Volumes;

/**
 * Keeps sound going to the system's default output. It works on a thread of its own, because opening a device, or
 * failing to, can take longer than many frames.
 */
public final class DeviceKeeper implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DeviceKeeper.class);

    private static final long CHECK_MILLISECONDS = 1000;

    /** A driver that hangs may not hold up the game's exit for longer than this. */
    private static final long CLOSE_MILLISECONDS = 500;

    private final Runnable opened;
    private final Runnable reopened;
    private final Thread thread = new Thread(this::keep, "sound-device");
    private final Semaphore nudges = new Semaphore(0);
    private volatile Volumes.Output wanted;
    private volatile boolean closed;

    private @Nullable AudioDevice device;
    private Volumes.Output applied;
    private String systemDefault = "";
    private boolean silent;

    /**
     * Both callbacks run on the keeper's thread.
     *
     * @param opened runs once, when there first is a device
     * @param reopened runs whenever sound has moved to another, which may have stopped every source
     */
    public DeviceKeeper(Volumes.Output output, Runnable opened, Runnable reopened) {
        this.wanted = output;
        this.applied = output;
        this.opened = opened;
        this.reopened = reopened;
    }

    public void start() {
        thread.setDaemon(true);
        thread.start();
    }

    public void listenOn(Volumes.Output output) {
        if (output != wanted) {
            wanted = output;
            nudges.release();
        }
    }

    @Override
    public void close() {
        closed = true;
        nudges.release();
        try {
            thread.join(CLOSE_MILLISECONDS);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private void keep() {
        try {
            Environment.silenceLogs();
            while (!closed) {
                check();
                if (nudges.tryAcquire(CHECK_MILLISECONDS, TimeUnit.MILLISECONDS)) {
                    nudges.drainPermits();
                }
            }
        } catch (LinkageError | IllegalStateException broken) {
            LOG.warn("OpenAL could not be loaded ({}), so the game is silent", broken.toString());
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        } finally {
            if (device != null && closed) {
                device.close();
            }
        }
    }

    private void check() {
        Volumes.Output output = wanted;
        String current = AudioDevice.systemDefault();
        if (device == null) {
            device = AudioDevice.system(output).orElse(null);
            report(device, opened, "No audio device was found, so the game is silent until one is plugged in");
        } else if (!device.connected() || !current.equals(systemDefault)) {
            if (device.reopen(output)) {
                report(device, reopened, "");
            } else if (device.connected()) {
                // The new default is not ready yet. The old one plays on, and the next check tries again.
                return;
            } else {
                report(null, reopened, "The audio device is gone, so the game is silent until one is plugged in");
            }
        } else if (output != applied) {
            device.listenOn(output);
        }
        applied = output;
        systemDefault = current;
    }

    private void report(@Nullable AudioDevice playing, Runnable then, String whySilent) {
        if (playing != null) {
            then.run();
            LOG.info("Playing sound on {}", playing.describe());
        } else if (!silent) {
            LOG.warn("{}", whySilent);
        }
        silent = playing == null;
    }
}
