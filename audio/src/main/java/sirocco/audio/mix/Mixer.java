package sirocco.audio.mix;

import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import org.lwjgl.openal.AL10;
import org.lwjgl.openal.SOFTDeferredUpdates;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.Sound;

/** Plays a schedule to a listener. It lives in the current OpenAL context, and goes when that is destroyed. */
public final class Mixer {

    /** The gain with every slider at the top. The rest is room for sounds to add up before the limiter acts. */
    private static final float HEADROOM = 0.72f;

    /** A sound that would peak below this, 54 dB down, is not started. */
    private static final float INAUDIBLE = 0.002f;

    /** The root mean square that everything may add up to before the world is turned down, and the most it is. */
    private static final float DIN = 0.36f;

    private static final float DEEPEST_DUCK = 0.1f;
    private static final float DUCK_RELEASE_SECONDS = 0.35f;

    /** Walls are looked at again for one voice in this many each frame, and their filters follow in this time. */
    private static final int FRAMES_PER_LOOK = 8;

    private static final float OCCLUSION_SECONDS = 0.08f;

    /** A replay's pitch follows the square root of its speed, within these bounds. */
    private static final float LOWEST_PITCH = 0.5f;

    private static final float HIGHEST_PITCH = 1.4f;

    /** How deaf a closed room makes the listener to the wind and the town. */
    private static final float INDOOR_DEAFNESS = 0.8f;

    private final Schedule schedule;
    private final Listener listener;
    private final Acoustics acoustics;
    private final Reverb reverb = new Reverb();
    private final Voices voices;
    private final List<Sound> sounds;
    private final AtomicReferenceArray<Take @Nullable []> takes = new AtomicReferenceArray<>(Sound.CAPACITY);
    private final int[] lastTakes = new int[Sound.CAPACITY];
    private final StartTimes startTimes = new StartTimes();
    private final List<Sound> beds;
    private final Play bed;
    private final Occlusion trial = new Occlusion();
    private final Vector3f axis = new Vector3f();
    private final float[] orientation = new float[6];
    private float duck = 1;
    private float accommodation = 1;
    private int frame;

    /** The sounds before this index have been made, or left to {@link #synthesizeVoices}. */
    private int known;

    /** Synthesizes all but the voices, in about two seconds. It may be made on another thread than it is used on. */
    public Mixer(List<Sound> sounds, Schedule schedule, Listener listener, Acoustics acoustics) {
        this.schedule = schedule;
        this.listener = listener;
        this.acoustics = acoustics;
        voices = new Voices(sounds.get(0), reverb.slot);
        this.sounds = sounds;
        synthesizeWhatIsNew();
        beds = sounds.stream().filter(sound -> sound.role().endless()).toList();
        bed = new Play(sounds.get(0));
        AL10.alDistanceModel(AL10.AL_NONE);
    }

    /** Makes the voices. It may run on another thread while frames are mixed, and each is silent until it is made. */
    public void synthesizeVoices() {
        sounds.stream().filter(sound -> sound.role().spoken()).forEach(this::synthesize);
    }

    /** Mixes a frame that took this many seconds of real time. */
    public void mix(float dt) {
        synthesizeWhatIsNew();
        reverb.follow(acoustics.space(), acoustics.bounds());
        accommodate(dt);
        placeListener();
        followVoices(dt);
        sustainBeds();
        startWhatIsDue(dt * listener.speed);
        duckUnderTheDin(dt);
        for (int i = 0; i < Voices.COUNT; i++) {
            if (voices.get(i).busy()) {
                apply(voices.get(i));
            }
        }
        frame++;
    }

    /** Hands the voices' changes to OpenAL, all in one piece. It may wait for a running mix, so any thread can do it. */
    public void send() {
        SOFTDeferredUpdates.alDeferUpdatesSOFT();
        for (int i = 0; i < Voices.COUNT; i++) {
            voices.get(i).send(startTimes);
        }
        SOFTDeferredUpdates.alProcessUpdatesSOFT();
    }

    /** Stops and forgets the sounds of the match, when what is shown no longer follows from them. */
    public void cut() {
        for (int i = schedule.size() - 1; i >= 0; i--) {
            if (schedule.get(i).role().ofTheMatch()) {
                schedule.remove(i);
            }
        }
        for (int i = 0; i < Voices.COUNT; i++) {
            if (voices.get(i).play.role().ofTheMatch()) {
                voices.get(i).stop();
            }
        }
    }

    /** Frees every voice after a change of device. The endless sounds start again with the next frame. */
    public void restart() {
        for (int i = 0; i < Voices.COUNT; i++) {
            voices.get(i).stop();
        }
    }

    private void synthesizeWhatIsNew() {
        while (known < sounds.size()) {
            Sound sound = sounds.get(known++);
            if (!sound.role().spoken()) {
                synthesize(sound);
            }
        }
    }

    private void synthesize(Sound sound) {
        takes.set(
                sound.index(),
                IntStream.range(0, sound.takes())
                        .mapToObj(take -> new Take(sound.synthesize(take)))
                        .toArray(Take[]::new));
    }

    /** Takes back half of the decibels that a room adds, as ears do. All of them would reach the limiter. */
    private void accommodate(float dt) {
        float wanted = 1 / (float) Math.sqrt(Math.sqrt(reverb.buildUp()));
        accommodation += (wanted - accommodation) * Math.min(1, dt / DUCK_RELEASE_SECONDS);
    }

