package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** A hillside: cicadas, a flock, an owl and the church's bell. */
final class VillageSounds {
    /** A bell's partials beside its strike note, from the hum up. The minor third is what makes it a bell. */
    private static final double[] PARTIALS = {0.5, 1, 1.19, 1.5, 2, 2.51, 3.01, 4.1};

    private static final double[] PARTIAL_LEVELS = {-6, -4, -2, -14, 0, -12, -7, -13};

    private VillageSounds() {}

    static void enter(SoundRegistrar shelf) {
        shelf.bed("cicadas", -29, 6_100, VillageSounds::cicadas);
        shelf.mono("village-bell", Role.TOWN, 1, -17, TownSounds.RANGE, synth -> tolls(synth, 392, 3));
        shelf.mono(
                "village-far-bell",
                Role.TOWN,
                1,
                -27,
                TownSounds.RANGE,
                synth -> tolls(synth, 523, 2).lowPass(1200));
        shelf.mono("village-flock", Role.TOWN, 2, -29, TownSounds.RANGE, VillageSounds::flock);
        shelf.mono("village-owl", Role.TOWN, 1, -29, TownSounds.RANGE, VillageSounds::owl);
    }

    /** Three near ones rasp, each at its own pace, over the steady hiss of all the rest. */
    private static Wave cicadas(Synth synth, double length) {
        Wave chorus =
                synth.mix().layer(-17, synth.noise(length).bandPass(5600, 4).highPass(3000));
        for (int insect = 0; insect < 3; insect++) {
            Wave beat = synth.tone(length, synth.any(3.2, 5.2));
            Wave rasp = synth.noise(length).bandPass(synth.any(4300, 6800), 7).highPass(3000);
            rasp.times(synth.tone(length, synth.about(130)))
                    .times(beat)
                    .times(beat)
                    .times(beat);
            chorus.layer(-3 * insect, rasp.times(synth.drift(length, 0.5, 0.75)));
        }
        return chorus;
    }

    private static Wave tolls(Synth synth, double hertz, int strokes) {
        Wave stroke = synth.mix().layer(-12, synth.burst(0.2, 9).between(900, 4500));
        for (int i = 0; i < PARTIALS.length; i++) {
            double decay = 800 / Math.sqrt(PARTIALS[i]);
            double pitch = hertz * PARTIALS[i];
            // No bell is quite round, so each partial is two that beat.
            Wave pair = synth.tone(5 * decay, pitch).layer(-7, synth.tone(5 * decay, pitch + synth.any(0.8, 2.6)));
            stroke.layer(PARTIAL_LEVELS[i], pair.envelope(1.5, decay));
        }
        Wave tolls = synth.mix();
        for (int i = 0; i < strokes; i++) {
            tolls.layer(i * 1700, synth.any(-2, 0), stroke);
        }
        return tolls.echo(430, -15, 1300);
    }

    /** The tin bells of grazing goats. */
    private static Wave flock(Synth synth) {
        Wave flock = synth.mix();
        for (double pitch = 560; pitch < 1100; pitch *= 1.27) {
            Wave bell = synth.metal(synth.about(pitch), 70);
            for (double time = synth.any(0, 700); time < 3000; time += synth.any(130, 900)) {
                flock.layer(time, synth.any(-12, 0), bell);
            }
        }
        return flock.lowPass(2800);
    }

    /** A scops owl: one soft whistle, again and again. */
    private static Wave owl(Synth synth) {
        Wave whistle = synth.tone(260, 1480, 1240, 45).swell(0.25);
        return synth.mix().layer(0, whistle).layer(2600, -1, whistle).echo(260, -16, 1500);
    }
}
