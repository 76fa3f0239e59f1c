package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** What hands do besides firing: reloads, draws, blows and throws. */
public final class HandSounds {
    /** The milliseconds of sliding that come before the click of a magazine going in, or of a bolt going home. */
    public static final int LEAD_IN = 130;

    /** The working parts of one gun. */
    public record Parts(Sound magazineOut, Sound magazineIn, Sound bolt) {}

    static final int RANGE = 26;

    public final Sound gear;
    public final Sound draw;
    public final Sound dryFire;
    public final Sound swing;
    public final Sound blow;
    public final Sound pin;
    public final Sound lob;
    public final Sound pickUp;
    public final Sound selector;

    HandSounds(SoundRegistrar shelf) {
        selector = shelf.mono("selector", Role.TELL, 2, -18, RANGE / 2, HandSounds::selector);
        gear = shelf.mono("gear", Role.TELL, 4, -27, RANGE, HandSounds::gear);
        draw = shelf.mono("draw", Role.TELL, 2, -17, RANGE, HandSounds::draw);
        dryFire = shelf.mono("dry-fire", Role.TELL, 2, -13, RANGE, HandSounds::dryFire);
        swing = shelf.mono("melee-swing", Role.TELL, 3, -14, RANGE, HandSounds::swing);
        blow = shelf.mono("melee-blow", Role.DANGER, 3, -4, 50, HandSounds::blow);
        pin = shelf.mono("grenade-pin", Role.TELL, 2, -14, RANGE, HandSounds::pin);
        lob = shelf.mono("grenade-throw", Role.TELL, 2, -15, RANGE, HandSounds::lob);
        pickUp = shelf.mono("pick-up", Role.TELL, 2, -13, RANGE, HandSounds::pickUp);
    }

    /** @param pitch the hertz at which the parts ring */
    static Parts parts(SoundRegistrar shelf, String name, double pitch) {
        return new Parts(
                shelf.mono(name + "-magazine-out", Role.TELL, 2, -14, RANGE, synth -> magazineOut(synth, pitch)),
                shelf.mono(name + "-magazine-in", Role.TELL, 2, -10, RANGE, synth -> magazineIn(synth, pitch)),
                shelf.mono(name + "-bolt", Role.TELL, 2, -9, RANGE, synth -> bolt(synth, pitch)));
    }

    private static Wave magazineOut(Synth synth, double pitch) {
        return synth.mix()
                .layer(0, synth.clack(pitch * 1.5, 6))
                .layer(15, -7, synth.scrape(120, pitch * 1.8, pitch))
                .layer(synth.about(115), -6, synth.wood(pitch / 2.6, 16))
                .layer(60, -16, synth.rustle(260));
    }

    private static Wave magazineIn(Synth synth, double pitch) {
        return synth.mix()
                .layer(-11, synth.clack(pitch * 0.9, 6))
                .layer(20, -12, synth.scrape(LEAD_IN - 20, pitch, pitch * 1.9))
                .layer(LEAD_IN, 0, synth.clack(pitch * 0.8, 15))
                .layer(LEAD_IN, -4, synth.thud(pitch / 8, 17))
                .layer(LEAD_IN + 17, -5, synth.clack(pitch * 1.7, 7))
                .drive(3);
    }

    private static Wave bolt(Synth synth, double pitch) {
        return synth.mix()
                .layer(-9, synth.scrape(65, pitch * 1.2, pitch * 2.4))
                .layer(55, -6, synth.clack(pitch * 1.4, 9))
                .layer(85, -10, synth.scrape(LEAD_IN - 80, pitch * 2.6, pitch * 1.3))
                .layer(LEAD_IN, 0, synth.clack(pitch, 20))
                .layer(LEAD_IN, -5, synth.thud(pitch / 8, 20))
                .layer(LEAD_IN, -20, synth.metal(pitch * 1.6, 60))
                .drive(4);
    }

    /** Cloth, and the buckles on it. */
    static Wave gear(Synth synth) {
        return synth.mix()
                .layer(0, synth.rustle(synth.about(240)))
                .layer(synth.any(30, 90), -7, synth.clack(synth.any(2200, 3400), 6))
                .layer(synth.any(90, 170), -11, synth.clack(synth.any(1400, 2400), 8));
    }

    private static Wave draw(Synth synth) {
        return synth.mix()
                .layer(-5, gear(synth))
                .layer(synth.about(170), -2, synth.wood(240, 14))
                .layer(synth.about(220), 0, synth.clack(2100, 9));
    }

    private static Wave dryFire(Synth synth) {
        return synth.mix().layer(-9, synth.clack(3400, 3)).layer(16, 0, synth.clack(2300, 9));
    }

    /** A lever slides over its detent, and drops into the next. */
    private static Wave selector(Synth synth) {
        return synth.mix().layer(-14, synth.scrape(28, 3200, 4400)).layer(30, 0, synth.clack(synth.about(3900), 4));
    }

    private static Wave swing(Synth synth) {
        return synth.mix().layer(-9, gear(synth)).layer(30, 0, synth.whoosh(270, 250, synth.about(1100)));
    }

    private static Wave blow(Synth synth) {
        return synth.mix()
                .layer(0, synth.thud(synth.about(100), 40))
                .layer(-1, synth.roar(0.5, 4, 20).between(180, 2200))
                .layer(4, -5, synth.scatter(1, 16, 1500).bandPass(1700, 1))
                .layer(-8, synth.clack(1000, 12))
                .drive(7);
    }

    private static Wave pin(Synth synth) {
        return synth.mix()
                .layer(-8, synth.rustle(160))
                .layer(80, -6, synth.scrape(70, 3000, 5200))
                .layer(145, 0, synth.clack(3200, 6))
                .layer(150, -9, synth.metal(synth.about(4300), 55));
    }

    /** The arm, and the lever springing off. */
    private static Wave lob(Synth synth) {
        return synth.mix()
                .layer(0, synth.whoosh(300, 220, 800))
                .layer(-6, synth.rustle(260))
                .layer(110, -4, synth.metal(synth.about(2700), 60));
    }

    private static Wave pickUp(Synth synth) {
        return synth.mix()
                .layer(-4, gear(synth))
                .layer(40, -2, synth.clack(1300, 12))
                .layer(130, 0, synth.clack(1800, 14))
                .layer(130, -5, synth.thud(170, 18));
    }
}