    private void placeListener() {
        AL10.alListener3f(AL10.AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
        orient(0, listener.rotation.transform(axis.set(0, 0, -1)));
        orient(3, listener.rotation.transform(axis.set(0, 1, 0)));
        AL10.alListenerfv(AL10.AL_ORIENTATION, orientation);
        AL10.alListenerf(AL10.AL_GAIN, HEADROOM * accommodation * gainOf(listener.volumes.master()));
    }

    private void orient(int at, Vector3fc direction) {
        orientation[at] = direction.x();
        orientation[at + 1] = direction.y();
        orientation[at + 2] = direction.z();
    }

    private void followVoices(float dt) {
        for (int i = 0; i < Voices.COUNT; i++) {
            Voice voice = voices.get(i);
            voice.advance(dt * pitchOf(voice.play.role()));
            if (voice.busy()) {
                voice.pause(listener.speed == 0 && voice.play.role().ofTheMatch());
                voice.play.follow();
                if ((frame + i) % FRAMES_PER_LOOK == 0) {
                    voice.occlusionAhead = occlusionOf(voice.play);
                }
                voice.occlusion += (voice.occlusionAhead - voice.occlusion) * Math.min(1, dt / OCCLUSION_SECONDS);
                trace(voice.route, voice.play, voice.occlusion);
            }
        }
    }

    private void sustainBeds() {
        for (int i = 0; i < beds.size(); i++) {
            Sound sound = beds.get(i);
            float level = schedule.level(sound);
            Voice voice = voices.playing(sound);
            if (voice == null) {
                start(bed.reset(sound).gain(level), 0);
            } else if (level > 0) {
                voice.play.gain = level;
            } else {
                voice.stop();
            }
        }
    }

    /** Starts what reaches the listener before the next frame, each at its own moment within it. */
    private void startWhatIsDue(float matchSeconds) {
        for (int i = schedule.size() - 1; i >= 0; i--) {
            Play play = schedule.get(i);
            play.follow();
            float arrival = play.role().ofTheMatch() ? play.wait + distanceOf(play) / Acoustics.SPEED_OF_SOUND : 0;
            if (!play.role().ofTheMatch() || (arrival <= matchSeconds && listener.speed > 0)) {
                start(play, arrival > 0 ? arrival / listener.speed : 0);
                schedule.remove(i);
            } else {
                play.wait -= matchSeconds;
            }
        }
    }

    private void start(Play play, float delay) {
        float gain = play.sound.gain() * play.gain;
        int index = play.sound.index();
        Take[] made = takes.get(index);
        if (made == null || gain * Occlusion.fade(play.sound, distanceOf(play)) < INAUDIBLE) {
            return;
        }
        int pick = schedule.pickTake(play, lastTakes[index]);
        Take take = made[pick];
        float occlusion = occlusionOf(play);
        trace(trial, play, occlusion);
        Voice voice = voices.claim(play.role(), take.loudness(0) * gain * trial.direct);
        if (voice != null) {
            lastTakes[index] = pick;
            voice.load(play, take, occlusion);
            trace(voice.route, play, occlusion);
            apply(voice);
            voice.start(delay);
        }
    }

    /** Turns the world down at once when it all adds up to too much, and lets it back slowly. */
    private void duckUnderTheDin(float dt) {
        float power = 0;
        for (int i = 0; i < Voices.COUNT; i++) {
            float loudness = voices.get(i).loudness();
            // A single blast is over before a room can build it up.
            power += loudness * loudness * (voices.get(i).play.role() == Role.BLAST ? 1 : reverb.buildUp());
        }
        float allowed = Math.max(DEEPEST_DUCK, DIN / Math.max(DIN, (float) Math.sqrt(power)));
        duck = Math.min(allowed, duck + (1 - duck) * Math.min(1, dt / DUCK_RELEASE_SECONDS));
    }

    private void apply(Voice voice) {
        Role role = voice.play.role();
        float gain = gainOf(role.slider(listener.volumes)) * duckOf(role) * (role.ofTheMatch() ? listener.presence : 1);
        voice.apply(gain, pitchOf(role));
    }

    /** The radio gives way by half as many decibels as the world, and so stays above a din without adding much to it. */
    private float duckOf(Role role) {
        return role == Role.RADIO ? (float) Math.sqrt(duck) : role.assured() ? 1 : duck;
    }

    private void trace(Occlusion route, Play play, float occlusion) {
        float deafness = switch (play.role()) {
            case CUE, NOTICE, RADIO, MUSIC -> 0;
            case BED, TOWN -> Math.max(listener.deafness, INDOOR_DEAFNESS * (1 - acoustics.openness()));
            case OWN_GUN, OWN_BODY -> listener.deafness / 2;
            default -> listener.deafness;
        };
        route.trace(play, distanceOf(play), occlusion, deafness);
    }

    private float distanceOf(Play play) {
        return play.anchor == Play.Anchor.WORLD ? play.position.distance(listener.position) : 0;
    }

    /** The town's sounds come over the roofs, and were made as dull as that leaves them. */
    private float occlusionOf(Play play) {
        return play.anchor == Play.Anchor.WORLD && play.role() != Role.TOWN
                ? acoustics.occlusion(listener.position, play.position)
                : 0;
    }

    private float pitchOf(Role role) {
        return role.ofTheMatch() && listener.speed > 0
                ? Math.max(LOWEST_PITCH, Math.min(HIGHEST_PITCH, (float) Math.sqrt(listener.speed)))
                : 1;
    }

    /** Squared, a slider's steps are heard as about even. */
    private static float gainOf(float slider) {
        return slider * slider;
    }
}
