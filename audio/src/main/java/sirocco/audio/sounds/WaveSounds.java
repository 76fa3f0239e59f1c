package sirocco.audio.sounds;

import static sirocco.audio.sounds.CueSounds.notice;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** The sounds of a match of waves: their coming and their end, the shop, and going down and getting up. */
public final class WaveSounds {
    private static final int SHOP_RANGE = 25;

    public final Sound horn;
    public final Sound cleared;
    public final Sound lastSeconds;
    public final Sound lid;
    public final Sound sale;
    public final Sound downed;
    public final Sound mateDown;
    public final Sound bandage;
    public final Sound revived;

    WaveSounds(SoundRegistrar shelf) {
        horn = shelf.wide("wave-horn", Role.NOTICE, 1, -8, WaveSounds::horn);
        cleared = notice(shelf, "wave-cleared", -10, synth -> CueSounds.fanfare(synth, 7, 12, 19));
        lastSeconds = notice(
                shelf,
                "wave-near",
                -16,
                synth -> synth.mix().layer(0, synth.thump(130, 70, 60)).layer(-6, synth.wood(620, 22)));
        lid = shelf.mono("shop-lid", Role.TELL, 2, -9, SHOP_RANGE, WaveSounds::lid);
        sale = shelf.mono("shop-sale", Role.TELL, 2, -10, SHOP_RANGE, WaveSounds::sale);
        downed = notice(shelf, "downed", -8, WaveSounds::downed);
        mateDown = notice(shelf, "mate-down", -12, WaveSounds::mateDown);
        bandage = shelf.mono("bandage", Role.TELL, 3, -14, HandSounds.RANGE, WaveSounds::bandage);
        revived = notice(shelf, "revived", -11, WaveSounds::revived);
    }

    /** Two blasts on a far horn, the second a fourth higher, each scooping up to its note. */
    private static Wave horn(Synth synth) {
        return synth.mix()
                .layer(0, blast(synth, 110, 420))
                .layer(700, 0, blast(synth, 146.8, 900))
                .layer(-3, synth.thump(95, 42, 200))
                .echo(310, -11, 900);
    }

    private static Wave blast(Synth synth, double hertz, double hold) {
        double length = hold + 1100;
        return synth.buzz(length, hertz * 0.88, hertz, 60)
                .layer(-3, synth.buzz(length, hertz * 0.89, hertz * synth.any(1.003, 1.008), 70))
                .lowPass(400, 1700, 160)
                .resonance(620, 3, 7)
                .envelope(70, hold, 140);
    }

    /** Two catches, the hinge, and the lid against its stay. */
    private static Wave lid(Synth synth) {
        return synth.mix()
                .layer(-2, synth.clack(1900, 9))
                .layer(70, -3, synth.clack(1650, 9))
                .layer(110, -13, synth.scrape(260, 700, 1300))
                .layer(380, 0, synth.thud(140, 34))
                .layer(380, -6, synth.panel(330, 50));
    }

    /** Something is lifted from the chest, and a small bell rings it up. */
    private static Wave sale(Synth synth) {
        return synth.mix()
                .layer(-7, synth.rustle(160))
                .layer(20, 0, synth.clack(1400, 12))
                .layer(90, -4, synth.note(1175, 70))
                .layer(170, -3, synth.note(1760, 130));
    }

    /** The fall, and a ringing in the ears. */
    private static Wave downed(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(130, 38, 150))
                .layer(330, -3, synth.thud(110, 50))
                .layer(330, -9, synth.rustle(260))
                .layer(-19, synth.tone(2600, 3100).envelope(60, 300, 360))
                .drive(3);
    }

    /** A radio's squelch, and two falling pips, twice. */
    private static Wave mateDown(Synth synth) {
        Wave call = synth.mix().layer(-9, synth.burst(1, 14).between(900, 3400));
        for (int pip = 0; pip < 4; pip++) {
            call.layer(
                    60 + 130 * pip + 70 * (pip >> 1),
                    0,
                    synth.tone(200, pip % 2 == 0 ? 880 : 622).envelope(4, 80, 10));
        }
        return call.drive(6).between(400, 3400);
    }

    /** One turn of a bandage is pulled from its roll. */
    private static Wave bandage(Synth synth) {
        return synth.mix().layer(-3, synth.rustle(300)).layer(60, 0, synth.scrape(220, synth.about(1500), 3600));
    }

    /** A breath drawn in, and two rising notes. */
    private static Wave revived(Synth synth) {
        return synth.mix()
                .layer(-4, synth.whoosh(380, 500, 1900))
                .layer(240, -2, synth.note(440, 110))
                .layer(350, 0, synth.note(587.3, 200));
    }
}
