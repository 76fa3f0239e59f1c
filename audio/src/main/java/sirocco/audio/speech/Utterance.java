package sirocco.audio.speech;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import sirocco.audio.speech.Phoneme.Manner;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Phonemes as one speaker delivers them, cut into stretches in each of which the mouth aims at one thing. */
public final class Utterance {
    private static final Pattern SPACES = Pattern.compile(" +");
    private static final String STRESS = "'";

    /** Factors on a phoneme's length: a vowel without stress, the last syllable of a phrase, a consonant beside another. */
    private static final float UNSTRESSED = 0.58f;

    private static final float LAST_SYLLABLE = 1.3f;
    private static final float CLUSTERED = 0.8f;

    /** Milliseconds of a stop's release, and of the breath after one that is not voiced. */
    private static final float BURST = 14;

    private static final float ASPIRATION = 42;

    /** Levels, where a stressed vowel has 1. */
    private static final float WEAK_VOWEL = 0.72f;

    private static final float CONSONANT_VOICE = 0.55f;
    private static final float BUZZ = 0.22f;
    private static final float BREATH = 0.2f;

    /**
     * One aim of the mouth.
     *
     * @param shape the phoneme whose formants it has
     * @param voice the level of the folds' beating, {@code breath} of air through them, and {@code noise} of a hiss in the mouth
     */
    record Stretch(
            float milliseconds, Phoneme shape, boolean stressed, float voice, float breath, float noise, float hiss) {}

    final Speaker speaker;
    final Delivery delivery;
    final List<Stretch> stretches = new ArrayList<>();
    private final List<Phoneme> phonemes;

    /** The spelling is phonemes' names between spaces, with an apostrophe after each stressed vowel. */
    public Utterance(String spelling, Speaker speaker, Delivery delivery) {
        this.speaker = speaker;
        this.delivery = delivery;
        List<String> words = SPACES.splitAsStream(spelling.strip()).toList();
        phonemes = words.stream()
                .map(word -> Phoneme.named(word.replace(STRESS, ""), spelling))
                .toList();
        for (int i = 0; i < words.size(); i++) {
            add(i, words.get(i).endsWith(STRESS));
        }
    }

    public float milliseconds() {
        return (float) stretches.stream().mapToDouble(Stretch::milliseconds).sum();
    }

    public Wave speak(Synth synth) {
        return new VocalTract(this, synth).speak();
    }

    private void add(int at, boolean stressed) {
        Phoneme phoneme = phonemes.get(at);
        float length = lengthOf(at, stressed);
        float buzz = phoneme.voiced() ? BUZZ : 0;
        switch (phoneme.manner()) {
            case VOWEL -> stretches.add(new Stretch(length, phoneme, stressed, stressed ? 1 : WEAK_VOWEL, 0, 0, 0));
            case GLIDE, NASAL -> stretches.add(new Stretch(length, phoneme, false, CONSONANT_VOICE, 0, 0, 0));
            case FRICATIVE ->
                stretches.add(new Stretch(length, phoneme, false, buzz, 0, Wave.gain(phoneme.noise()), phoneme.hiss()));
            case STOP -> addStop(at, length, buzz);
            case BREATH -> stretches.add(new Stretch(length, shapeBeside(at), false, 0, BREATH, 0, 0));
            case PAUSE -> stretches.add(new Stretch(length, shapeBeside(at), false, 0, 0, 0, 0));
        }
    }

    /** A silence, and a burst unless another closure follows; then breath, except after an s. */
    private void addStop(int at, float length, float buzz) {
        Phoneme stop = phonemes.get(at);
        stretches.add(new Stretch(length, stop, false, buzz / 2, 0, 0, 0));
        float hiss =
                stop.hiss() > 0 ? stop.hiss() : 500 + 1.05f * shapeBeside(at).formant(1, 0);
        float noise = Wave.gain(stop.noise()) * (is(at + 1, Manner.STOP) || is(at + 1, Manner.NASAL) ? 0.3f : 1);
        stretches.add(new Stretch(stop.hiss() > 0 ? BURST : 1.6f * BURST, stop, false, buzz, 0, noise, hiss));
        boolean opens = at + 1 < phonemes.size() && phonemes.get(at + 1).sonorous();
        if (!stop.voiced() && (opens ? !is(at - 1, Manner.FRICATIVE) : is(at + 1, Manner.PAUSE))) {
            stretches.add(
                    new Stretch(ASPIRATION, opens ? shapeBeside(at) : stop, false, 0, BREATH, 0.25f * noise, hiss));
        }
    }

    private float lengthOf(int at, boolean stressed) {
        Phoneme phoneme = phonemes.get(at);
        float length = phoneme.length() * 1e4f / (speaker.pace() * delivery.pace());
        if (phoneme.manner() == Manner.VOWEL) {
            length *= stressed ? 1 : UNSTRESSED;
        } else if (isConsonant(at - 1) || isConsonant(at + 1)) {
            length *= CLUSTERED;
        }
        int next = at + 1;
        while (isConsonant(next)) {
            next++;
        }
        return is(next, Manner.PAUSE) ? length * LAST_SYLLABLE : length;
    }

    private boolean isConsonant(int at) {
        return !is(at, Manner.VOWEL) && !is(at, Manner.PAUSE);
    }

    /** Beyond both ends there is a pause. */
    private boolean is(int at, Manner manner) {
        return (at >= 0 && at < phonemes.size() ? phonemes.get(at).manner() : Manner.PAUSE) == manner;
    }

    /** The next phoneme that has formants, or else the last one before. */
    private Phoneme shapeBeside(int at) {
        for (int i = at + 1; i < phonemes.size(); i++) {
            if (!phonemes.get(i).formants().isEmpty()) {
                return phonemes.get(i);
            }
        }
        return stretches.get(stretches.size() - 1).shape();
    }
}
