package sirocco.audio.sounds;

import java.util.List;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.content.Weapon;

/** Shots, as the shooter hears them, from nearby and from across the town; and bullets going by. */
public final class GunSounds {
    /**
     * The sounds of one gun.
     *
     * @param own in stereo, with the working of its action
     * @param tail the town's answer to it, in stereo
     */
    public record Gun(Sound own, Sound tail, Sound near, Sound far) {}

    /**
     * What makes one gun sound unlike another.
     *
     * @param level of the whole shot, in decibels
     * @param crack the level of the sharp front against the body
     * @param barrel the hertz at which the body is strongest
     * @param bark a second, harder resonance
     * @param decay of the body, in milliseconds
     * @param thump the hertz on which the low blow settles
     * @param action the hertz at which its parts ring
     * @param cycle the milliseconds after which the bolt is closed again
     * @param roll the decay of the echo, in milliseconds
     */
    private record Timbre(
            double level,
            double crack,
            double barrel,
            double bark,
            double decay,
            double thump,
            double action,
            double cycle,
            double roll) {
        static Timbre of(Weapon.Model model) {
            return switch (model) {
                case RIFLE, BURST_RIFLE, BATTLE_RIFLE, MACHINE_GUN ->
                    new Timbre(-2, 2, 400, 2100, 29, 60, 1900, 62, 230);
                case SMG -> new Timbre(-3, -8, 680, 1150, 17, 96, 2700, 42, 150);
                case PISTOL, MACHINE_PISTOL, REVOLVER -> new Timbre(-3, 2, 1050, 3600, 18, 110, 3300, 48, 190);
                case SHOTGUN, LAUNCHER -> new Timbre(0, -10, 180, 600, 58, 46, 1150, 135, 300);
                case MARKSMAN, BOLT_ACTION -> new Timbre(0, 4, 230, 4400, 46, 50, 1500, 98, 380);
            };
        }
    }

    private static final int RANGE = 220;

    /** The low knock of a shot carries over the roofs, so a fight is heard from anywhere in town. */
    private static final int FAR_RANGE = 380;

    public final Sound crackPast;
    public final Sound whizzPast;
    private final List<Gun> guns;

    GunSounds(SoundRegistrar shelf) {
        guns = SoundRegistrar.each(
                Weapon.Model.values(), model -> gun(shelf, SoundRegistrar.word(model), Timbre.of(model)));
        crackPast = shelf.mono("bullet-crack", Role.DANGER, 4, -4, 60, GunSounds::crackPast);
        whizzPast = shelf.mono("bullet-whizz", Role.DANGER, 4, -11, 50, GunSounds::whizzPast);
    }

    public Gun of(Weapon.Model model) {
        return guns.get(model.ordinal());
    }

    private static Gun gun(SoundRegistrar shelf, String name, Timbre gun) {
        return new Gun(
                shelf.clip(
                        name + "-own", Role.OWN_GUN, 4, gun.level, SoundRegistrar.AT_THE_EAR, synth -> own(synth, gun)),
                shelf.wide(name + "-tail", Role.OWN_TAIL, 2, gun.level - 13, synth -> tail(synth, gun)),
                shelf.mono(name + "-near", Role.DANGER, 4, gun.level - 1, RANGE, synth -> near(synth, gun)),
                shelf.mono(name + "-far", Role.DANGER, 3, gun.level - 2, FAR_RANGE, synth -> far(synth, gun)));
    }

    /** The blow is the same in both ears, and the air and the action around it are not. */
    private static Clip own(Synth synth, Timbre gun) {
        Wave middle = report(synth, gun, 3);
        Wave action = mechanism(synth, gun);
        return Clip.once(
                side(synth, gun, middle).layer(-14, action),
                side(synth, gun, middle).layer(-10, action));
    }

    private static Wave side(Synth synth, Timbre gun, Wave middle) {
        return synth.mix().layer(0, middle).layer(synth.any(3, 9), -10, air(synth, gun));
    }

