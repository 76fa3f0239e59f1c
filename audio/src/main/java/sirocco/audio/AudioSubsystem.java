package sirocco.audio;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;
import sirocco.audio.match.Soundtrack;
import sirocco.audio.mix.Acoustics;
import sirocco.audio.mix.Listener;
import sirocco.audio.mix.Mixer;
import sirocco.audio.mix.Schedule;
import sirocco.audio.sounds.SoundCatalogue;
import sirocco.core.loop.Time;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.vocabulary.Topics;
import sirocco.core.window.Volumes;

/** Makes the match and the menus heard. With no device it does the same work up to the mixer, and stays silent. */
public final class AudioSubsystem implements Subsystem {
    private final Outlet outlet;
    private final Listener listener = new Listener();
    private final AtomicBoolean deviceChanged = new AtomicBoolean();
    private @Nullable Schedule schedule;
    private @Nullable Soundtrack soundtrack;

    /** Set by the outlet's thread, once there is a device and the sounds are made. */
    private volatile @Nullable Mixer mixer;

    /** Plays on the system's default output. */
    public AudioSubsystem(Volumes volumes) {
        this(volumes, new Loudspeaker());
    }

    public AudioSubsystem(Volumes volumes, Outlet outlet) {
        this.outlet = outlet;
        listener.volumes = volumes;
    }

    @Override
    public String id() {
        return "audio";
    }

    @Override
    public void start(Context context) {
        SoundCatalogue sounds = new SoundCatalogue();
        Schedule plays = new Schedule(sounds.all(), context.random().fork());
        Acoustics acoustics = new Acoustics(context.bus());
        schedule = plays;
        soundtrack = new Soundtrack(context, sounds, plays, listener, acoustics);
        context.on(Topics.SETTINGS_VOLUMES, this::configure);
        outlet.open(
                listener.volumes.output(),
                () -> {
                    Mixer made = new Mixer(sounds.all(), plays, listener, acoustics);
                    mixer = made;
                    made.synthesizeVoices();
                },
                () -> deviceChanged.set(true));
    }

    @Override
    public void lateUpdate(Time time) {
        boolean cut = Objects.requireNonNull(soundtrack).update(time.dt());
        Mixer ready = mixer;
        if (ready == null) {
            Objects.requireNonNull(schedule).clear();
            return;
        }
        if (deviceChanged.getAndSet(false)) {
            ready.restart();
        }
        if (cut) {
            ready.cut();
        }
        ready.mix(time.dt());
        outlet.mixed(ready, time.dt());
    }

    @Override
    public void stop() {
        outlet.close();
    }

    private void configure(Volumes volumes) {
        listener.volumes = volumes;
        outlet.listenOn(volumes.output());
    }
}
