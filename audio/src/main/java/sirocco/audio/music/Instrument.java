package sirocco.audio.music;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** What plays a part. Times are milliseconds. */
enum Instrument {
    /** A lute with paired strings and a deep belly. */
    OUD,
    /** A reed flute, half breath. */
    NEY,
    /** Many bowed strings on a long note. */
    STRINGS,
    /** The same, in short strokes. */
    STROKES,
    BASS,
    /** The middle of a goblet drum. */
    DUM,
    /** Its rim. */
    TEK,
    /** A tambourine. */
    RIQ,
    WAR_DRUM;

    private static final int BOWS = 4;
    private static final double RELEASE = 900;

    Wave play(Synth synth, double hertz, double length) {
        return switch (this) {
            case OUD -> oud(synth, hertz, Math.min(420, 90 + length / 2));
            case NEY -> ney(synth, hertz, length);
            case STRINGS ->
                bows(synth, hertz, length + RELEASE)
                        .lowPass(3.5 * hertz + 300)
                        .envelope(length / 3, 2 * length / 3, RELEASE / 3);
            case STROKES ->
                bows(synth, hertz, length + 150).lowPass(3200, 4 * hertz, 70).envelope(9, length / 3, 55);
            case BASS ->
                synth.tone(length + 200, hertz).drive(7).lowPass(6 * hertz).envelope(8, length / 2, length / 3);
            case DUM ->
                synth.mix().layer(0, synth.thump(1.5 * hertz, hertz, 110)).layer(-9, synth.thud(320, 22));
            case TEK ->
                synth.mix().layer(0, synth.burst(0.2, 11).between(1500, 7000)).layer(-3, synth.wood(hertz, 22));
            case RIQ ->
                synth.mix().layer(0, synth.scatter(2, 32, 9000).highPass(5500)).layer(-9, synth.metal(4300, 38));
            case WAR_DRUM ->
                synth.mix()
                        .layer(0, synth.thump(1.7 * hertz, hertz, 260))
                        .layer(-4, synth.roar(1, 5, 120).lowPass(1400, 160, 70).highPass(45))
                        .drive(4);
        };
    }

    private static Wave oud(Synth synth, double hertz, double decay) {
        return synth.mix()
                .layer(0, synth.string(hertz * 0.999, decay))
                .layer(4, -2, synth.string(hertz * 1.002, decay))
                .layer(-14, synth.wood(230, 18))
                .resonance(420, 1.5, 4);
    }

    private static Wave ney(Synth synth, double hertz, double length) {
        double whole = length + 250;
        return synth.mix()
                .layer(0, synth.blown(whole, hertz).drive(4))
                .layer(-15, synth.blown(whole, 2 * hertz))
                .layer(-12, synth.noise(whole).bandPass(2 * hertz, 7))
                .layer(-21, synth.noise(whole).between(1500, 5000))
                .times(synth.drift(whole, 5, 0.25))
                .envelope(90, Math.max(0, length - 140), 90);
    }

    private static Wave bows(Synth synth, double hertz, double length) {
        Wave section = synth.mix();
        for (int bow = 0; bow < BOWS; bow++) {
            double own = hertz * (1 + 0.0032 * (bow - (BOWS - 1) / 2.0) + synth.any(-0.001, 0.001));
            section.layer(synth.any(0, 9), 0, synth.buzz(length, own, own, 1));
        }
        return section.highPass(hertz / 2);
    }
}
