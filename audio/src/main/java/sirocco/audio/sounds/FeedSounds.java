package sirocco.audio.sounds;

import java.util.function.Function;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/**
 * The sounds of reloads other than a change of magazines. Each is made for parts that ring at {@link #PITCH}, and has its
 * main click {@link HandSounds#LEAD_IN} after its start.
 */
public final class FeedSounds {
    public static final float PITCH = 1400;

    private static final int CLICK = HandSounds.LEAD_IN;

    public final Sound boltBack;
    public final Sound boltHome;
    public final Sound roundIn;
    public final Sound coverOpen;
    public final Sound coverShut;
    public final Sound belt;
    public final Sound cylinderOpen;
    public final Sound cylinderShut;
    public final Sound clipOut;
    public final Sound clipIn;
    public final Sound rocketIn;

    FeedSounds(SoundRegistrar shelf) {
        boltBack = enter(shelf, "bolt-back", -11, FeedSounds::boltBack);
        boltHome = enter(shelf, "bolt-home", -9, FeedSounds::boltHome);
        roundIn = enter(shelf, "round-in", -13, FeedSounds::roundIn);
        coverOpen = enter(shelf, "cover-open", -12, FeedSounds::coverOpen);
        coverShut = enter(shelf, "cover-shut", -8, FeedSounds::coverShut);
        belt = enter(shelf, "belt", -14, FeedSounds::belt);
        cylinderOpen = enter(shelf, "cylinder-open", -14, FeedSounds::cylinderOpen);
        cylinderShut = enter(shelf, "cylinder-shut", -10, FeedSounds::cylinderShut);
        clipOut = enter(shelf, "clip-out", -14, FeedSounds::clipOut);
        clipIn = enter(shelf, "clip-in", -12, FeedSounds::clipIn);
        rocketIn = enter(shelf, "rocket-in", -9, FeedSounds::rocketIn);
    }

    private static Sound enter(SoundRegistrar shelf, String name, int level, Function<Synth, Wave> recipe) {
        return shelf.mono(name, Role.TELL, 2, level, HandSounds.RANGE, recipe);
    }

    /** The knob is lifted, and the bolt slides to its stop. */
    private static Wave boltBack(Synth synth) {
        return synth.mix()
                .layer(-4, synth.clack(2100, 7))
                .layer(30, -9, synth.scrape(CLICK - 30, 1500, 3100))
                .layer(CLICK, 0, synth.clack(1750, 13))
                .layer(CLICK + 6, -15, synth.metal(synth.about(5200), 50));
    }

    /** It strips a round and slides home, and the knob is turned down. */
    private static Wave boltHome(Synth synth) {
        return synth.mix()
                .layer(20, -13, synth.scrape(CLICK - 20, 3000, 1400))
                .layer(60, -13, synth.clack(3100, 4))
                .layer(CLICK, 0, synth.clack(1250, 14))
                .layer(CLICK, -6, synth.thud(170, 16))
                .layer(CLICK + 75, -2, synth.clack(1900, 9))
                .drive(3);
    }

    /** Brass slides under the lips, and the spring gives. */
    private static Wave roundIn(Synth synth) {
        return synth.mix()
                .layer(-15, synth.rustle(90))
                .layer(55, -10, synth.clack(3600, 4))
                .layer(70, -11, synth.scrape(CLICK - 70, 2600, 4200))
                .layer(CLICK, 0, synth.clack(synth.about(2300), 8))
                .layer(CLICK, -9, synth.wood(520, 12));
    }

    private static Wave coverOpen(Synth synth) {
        return synth.mix()
                .layer(-2, synth.clack(2900, 6))
                .layer(18, -13, synth.scrape(CLICK - 20, 1900, 3400))
                .layer(CLICK, 0, synth.clack(1500, 12))
                .layer(CLICK, -9, synth.panel(760, 45));
    }

    private static Wave coverShut(Synth synth) {
        return synth.mix()
                .layer(60, -17, synth.scrape(CLICK - 60, 3000, 1800))
                .layer(CLICK, 0, synth.clack(1300, 16))
                .layer(CLICK, -3, synth.panel(620, 55))
                .layer(CLICK, -4, synth.thud(190, 22))
                .layer(CLICK + 14, -5, synth.clack(3000, 6))
                .drive(4);
    }

    /** Links and cases rattle against each other. */
    private static Wave belt(Synth synth) {
        Wave belt = synth.mix().layer(-12, synth.rustle(280)).layer(CLICK, 0, synth.clack(2500, 8));
        for (int link = 0; link < 14; link++) {
            belt.layer(synth.any(0, 300), synth.any(-14, -4), synth.clack(synth.any(2800, 5600), 6));
        }
        return belt;
    }

    private static Wave cylinderOpen(Synth synth) {
        return synth.mix()
                .layer(40, -3, synth.clack(2200, 5))
                .layer(55, -14, synth.scrape(CLICK - 55, 1700, 2400))
                .layer(CLICK, 0, synth.clack(1350, 10))
                .layer(CLICK, -14, synth.metal(2300, 70));
    }

    /** It snaps in, and is turned until its stop catches. */
    private static Wave cylinderShut(Synth synth) {
        return synth.mix()
                .layer(CLICK, 0, synth.clack(1150, 13))
                .layer(CLICK, -7, synth.thud(150, 14))
                .layer(CLICK + 60, -13, synth.clack(2700, 3))
                .layer(CLICK + 105, -7, synth.clack(2400, 5))
                .drive(3);
    }

    private static Wave clipOut(Synth synth) {
        Wave clip =
                synth.mix().layer(60, -9, synth.scrape(CLICK - 60, 1500, 2600)).layer(CLICK, 0, synth.clack(1900, 6));
        for (int round = 0; round < 4; round++) {
            clip.layer(CLICK + synth.any(30, 150), synth.any(-15, -9), synth.metal(synth.any(2600, 4200), 35));
        }
        return clip;
    }

    private static Wave clipIn(Synth synth) {
        return synth.mix()
                .layer(-8, synth.clack(2600, 4))
                .layer(35, -10, synth.clack(2200, 4))
                .layer(50, -11, synth.scrape(CLICK - 50, 2400, 1400))
                .layer(CLICK, 0, synth.clack(1450, 10));
    }

    /** The tube sings as the motor slides down it, and the lug knocks into its notch. */
    private static Wave rocketIn(Synth synth) {
        return synth.mix()
                .layer(-7, synth.scrape(CLICK, 900, 2000).resonance(640, 8, 12))
                .layer(CLICK, 0, synth.clack(1200, 18))
                .layer(CLICK, -3, synth.thud(200, 30))
                .layer(CLICK, -9, synth.metal(640, 110))
                .drive(3);
    }
}
