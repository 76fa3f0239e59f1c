package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** A working port, and water against a wall. */
final class HarbourSounds {
    private static final int SLAP_RANGE = 60;

    private HarbourSounds() {}

    static void enter(SoundRegistrar shelf) {
        shelf.bed("harbour", -31, 7_000, HarbourSounds::port);
        shelf.bed("water", -21, 8_900, HarbourSounds::lapping);
        shelf.mono("water-slap", Role.TOWN, 4, -17, SLAP_RANGE, HarbourSounds::slap);
        shelf.mono("harbour-gulls", Role.TOWN, 4, -23, TownSounds.RANGE, HarbourSounds::gulls);
        shelf.mono("harbour-horn", Role.TOWN, 1, -18, TownSounds.RANGE, HarbourSounds::horn);
        shelf.mono("harbour-container", Role.TOWN, 2, -24, TownSounds.RANGE, HarbourSounds::container);
    }

    /** A ship's generator throbs, surf breaks on the mole, and a halyard taps its mast. */
    private static Wave port(Synth synth, double length) {
        Wave engine = synth.buzz(length, 50, 50, 1).between(40, 210).times(synth.drift(length, 9, 0.45));
        Wave swell = synth.drift(length, 0.45, 0.75);
        Wave port = synth.mix()
                .layer(-5, engine)
                .layer(0, synth.pink(length).between(350, 2400).times(swell));
        for (double time = synth.any(0, 900); time < length - 300; time += synth.any(420, 1700)) {
            port.layer(time, synth.any(-20, -12), synth.metal(1650, 40));
        }
        return port;
    }

    /** Small waves run in, each with its gurgle. */
    private static Wave lapping(Synth synth, double length) {
        Wave water = synth.mix().layer(-15, synth.pink(length).between(160, 1500));
        for (double time = 0; time < length - 1400; time += synth.any(500, 1300)) {
            water.layer(time, synth.any(-7, 0), wash(synth, synth.any(900, 1300)));
        }
        return water;
    }

    private static Wave wash(Synth synth, double length) {
        Wave wash = synth.mix()
                .layer(
                        0,
                        synth.pink(length)
                                .times(synth.drift(length, 28, 0.7))
                                .bandPass(synth.about(330), synth.about(1100), length / 2, 1.3)
                                .swell(0.4));
        for (double time = 0.25 * length; time < 0.85 * length; time += synth.any(15, 110)) {
            wash.layer(time, synth.any(-18, -6), WeatherSounds.bubble(synth, synth.any(380, 1300), 14));
        }
        return wash;
    }

    /** A wave claps into a hollow of the quay, throws spray, and drains. */
    private static Wave slap(Synth synth) {
        return synth.mix()
                .layer(-2, WeatherSounds.bubble(synth, synth.any(150, 240), 45))
                .layer(0, synth.burst(4, 32).bandPass(synth.about(900), 500, 60, 1.1))
                .layer(40, -11, synth.scatter(40, 110, 700).between(1600, 7000))
                .layer(60, -8, wash(synth, 700));
    }

    /** One long cry, and then a run of short ones that sink. */
    private static Wave gulls(Synth synth) {
        double pitch = synth.any(950, 1250);
        Wave cries = synth.mix().layer(0, cry(synth, pitch, synth.any(380, 520)));
        double end = synth.any(900, 2100);
        for (double time = 600; time < end; time += synth.about(250)) {
            pitch *= 0.975;
            cries.layer(time, -2 - time / 400, cry(synth, pitch, 190));
        }
        return cries.echo(210, -15, 2400);
    }

    /** The voice breaks upwards and slides down. Its second and third harmonics are the loudest. */
    private static Wave cry(Synth synth, double hertz, double length) {
        double[] levels = {-7, 0, -2, -10, -17};
        Wave cry = synth.mix();
        for (int i = 0; i < levels.length; i++) {
            double pitch = (i + 1) * hertz;
            cry.layer(
                            levels[i] - 5,
                            synth.tone(70, 0.6 * pitch, 1.15 * pitch, 25).swell(0.7))
                    .layer(
                            30,
                            levels[i],
                            synth.tone(length, 1.2 * pitch, 0.62 * pitch, length)
                                    .swell(0.2));
        }
        return cry.times(synth.drift(length + 30, 140, 0.45));
    }

    /** Two reeds a minor third apart come up to pitch, and the far shore answers. */
    private static Wave horn(Synth synth) {
        return synth.buzz(3600, 99, 110, 70)
                .layer(-3, synth.buzz(3600, 119, 131, 90))
                .resonance(340, 2, 9)
                .between(70, 900)
                .envelope(140, 2300, 200)
                .echo(620, -10, 600)
                .echo(1300, -17, 400);
    }

    /** A crane sets an empty container down, one end after the other. */
    private static Wave container(Synth synth) {
        return synth.mix()
                .layer(-3, synth.panel(synth.about(135), 170))
                .layer(synth.any(170, 330), 0, synth.panel(synth.about(92), 300))
                .lowPass(1400)
                .echo(340, -11, 800);
    }
}
