package sirocco.audio.mix;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import sirocco.audio.sounds.Role;
import sirocco.audio.sounds.Sound;

/** The voices, and the rule for who gets one when there are more sounds than voices. */
final class Voices {
    /** More than the assured roles can use together, so that one of those always finds a voice to take. */
    static final int COUNT = 64;

    private final Voice[] voices = new Voice[COUNT];

    Voices(Sound any, int reverb) {
        Arrays.setAll(voices, index -> new Voice(any, reverb));
    }

    Voice get(int index) {
        return voices[index];
    }

    /** A free voice, or the one that will be missed least; or none, if the new sound matters less than that. */
    @Nullable
    Voice claim(Role role, float loudness) {
        Voice free = null;
        Voice faintestOfRole = null;
        Voice faintestOfWorld = null;
        int ofRole = 0;
        for (Voice voice : voices) {
            if (!voice.busy()) {
                free = voice;
                continue;
            }
            if (voice.play.role() == role) {
                ofRole++;
                faintestOfRole = fainter(faintestOfRole, voice);
            }
            if (!voice.play.role().assured()) {
                faintestOfWorld = fainter(faintestOfWorld, voice);
            }
        }
        if (free != null && ofRole < role.voices()) {
            return free;
        }
        Voice victim = ofRole < role.voices() ? faintestOfWorld : faintestOfRole;
        return victim != null && (role.assured() || worth(victim) < loudness * role.priority()) ? victim : null;
    }

    @Nullable
    Voice playing(Sound sound) {
        for (Voice voice : voices) {
            if (voice.busy() && voice.play.sound.index() == sound.index()) {
                return voice;
            }
        }
        return null;
    }

    private static Voice fainter(@Nullable Voice faintest, Voice voice) {
        return faintest == null || worth(voice) < worth(faintest) ? voice : faintest;
    }

    private static float worth(Voice voice) {
        return voice.loudness() * voice.play.role().priority();
    }
}
