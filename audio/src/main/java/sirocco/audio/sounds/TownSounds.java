package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** The breeze, and the life that goes on beyond the walls. {@code ambience.json} says where and when each is heard. */
final class TownSounds {
    /** The lengths of loops that play together share no factor, so that they take minutes to repeat. */
    private static final int WIND_MILLISECONDS = 11_000;

    private static final int MURMUR_MILLISECONDS = 7_000;
    private static final int CRICKET_MILLISECONDS = 3_000;

    /** The metres at which a sound from across the town is gone. */
    static final int RANGE = 600;

    private TownSounds() {}

    static void enter(SoundRegistrar shelf) {
        shelf.bed("wind", -26, WIND_MILLISECONDS, TownSounds::wind);
        shelf.bed("town", -33, MURMUR_MILLISECONDS, TownSounds::murmur);
        shelf.bed("crickets", -42, CRICKET_MILLISECONDS, TownSounds::crickets);
        shelf.mono("town-dog", Role.TOWN, 2, -23, RANGE, TownSounds::dog);
        shelf.mono("town-swifts", Role.TOWN, 2, -29, RANGE, TownSounds::swifts);
        shelf.mono("town-dove", Role.TOWN, 1, -28, RANGE, TownSounds::dove);
        shelf.mono("town-coppersmith", Role.TOWN, 1, -26, RANGE, TownSounds::coppersmith);
        shelf.mono("town-moped", Role.TOWN, 1, -27, RANGE, TownSounds::moped);
    }

    /** A low rush. In the gusts it also sings on edges and carries sand. */
    private static Wave wind(Synth synth, double length) {
        Wave gusts = synth.drift(length, 0.7, 0.7).times(synth.drift(length, 2.6, 0.35));
        Wave air = synth.pink(length).times(gusts);
        Wave gusting = air.copy().times(gusts).times(gusts);
        return synth.mix()
                .layer(-11, gusting.copy().bandPass(synth.about(640), 7))
                .layer(-13, gusting.between(2200, 7000))
                .layer(0, air.between(60, 620));
    }

    /** Traffic, and the vowels of a crowd too far off for words. */
    private static Wave murmur(Synth synth, double length) {
        Wave breath = synth.noise(length);
        Wave murmur = synth.mix().layer(-2, breath.copy().bandPass(105, 1.5));
        for (double formant = 310; formant < 1500; formant *= 1.6) {
            murmur.layer(
                    -formant / 130,
                    breath.copy().bandPass(synth.about(formant), 5).times(synth.drift(length, 6, 0.8)));
        }
        return murmur.lowPass(1500);
    }

    private static Wave crickets(Synth synth, double length) {
        Wave night = synth.mix().layer(-22, synth.noise(length).bandPass(5200, 9));
        Wave chirp =
                synth.tone(120, synth.about(4400)).times(synth.tone(120, 16)).swell(0.5);
        for (double time = synth.any(0, 200); time < length - 130; time += synth.about(370)) {
            night.layer(time, synth.any(-5, 0), chirp);
        }
        return night;
    }

    private static Wave dog(Synth synth) {
        Wave barks = synth.mix();
        double pitch = synth.any(330, 460);
        for (double time = 0; time < 1000; time += synth.any(260, 520)) {
            Wave bark = synth.buzz(170, synth.about(pitch * 1.35), pitch * 0.7, 110)
                    .layer(-5, synth.noise(170))
                    .resonance(850, 3, 14)
                    .between(350, 1700)
                    .swell(0.22);
            barks.layer(time, synth.any(-4, 0), bark);
        }
        return barks.echo(190, -11, 1200);
    }

    private static Wave swifts(Synth synth) {
        Wave screams = synth.mix();
        for (double time = 0; time < 1300; time += synth.any(120, 420)) {
            double length = synth.any(160, 340);
            double pitch = synth.any(5200, 6600);
            screams.layer(
                    time,
                    synth.any(-10, 0),
                    synth.tone(length, pitch, pitch * 0.78, length)
                            .times(synth.drift(length, 170, 0.9))
                            .swell(0.35));
        }
        return screams;
    }

    /** A laughing dove: a run of soft coos that rises and falls. */
    private static Wave dove(Synth synth) {
        Wave coos = synth.mix();
        double[] pitches = {520, 590, 640, 610, 540};
        for (int i = 0; i < pitches.length; i++) {
            coos.layer(
                    i * 210,
                    -Math.abs(i - 2),
                    synth.tone(230, pitches[i] * 1.08, pitches[i], 70).swell(0.3));
        }
        return coos.drive(-2).echo(150, -14, 1500);
    }

    private static Wave coppersmith(Synth synth) {
        Wave blows = synth.mix();
        for (double time = 0; time < 2200; time += synth.about(380)) {
            blows.layer(time, synth.any(-5, 0), synth.metal(880, 55));
        }
        return blows.lowPass(3200).echo(160, -12, 1800);
    }

    private static Wave moped(Synth synth) {
        return synth.buzz(4500, 72, 128, 1700)
                .times(synth.drift(4500, 7, 0.45))
                .resonance(520, 2, 9)
                .between(160, 900)
                .swell(0.45);
    }
}
