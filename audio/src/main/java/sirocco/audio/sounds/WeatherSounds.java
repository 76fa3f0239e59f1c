package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Rain, in the open and on two kinds of roof, and the wind of a dust storm. */
final class WeatherSounds {
    private WeatherSounds() {}

    static void enter(SoundRegistrar shelf) {
        shelf.bed("rain", -23, 5_300, WeatherSounds::rain);
        shelf.bed("rain-on-roof", -23, 4_700, WeatherSounds::onRoof);
        shelf.bed("rain-on-sheet", -16, 4_100, WeatherSounds::onSheet);
        shelf.bed("gale", -21, 13_000, WeatherSounds::gale);
    }

    /** The hiss of far drops, the patter of near ones, and the bubbles that some leave in puddles. */
    private static Wave rain(Synth synth, double length) {
        Wave showers = synth.drift(length, 0.9, 0.25);
        Wave rain = synth.mix()
                .layer(-4, synth.pink(length).between(450, 7500).times(showers))
                .layer(0, synth.grains(length, 900).between(1300, 9000).times(showers))
                .layer(-3, synth.grains(length, 45).bandPass(1500, 1.5));
        for (double time = 0; time < length - 60; time += synth.any(15, 160)) {
            double pitch = synth.any(1500, 3800);
            rain.layer(time, synth.any(-22, -10), bubble(synth, pitch, 5));
        }
        return rain;
    }

    /** A dull drumming through slabs or tiles, and the eaves dripping at their own paces. */
    private static Wave onRoof(Synth synth, double length) {
        Wave rain = synth.mix()
                .layer(0, synth.grains(length, 700).between(110, 620).lowPass(900))
                .layer(-7, synth.pink(length).between(70, 380).times(synth.drift(length, 1.1, 0.35)));
        for (double pace = 310; pace < 900; pace *= 1.6) {
            double pitch = synth.any(750, 1500);
            for (double time = synth.any(0, pace); time < length - 90; time += synth.about(pace)) {
                rain.layer(time, synth.any(-15, -7), bubble(synth, synth.about(pitch), 11));
            }
        }
        return rain;
    }

    /** Each drop raps on tin or taut cloth, and rings in a few of the sheet's modes. */
    private static Wave onSheet(Synth synth, double length) {
        Wave rain = synth.mix().layer(-5, synth.grains(length, 600).between(250, 3200));
        for (double mode = 430; mode < 3200; mode *= 1.55) {
            rain.layer(-mode / 600, synth.grains(length, 55).bandPass(synth.about(mode), 9));
        }
        return rain.times(synth.drift(length, 1.1, 0.3));
    }

    /** A buffeting roar. Each gust howls on edges at a pitch of its own, and drives sand against the walls. */
    private static Wave gale(Synth synth, double length) {
        Wave gusts = synth.drift(length, 0.8, 0.6).times(synth.drift(length, 3.5, 0.25));
        Wave gale = synth.mix()
                .layer(0, synth.pink(length).between(45, 900).times(gusts))
                .layer(
                        -8,
                        synth.grains(length, 9000)
                                .between(2400, 8000)
                                .times(gusts)
                                .times(gusts));
        for (double time = 0; time < length - 2400; time += synth.any(700, 1900)) {
            double pitch = synth.any(380, 760);
            Wave howl = synth.noise(2400).bandPass(pitch, pitch * synth.any(0.75, 1.4), 1100, 28);
            gale.layer(time, synth.any(-13, -5), howl.swell(synth.any(0.35, 0.6)));
        }
        return gale;
    }

    /** Air caught in water rings, and rises in pitch as it nears the surface. */
    static Wave bubble(Synth synth, double hertz, double decay) {
        return synth.tone(5 * decay, hertz, 1.5 * hertz, 3 * decay).envelope(0.4, decay);
    }
}
