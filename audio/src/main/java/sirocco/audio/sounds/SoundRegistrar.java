package sirocco.audio.sounds;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Function;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Where the recipes are entered in the catalogue. Levels are in decibels and ranges in metres. */
final class SoundRegistrar {
    /** The range of a sound that is only ever played at the listener. */
    static final int AT_THE_EAR = 20;

    /** How much of a loop's end is faded into its beginning. */
    private static final int OVERLAP_MILLISECONDS = 600;

    /** Makes at least so many milliseconds of an endless sound. */
    interface BedRecipe {
        Wave make(Synth synth, double length);
    }

    /** The mixer reads it on another thread while it is being made. */
    private final List<Sound> sounds = new CopyOnWriteArrayList<>();

    /** The part of a sound's name that a constant gives. */
    static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    /** Enters something for each constant of an enum, and returns them by ordinal. */
    static <E extends Enum<E>, T> List<T> each(E[] constants, Function<E, T> enter) {
        return Arrays.stream(constants).map(enter).toList();
    }

    Sound mono(String name, Role role, int takes, double level, int range, Function<Synth, Wave> recipe) {
        return clip(name, role, takes, level, range, synth -> Clip.once(recipe.apply(synth)));
    }

    /** Runs the recipe once for each ear. Their noise differs, which is heard as width. */
    Sound wide(String name, Role role, int takes, double level, Function<Synth, Wave> recipe) {
        return clip(name, role, takes, level, AT_THE_EAR, synth -> Clip.once(recipe.apply(synth), recipe.apply(synth)));
    }

    /** A loop of so many milliseconds, made once for each ear. */
    Sound bed(String name, double level, int milliseconds, BedRecipe recipe) {
        int length = milliseconds + OVERLAP_MILLISECONDS;
        Function<Synth, Wave> ear = synth -> recipe.make(synth, length).loop(OVERLAP_MILLISECONDS);
        return clip(name, Role.BED, 1, level, AT_THE_EAR, synth -> Clip.endless(ear.apply(synth), ear.apply(synth)));
    }

    Sound clip(String name, Role role, int takes, double level, int range, Function<Synth, Clip> recipe) {
        Sound sound = new Sound(sounds.size(), name, role, takes, Wave.gain(level), range, recipe);
        sounds.add(sound);
        return sound;
    }

    List<Sound> sounds() {
        return Collections.unmodifiableList(sounds);
    }
}
