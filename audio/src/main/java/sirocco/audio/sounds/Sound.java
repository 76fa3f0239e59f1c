package sirocco.audio.sounds;

import java.util.function.Function;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.core.random.Xoshiro;

/**
 * One entry of the catalogue.
 *
 * @param index its place in the catalogue
 * @param takes how many different recordings are made of it
 * @param gain its peak beside the listener, where the loudest sounds have 1
 * @param range the metres at which it has faded to nothing
 */
public record Sound(
        int index, String name, Role role, int takes, float gain, float range, Function<Synth, Clip> recipe) {
    /** No index reaches this: the built-in sounds, and those of as many added guns as there may be, come to fewer. */
    public static final int CAPACITY = 2048;

    /** Makes a take. Its seed comes from the name, so a change to one sound moves no other. */
    public Clip synthesize(int take) {
        return recipe.apply(new Synth(Xoshiro.mix(name.hashCode()) + 0x10000L * take));
    }
}
