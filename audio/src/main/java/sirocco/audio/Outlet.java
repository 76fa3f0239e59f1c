package sirocco.audio;

import sirocco.audio.mix.Mixer;
import sirocco.core.window.Volumes;

/** Where the mix goes. */
public sealed interface Outlet permits Loudspeaker, MixRecorder {
    /**
     * Opens a device, now or when there is one.
     *
     * @param opened runs once, on any thread, as soon as OpenAL can be used
     * @param reopened runs on any thread when the device has changed, which may have stopped every source
     */
    void open(Volumes.Output output, Runnable opened, Runnable reopened);

    void listenOn(Volumes.Output output);

    /** A frame of this many seconds has been mixed, and is to be {@linkplain Mixer#send sent}. */
    void mixed(Mixer mixer, float dt);

    void close();
}
