package sirocco.audio.speech;

import static sirocco.core.field.Unit.MILLISECONDS;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import sirocco.core.field.Chars;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Items;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.form.RecordFile;

/** One sound of speech, as a man of middle size makes it. {@code phonemes.json} lists them. */
@Noun("a phoneme")
public record Phoneme(
        @Doc("How lines spell it") @Chars(max = 2) String name,
        @Doc("How it is made") Manner manner,

        @Doc("Its length, for a vowel under stress") @Range(min = 10, max = 500, unit = MILLISECONDS)
        int length,

        @Doc("Its first three formants in hertz, and three more if it glides")
        @Items(max = 6)
        @Range(min = 100, max = 4000)
        @Default("[]")
        List<Integer> formants,

        @Doc("Whether the vocal folds sound in it") @Default("true")
        boolean voiced,

        @Doc("The middle of its noise in hertz; at 0 that follows the next sound") @Range(max = 7000) @Default("0")
        int hiss,

        @Doc("The level of that noise against a vowel, in decibels") @Range(min = -60, max = 0) @Default("-60")
        int noise) {
    private static final Map<String, Phoneme> BY_NAME =
            RecordFile.of(Table.class, "phonemes", 1)
                    .resource(Table.class, "phonemes.json")
                    .orThrow()
                    .phonemes()
                    .stream()
                    .collect(Collectors.toMap(Phoneme::name, phoneme -> phoneme));

    /** What the mouth does. */
    public enum Manner {
        VOWEL,
        /** L, r, w and y. */
        GLIDE,
        NASAL,
        FRICATIVE,
        STOP,
        /** H, which takes the shape of the sound beside it. */
        BREATH,
        PAUSE
    }

    public record Table(
            @Doc("Every sound that lines may use") @Items(max = 64)
            List<Phoneme> phonemes) {}

    static Phoneme named(String name, String spelling) {
        Phoneme phoneme = BY_NAME.get(name);
        if (phoneme == null) {
            throw new IllegalArgumentException("There is no phoneme '" + name + "', in: " + spelling);
        }
        return phoneme;
    }

    boolean sonorous() {
        return manner == Manner.VOWEL || manner == Manner.GLIDE;
    }

    /** One of its three formants, a share of the way through its glide. */
    float formant(int which, float glided) {
        int from = formants.get(which);
        return from + (formants.get((which + 3) % formants.size()) - from) * glided;
    }
}
