package sirocco.audio.sounds;

import static sirocco.audio.sounds.CueSounds.fanfare;
import static sirocco.audio.sounds.CueSounds.notice;
import static sirocco.audio.sounds.CueSounds.tune;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** A bomb and a flag as they sound in the street, and the tunes that tell of them, of rounds and of a ladder of guns. */
public final class ObjectiveSounds {
    /** The piezo sounder's note, which is where ears are keenest. */
    private static final double BEEP_HERTZ = 2900;

    /** A bomb's beeps lead a defender to it from this far, and work on it gives a player away from this far. */
    private static final int BEEP_RANGE = 55;

    private static final int WORK_RANGE = 26;

    public final Sound beep;
    public final Sound key;
    public final Sound snip;

    /** Straps being undone, as work on a bomb begins. */
    public final Sound unpack;

    public final Sound armed;
    public final Sound disarmed;

    /** The whine of a bomb's last second. */
    public final Sound charging;

    public final Sound bombMoved;
    public final Sound flagMoved;
    public final Sound planted;

    /** A load was taken or returned by the listener's side, or by the other; or was dropped by either. */
    public final Sound gained;

    public final Sound lost;
    public final Sound dropped;
    public final Sound roundBegun;

    /** They also tell of a flag's capture. */
    public final Sound roundWon;

    public final Sound roundLost;
    public final Sound promoted;
    public final Sound demoted;

    ObjectiveSounds(SoundRegistrar shelf) {
        beep = shelf.mono("bomb-beep", Role.TELL, 1, -9, BEEP_RANGE, synth -> beep(synth, BEEP_HERTZ, 55));
        key = shelf.mono("bomb-key", Role.TELL, 3, -17, WORK_RANGE, ObjectiveSounds::key);
        snip = shelf.mono("bomb-snip", Role.TELL, 3, -15, WORK_RANGE, ObjectiveSounds::snip);
        unpack = shelf.mono("bomb-unpack", Role.TELL, 2, -14, WORK_RANGE, ObjectiveSounds::unpack);
        armed = shelf.mono("bomb-armed", Role.TELL, 1, -9, BEEP_RANGE, ObjectiveSounds::armed);
        disarmed = shelf.mono("bomb-disarmed", Role.TELL, 1, -10, BEEP_RANGE, ObjectiveSounds::disarmed);
        charging = shelf.mono("bomb-charging", Role.TELL, 1, -9, BEEP_RANGE, ObjectiveSounds::charging);
        bombMoved = shelf.mono("bomb-moved", Role.TELL, 2, -14, WORK_RANGE, ObjectiveSounds::bombMoved);
        flagMoved = shelf.mono("flag-moved", Role.TELL, 2, -13, WORK_RANGE, ObjectiveSounds::flagMoved);
        planted = notice(shelf, "bomb-planted", -12, ObjectiveSounds::alarm);
        gained = notice(shelf, "load-gained", -14, synth -> tune(synth, 90, 130, 19, 24, 26));
        lost = notice(
                shelf,
                "load-lost",
                -13,
                synth -> tune(synth, 130, 110, 18, 12, 18, 12).drive(6));
        dropped = notice(shelf, "load-dropped", -16, synth -> tune(synth, 120, 120, 22, 17));
        roundBegun = notice(shelf, "round-begun", -12, ObjectiveSounds::drums);
        roundWon = notice(shelf, "round-won", -11, synth -> fanfare(synth, 7, 12, 16));
        roundLost = notice(shelf, "round-lost", -12, synth -> fanfare(synth, 7, 3, 1));
        promoted = notice(shelf, "promoted", -15, synth -> tune(synth, 60, 110, 24, 28, 31, 36));
        demoted = notice(
                shelf, "demoted", -13, synth -> tune(synth, 140, 150, 15, 14, 8).drive(6));
    }