    private static Wave near(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, report(synth, gun, -2).echo(synth.any(4, 8), -9, 4000))
                .layer(8, -12, air(synth, gun))
                .layer(-19, mechanism(synth, gun));
    }

    /** Distance has taken the crack and the action, and left a knock and its echoes. */
    private static Wave far(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, knock(synth, gun))
                .layer(-8, synth.thump(gun.thump * 2, gun.thump * 1.2, gun.decay))
                .layer(-8, tail(synth, gun).lowPass(2000));
    }

    private static Wave report(Synth synth, Timbre gun, double thump) {
        return synth.mix()
                .layer(gun.crack, crack(synth, gun))
                .layer(0, body(synth, gun))
                .layer(1, thump - 6, synth.thump(synth.about(gun.thump * 3), gun.thump, 10 + gun.decay * 0.65))
                .drive(8);
    }

    private static Wave crack(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, synth.shock(gun.decay / 45))
                .layer(-2, synth.burst(0.05, gun.decay / 4).between(gun.bark, 13000));
    }

    private static Wave body(Synth synth, Timbre gun) {
        return synth.roar(0.3, gun.decay * 0.3, synth.about(gun.decay))
                .lowPass(12000, gun.bark, gun.decay)
                .highPass(gun.thump * 1.6)
                .resonance(synth.about(gun.barrel), 1.6, 10)
                .resonance(synth.about(gun.bark), 2, 9)
                .drive(7);
    }

    /** The blast on its way back from the ground and from whatever stands close. */
    private static Wave air(Synth synth, Timbre gun) {
        return synth.roar(4, 0, 20 + gun.decay * 1.1)
                .lowPass(9000, gun.barrel * 3, gun.decay * 3)
                .highPass(gun.barrel * 0.6);
    }

    /** The bolt flies back, and slams shut on the next round. */
    private static Wave mechanism(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(gun.cycle * 0.4, -3, synth.clack(gun.action * 1.3, 7))
                .layer(gun.cycle * 0.45, -12, synth.scrape(gun.cycle * 0.55, gun.action * 2, gun.action))
                .layer(synth.about(gun.cycle), 0, synth.clack(gun.action, 13));
    }

    private static Wave knock(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, synth.shock(gun.decay / 16))
                .layer(0, synth.roar(0.5, 2, gun.decay * 0.6).resonance(gun.barrel, 1.5, 9))
                .between(gun.thump * 1.5, gun.bark * 0.5 + 900)
                .drive(5);
    }

    /** A rolling wash, with slaps from single fronts in it. */
    private static Wave tail(Synth synth, Timbre gun) {
        Wave tail = synth.mix()
                .layer(
                        15,
                        0,
                        synth.roar(30, 0, gun.roll)
                                .times(synth.drift(gun.roll * 7, 16, 0.6))
                                .lowPass(gun.bark + 2200, gun.barrel, gun.roll * 1.2)
                                .highPass(gun.thump * 1.3));
        Wave slap = knock(synth, gun);
        for (double delay = synth.any(70, 130); delay < gun.roll * 2.6; delay *= synth.any(1.35, 1.9)) {
            tail.layer(delay, -1 - 7 * delay / gun.roll, slap.lowPass(2400));
        }
        return tail;
    }

    private static Wave crackPast(Synth synth) {
        return synth.mix()
                .layer(0, synth.sonicBoom(synth.any(0.25, 0.45)))
                .layer(-3, synth.burst(0.05, 3).between(1800, 12000))
                .drive(6)
                .echo(synth.any(5, 9), -9, 6000)
                .layer(2, -13, synth.burst(2, 24).bandPass(5200, 1400, 35, 1.5));
    }

    private static Wave whizzPast(Synth synth) {
        double pitch = synth.any(2600, 4200);
        return synth.mix()
                .layer(0, synth.noise(170).bandPass(pitch, pitch / 4, 70, 5).swell(0.22))
                .layer(-9, synth.whoosh(130, 1100, 300));
    }
}
