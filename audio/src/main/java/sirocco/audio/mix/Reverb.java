package sirocco.audio.mix;

import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_DECAY_HFRATIO;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_DECAY_LFRATIO;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_DECAY_TIME;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_DENSITY;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_DIFFUSION;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_GAIN;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_GAINHF;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_GAINLF;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_LATE_REVERB_DELAY;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_LATE_REVERB_GAIN;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_REFLECTIONS_DELAY;
import static org.lwjgl.openal.EXTEfx.AL_EAXREVERB_REFLECTIONS_GAIN;
import static org.lwjgl.openal.EXTEfx.AL_EFFECTSLOT_EFFECT;
import static org.lwjgl.openal.EXTEfx.AL_EFFECT_EAXREVERB;
import static org.lwjgl.openal.EXTEfx.AL_EFFECT_TYPE;
import static org.lwjgl.openal.EXTEfx.alAuxiliaryEffectSloti;
import static org.lwjgl.openal.EXTEfx.alEffectf;
import static org.lwjgl.openal.EXTEfx.alEffecti;
import static org.lwjgl.openal.EXTEfx.alGenAuxiliaryEffectSlots;
import static org.lwjgl.openal.EXTEfx.alGenEffects;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import sirocco.core.level.Bounds;
import sirocco.core.level.Space;
import sirocco.core.view.Units;

/** The ring of the space that the listener is in. OpenAL lets the last space ring out as the next takes over. */
final class Reverb {
    /**
     * How one kind of space sounds.
     *
     * @param seconds the time in which it falls by 60 dB
     * @param early the gain of the first reflections
     * @param late the gain of the ring after them
     * @param diffusion from 0, single echoes, to 1, a smooth wash
     * @param highs the gain of the high frequencies
     */
    private record Ring(float seconds, float early, float late, float diffusion, float highs) {}

    private static final Ring OPEN = new Ring(0.7f, 0.25f, 0.11f, 0.35f, 0.4f);
    private static final Ring STREET = new Ring(0.9f, 0.55f, 0.32f, 0.45f, 0.5f);
    private static final Ring ALLEY = new Ring(0.95f, 0.7f, 0.55f, 0.3f, 0.65f);
    private static final Ring PASSAGE = new Ring(1.15f, 0.75f, 0.85f, 0.7f, 0.6f);
    private static final Ring ROOM = new Ring(1.25f, 0.8f, 1.15f, 1, 0.6f);

    /** The width of a room with the ring above. Others ring as the square root of theirs against it. */
    private static final float USUAL_ROOM_METRES = 7;

    private static final float NARROWEST_METRES = 2;
    private static final float WIDEST_METRES = 30;

    /** Lows and highs die sooner than the middle. Long lows would turn a burst into mud. */
    private static final float HIGH_DECAY = 0.6f;

    private static final float LOW_DECAY = 0.75f;
    private static final float LOW_GAIN = 0.5f;

    final int slot = alGenAuxiliaryEffectSlots();
    private final int effect = alGenEffects();
    private @Nullable Space space;
    private float width;

    Reverb() {
        alEffecti(effect, AL_EFFECT_TYPE, AL_EFFECT_EAXREVERB);
        alEffectf(effect, AL_EAXREVERB_GAIN, 1);
        alEffectf(effect, AL_EAXREVERB_GAINLF, LOW_GAIN);
        alEffectf(effect, AL_EAXREVERB_DECAY_HFRATIO, HIGH_DECAY);
        alEffectf(effect, AL_EAXREVERB_DECAY_LFRATIO, LOW_DECAY);
    }

    void follow(Space next, Bounds bounds) {
        float across = Units.real(Math.min(bounds.maxX() - bounds.minX(), bounds.maxZ() - bounds.minZ()));
        across = Math.max(NARROWEST_METRES, Math.min(WIDEST_METRES, across));
        if (next != space || across != width) {
            space = next;
            width = across;
            tune(ringOf(next), next == Space.ROOM ? (float) Math.sqrt(width / USUAL_ROOM_METRES) : 1);
        }
    }

    /** About the factor by which it raises the power of a steady sound. */
    float buildUp() {
        Ring ring = ringOf(Objects.requireNonNull(space));
        return 1 + ring.early * ring.early + ring.late * ring.late;
    }

    private void tune(Ring ring, float size) {
        float crossing = width / Acoustics.SPEED_OF_SOUND;
        alEffectf(effect, AL_EAXREVERB_DECAY_TIME, ring.seconds * size);
        alEffectf(effect, AL_EAXREVERB_DENSITY, Math.min(1, width / (2 * USUAL_ROOM_METRES)));
        alEffectf(effect, AL_EAXREVERB_DIFFUSION, ring.diffusion);
        alEffectf(effect, AL_EAXREVERB_GAINHF, ring.highs);
        alEffectf(effect, AL_EAXREVERB_REFLECTIONS_GAIN, ring.early);
        alEffectf(effect, AL_EAXREVERB_REFLECTIONS_DELAY, crossing);
        alEffectf(effect, AL_EAXREVERB_LATE_REVERB_GAIN, ring.late);
        alEffectf(effect, AL_EAXREVERB_LATE_REVERB_DELAY, crossing / 2);
        alAuxiliaryEffectSloti(slot, AL_EFFECTSLOT_EFFECT, effect);
    }

    private static Ring ringOf(Space space) {
        return switch (space) {
            case OPEN -> OPEN;
            case STREET -> STREET;
            case ALLEY -> ALLEY;
            case PASSAGE -> PASSAGE;
            case ROOM -> ROOM;
        };
    }
}
