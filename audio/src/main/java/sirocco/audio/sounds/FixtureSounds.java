package sirocco.audio.sounds;

import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;

/** Doors, and things that break or burn. Most give a player away, and so rank with steps. */
public final class FixtureSounds {
    /** A fire is overlapping swells of sound, of which a new one starts so often. */
    public static final int FIRE_BEAT_MILLISECONDS = 450;

    public final Sound glass;
    public final Sound bulb;
    public final Sound wood;
    public final Sound pottery;
    public final Sound doorOpens;
    public final Sound doorShuts;
    public final Sound doorBarged;
    public final Sound ignition;
    public final Sound fire;

    FixtureSounds(SoundRegistrar shelf) {
        glass = shelf.mono("break-glass", Role.TELL, 3, -4, 80, FixtureSounds::glass);
        bulb = shelf.mono("break-lamp", Role.TELL, 2, -8, 60, FixtureSounds::bulb);
        wood = shelf.mono("break-wood", Role.TELL, 3, -4, 70, FixtureSounds::wood);
        pottery = shelf.mono("break-pots", Role.TELL, 2, -6, 60, FixtureSounds::pottery);
        doorOpens = shelf.mono("door-open", Role.TELL, 3, -13, 35, FixtureSounds::doorOpens);
        doorShuts = shelf.mono("door-shut", Role.TELL, 2, -10, 40, FixtureSounds::doorShuts);
        doorBarged = shelf.mono("door-barge", Role.TELL, 2, -4, 70, FixtureSounds::doorBarged);
        ignition = shelf.mono("fire-catch", Role.DANGER, 2, -6, 70, FixtureSounds::ignition);
        fire = shelf.mono("fire", Role.TELL, 4, -11, 45, FixtureSounds::fire);
    }

    /** The sheet cracks, its pieces ring as they part, and they shower on the floor half a second later. */
    private static Wave glass(Synth synth) {
        return synth.mix()
                .layer(-1, synth.burst(0.1, 22).highPass(1800))
                .layer(-7, synth.thud(synth.about(260), 12))
                .layer(4, 0, clatter(synth, 3300, 55, 14, 200))
                .layer(380, -11, synth.scatter(40, 130, 900).highPass(4500))
                .layer(400, -5, clatter(synth, 4800, 26, 24, 700));
    }

    /** The bulb implodes, and the wire spits. */
    private static Wave bulb(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(synth.about(900), 300, 7))
                .layer(-2, synth.burst(0.05, 9).highPass(2500))
                .layer(
                        15,
                        -9,
                        synth.buzz(320, 100, 100, 1)
                                .highPass(1400)
                                .times(synth.drift(320, 45, 1))
                                .swell(0.15))
                .layer(10, -5, clatter(synth, 5600, 20, 9, 550));
    }

    /** Boards split, their fibres tear, and the pieces fall. */
    private static Wave wood(Synth synth) {
        Wave wood = synth.mix()
                .layer(0, synth.burst(0.1, 8).between(500, 6000))
                .layer(-2, synth.thud(synth.about(140), 40))
                .layer(5, -2, synth.scatter(6, 60, 600).bandPass(1900, 900, 120, 1.3))
                .drive(5);
        for (double time = 230; time < 850; time += synth.any(50, 190)) {
            wood.layer(time, -5 - time / 90, synth.wood(synth.any(220, 620), 24));
        }
        return wood;
    }

    private static Wave pottery(Synth synth) {
        return synth.mix()
                .layer(0, synth.burst(0.1, 7).between(600, 7000))
                .layer(-2, synth.wood(synth.about(340), 26))
                .layer(6, -1, clatter(synth, 1500, 13, 20, 600))
                .layer(40, -14, synth.scatter(30, 110, 500).bandPass(3000, 1.2));
    }

    /** The latch lifts, and the hinge sticks and slips. */
    private static Wave doorOpens(Synth synth) {
        Wave creak = synth.buzz(380, synth.any(60, 110), synth.any(170, 290), 220)
                .times(synth.drift(380, 30, 0.7))
                .resonance(synth.about(950), 6, 16)
                .between(500, 2600)
                .swell(0.45);
        return synth.mix()
                .layer(0, synth.clack(1500, 12))
                .layer(45, -6, creak)
                .layer(30, -15, synth.whoosh(380, 200, 420));
    }

    private static Wave doorShuts(Synth synth) {
        return synth.mix()
                .layer(0, synth.thud(synth.about(115), 38))
                .layer(-3, synth.wood(synth.about(190), 36))
                .layer(synth.any(25, 45), -6, synth.clack(1700, 11));
    }

    /** A shoulder meets the leaves, and they bang against the wall and rattle. */
    private static Wave doorBarged(Synth synth) {
        return synth.mix()
                .layer(0, synth.thud(synth.about(90), 55))
                .layer(-2, synth.wood(synth.about(170), 45))
                .layer(-4, synth.clack(1100, 20))
                .layer(130, -2, doorShuts(synth))
                .layer(215, -12, synth.wood(synth.about(260), 22))
                .drive(6);
    }

    private static Wave ignition(Synth synth) {
        return synth.mix()
                .layer(0, synth.roar(70, 60, 170).lowPass(250, 1300, 120))
                .layer(20, -4, synth.thump(95, 48, 110))
                .layer(60, -13, synth.scatter(60, 160, 130).highPass(1500));
    }

    /** A fluttering roar, crackles, and the hiss of fuel under pressure. */
    private static Wave fire(Synth synth) {
        double length = 3 * FIRE_BEAT_MILLISECONDS;
        return synth.mix()
                .layer(0, synth.pink(length).between(70, 750).times(synth.drift(length, 17, 0.65)))
                .layer(-1, synth.grains(length, 40).between(1100, 7000))
                .layer(-16, synth.noise(length).bandPass(3600, 2))
                .swell(0.5);
    }

    /** So many hard pieces ring within a time, the later ones fainter. */
    private static Wave clatter(Synth synth, double hertz, double decay, int count, double length) {
        Wave pieces = synth.mix();
        for (int piece = 0; piece < count; piece++) {
            double late = synth.any(0, 1) * piece / count;
            pieces.layer(
                    late * length,
                    synth.any(-7, 0) - 16 * late,
                    synth.metal(hertz * synth.any(0.55, 1.6), decay * synth.any(0.4, 1)));
        }
        return pieces;
    }
}
