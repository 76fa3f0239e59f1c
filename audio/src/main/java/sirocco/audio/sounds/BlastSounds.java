package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Grenades going off. */
public final class BlastSounds {
    private static final int RANGE = 420;

    public final Sound near;
    public final Sound far;

    /** The lows of a close one. They go straight to the ears, since HRTF would thin them. */
    public final Sound weight;

    public final Sound debris;
    public final Sound smoke;
    public final Sound flashbang;

    /** What is left in the ears after a close one. */
    public final Sound ringing;

    BlastSounds(SoundRegistrar shelf) {
        near = shelf.mono("explosion-near", Role.BLAST, 2, 4, RANGE, BlastSounds::near);
        far = shelf.mono("explosion-far", Role.BLAST, 2, 0, RANGE, BlastSounds::far);
        weight = shelf.wide("explosion-weight", Role.BLAST, 1, -2, BlastSounds::weight);
        debris = shelf.mono("explosion-debris", Role.DETAIL, 2, -13, 70, BlastSounds::debris);
        smoke = shelf.mono("smoke", Role.TELL, 1, -8, 70, BlastSounds::smoke);
        flashbang = shelf.mono("flashbang", Role.BLAST, 2, 3, RANGE, BlastSounds::flashbang);
        ringing = shelf.mono("ears-ringing", Role.CUE, 1, -36, SoundRegistrar.AT_THE_EAR, BlastSounds::ringing);
    }

    /** The first moments of any detonation. A larger decay is a larger charge. */
    static Wave detonation(Synth synth, double decay) {
        return synth.mix()
                .layer(0, synth.shock(decay / 40))
                .layer(-3, synth.burst(0.1, decay / 8).between(900, 12000))
                .layer(
                        2,
                        synth.roar(1, decay / 3, decay)
                                .times(synth.drift(decay * 7, 55, 0.55))
                                .lowPass(9000, 650, decay)
                                .highPass(60))
                .layer(2, -7, synth.thump(synth.about(120), 40, decay * 0.45))
                .layer(8, -4, synth.roar(8, decay / 2, decay * 1.2).between(30, 95))
                .layer(10, -10, synth.scatter(5, decay * 0.7, 900).between(700, 5000))
                .drive(10);
    }

    static Wave rumble(Synth synth, double decay) {
        return synth.roar(60, 0, decay)
                .times(synth.drift(decay * 7, 11, 0.7))
                .lowPass(2200, 180, decay * 0.8)
                .highPass(32);
    }

    private static Wave near(Synth synth) {
        return synth.mix().layer(0, detonation(synth, 140)).layer(70, -4, rumble(synth, 520));
    }

    private static Wave far(Synth synth) {
        return synth.mix()
                .layer(0, detonation(synth, 85).lowPass(650).echo(synth.about(240), -10, 450))
                .layer(50, -5, rumble(synth, 520));
    }

    private static Wave weight(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(85, 38, 110))
                .layer(10, -3, synth.roar(25, 60, 330).between(28, 140))
                .drive(3);
    }

    /** Stones come down first, and sand after them. */
    private static Wave debris(Synth synth) {
        Wave debris = synth.mix()
                .layer(-3, synth.grains(1500, 130).bandPass(2300, 1.4).swell(0.2))
                .layer(100, -12, synth.grains(1800, 3000).between(3000, 9000).swell(0.25));
        for (int stone = 0; stone < 10; stone++) {
            debris.layer(synth.any(50, 1000), synth.any(-12, 0), synth.wood(synth.any(450, 1700), 9));
        }
        return debris;
    }

    private static Wave smoke(Synth synth) {
        return synth.mix()
                .layer(0, synth.roar(0.3, 2, 22).between(150, 3500).drive(6))
                .layer(-4, synth.thump(240, 90, 28))
                .layer(
                        30,
                        -8,
                        synth.noise(4500)
                                .times(synth.drift(4500, 22, 0.4))
                                .bandPass(5200, 2600, 2000, 0.8)
                                .swell(0.04));
    }

    /** All crack and no earth: a small charge in the open air, its echo, and its body ringing. */
    private static Wave flashbang(Synth synth) {
        return synth.mix()
                .layer(0, synth.shock(1.1))
                .layer(0, synth.burst(0.05, 26).between(1200, 14000))
                .layer(-1, synth.roar(0.3, 8, 48).highPass(170).resonance(1100, 1.2, 7))
                .layer(1, -8, synth.thump(260, 85, 30))
                .drive(11)
                .echo(synth.about(120), -12, 3000)
                .layer(4, -22, synth.metal(synth.about(2900), 160))
                .layer(40, -14, rumble(synth, 260).highPass(120));
    }

    private static Wave ringing(Synth synth) {
        return synth.mix()
                .layer(0, synth.tone(2600, 3520))
                .layer(-8, synth.tone(2600, 3526))
                .swell(0.08);
    }
}