    /** A piezo disc: a hard-edged note with its third harmonic, and the click of its start. */
    private static Wave beep(Synth synth, double hertz, double length) {
        return synth.mix()
                .layer(0, synth.tone(length + 40, hertz).envelope(1.5, length, 6))
                .layer(-17, synth.tone(length + 40, 3 * hertz).envelope(1.5, length, 4))
                .layer(-16, synth.burst(0.1, 2).between(900, 6000));
    }

    private static Wave key(Synth synth) {
        return synth.mix()
                .layer(0, synth.clack(synth.about(1500), 5))
                .layer(6, -3, beep(synth, synth.any(1300, 1900), 45))
                .layer(90, -9, synth.clack(synth.about(2100), 4));
    }

    private static Wave snip(Synth synth) {
        return synth.mix()
                .layer(-9, synth.rustle(140))
                .layer(40, -8, synth.scrape(70, 2600, 4200))
                .layer(110, 0, synth.clack(synth.about(3300), 7))
                .layer(112, -12, synth.metal(synth.about(4700), 25));
    }

    private static Wave unpack(Synth synth) {
        return synth.mix()
                .layer(-4, synth.rustle(260))
                .layer(40, 0, synth.grains(230, 900).between(1200, 6500).swell(0.6))
                .layer(270, -2, synth.clack(synth.about(1300), 10));
    }

    private static Wave armed(Synth synth) {
        return synth.mix()
                .layer(0, synth.clack(1100, 12))
                .layer(-4, synth.thud(140, 30))
                .layer(110, -2, beep(synth, BEEP_HERTZ * 2 / 3, 50))
                .layer(210, -2, beep(synth, BEEP_HERTZ * 5 / 6, 50))
                .layer(310, -1, beep(synth, BEEP_HERTZ, 220));
    }

    private static Wave disarmed(Synth synth) {
        return synth.mix()
                .layer(0, snip(synth))
                .layer(130, -2, synth.tone(800, BEEP_HERTZ, 260, 220).envelope(3, 120, 150));
    }

    private static Wave charging(Synth synth) {
        return synth.mix()
                .layer(0, synth.tone(1000, 900, 7000, 700).swell(0.9))
                .layer(-8, synth.buzz(1000, 110, 420, 700).between(200, 2400).swell(0.9));
    }

    private static Wave bombMoved(Synth synth) {
        return synth.mix()
                .layer(-5, synth.rustle(220))
                .layer(60, 0, synth.thud(synth.about(130), 35))
                .layer(75, -7, synth.clack(synth.about(1900), 9));
    }

    /** Cloth cracks in the air, and the staff rings in its socket. */
    private static Wave flagMoved(Synth synth) {
        return synth.mix()
                .layer(-3, synth.whoosh(420, 300, 1500).times(synth.drift(420, 34, 0.85)))
                .layer(-5, synth.metal(synth.about(880), 70))
                .layer(190, 0, synth.burst(1, 16).between(350, 3200))
                .layer(280, -5, synth.burst(1, 13).between(400, 3600));
    }

    /** Two swells of a horn, a semitone apart, over a drum. */
    private static Wave alarm(Synth synth) {
        Wave alarm = synth.mix().layer(0, synth.thump(120, 49, 180));
        for (int swell = 0; swell < 2; swell++) {
            double hertz = CueSounds.pitch(13 - swell);
            Wave horn = synth.buzz(480, hertz, hertz, 1).layer(-3, synth.buzz(480, hertz * 1.007, hertz * 1.007, 1));
            alarm.layer(swell * 430, -1, horn.lowPass(1900).swell(0.3));
        }
        return alarm;
    }

    /** A goblet drum: two strokes at the rim, and one deep in the middle. */
    private static Wave drums(Synth synth) {
        return synth.mix()
                .layer(-5, synth.wood(760, 22))
                .layer(120, -4, synth.wood(820, 22))
                .layer(240, 0, synth.thump(150, 70, 130))
                .layer(240, -7, synth.note(CueSounds.pitch(12), 220))
                .drive(4);
    }
}
