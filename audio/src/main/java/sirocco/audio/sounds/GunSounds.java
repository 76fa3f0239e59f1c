package sirocco.audio.sounds;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import sirocco.audio.synth.Clip;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.data.GunLooks;
import sirocco.core.look.GunLook;
import sirocco.core.look.Timbre;

/** Shots, as the shooter hears them, from nearby and from across the town; and bullets going by. */
public final class GunSounds {
    /**
     * The sounds of one gun.
     *
     * @param own in stereo, with the working of its action
     * @param tail the town's answer to it, in stereo
     * @param suppressedOwn what the shooter hears through a suppressor
     * @param suppressedNear what others do, from a short way
     */
    public record Gun(
            Sound own,
            Sound tail,
            Sound near,
            Sound far,
            Sound suppressedOwn,
            Sound suppressedNear,
            HandSounds.Parts parts) {}

    /** How many timbres that data files bring get sounds of their own in one run. Any more sound like their models. */
    private static final int MOST_ADDED = 128;

    private static final int SUPPRESSED_RANGE = 70;

    /** The decibels that a suppressor takes off a shot's peak. It is much shorter too. */
    private static final int SUPPRESSION = 5;

    private static final int RANGE = 220;

    /** The low knock of a shot carries over the roofs, so a fight is heard from anywhere in town. */
    private static final int FAR_RANGE = 380;

    public final Sound crackPast;
    public final Sound whizzPast;

    /** A moment of a rocket's motor. A run of them follows it. */
    public final Sound rocketMotor;

    private final SoundRegistrar shelf;
    private final List<Gun> guns;
    private final Map<Timbre, Gun> byTimbre = new HashMap<>();

    GunSounds(SoundRegistrar shelf) {
        this.shelf = shelf;
        guns = SoundRegistrar.each(
                Weapon.Model.values(),
                model -> enter(SoundRegistrar.word(model), GunLooks.of(model).timbre()));
        rocketMotor = shelf.mono("rocket-motor", Role.DANGER, 3, -7, 120, GunSounds::rocketMotor);
        crackPast = shelf.mono("bullet-crack", Role.DANGER, 4, -4, 60, GunSounds::crackPast);
        whizzPast = shelf.mono("bullet-whizz", Role.DANGER, 4, -11, 50, GunSounds::whizzPast);
    }

    public Gun of(Weapon.Model model) {
        return guns.get(model.ordinal());
    }

    public Gun of(Weapon weapon) {
        Gun usual = of(weapon.model());
        return weapon.look().isEmpty()
                ? usual
                : byTimbre.getOrDefault(weapon.look().get().timbre(), usual);
    }

    /** Enters the sounds of each weapon whose look has a timbre that is new. */
    public void add(Content content) {
        for (Weapon weapon : content.weapons()) {
            weapon.look()
                    .map(GunLook::timbre)
                    .filter(timbre -> !byTimbre.containsKey(timbre) && byTimbre.size() < guns.size() + MOST_ADDED)
                    .ifPresent(timbre -> enter("weapon-" + weapon.id(), timbre));
        }
    }

    private Gun enter(String name, Timbre gun) {
        double quiet = gun.level() - SUPPRESSION;
        Gun sounds = new Gun(
                shelf.clip(
                        name + "-own",
                        Role.OWN_GUN,
                        4,
                        gun.level(),
                        SoundRegistrar.AT_THE_EAR,
                        synth -> own(synth, gun)),
                shelf.wide(name + "-tail", Role.OWN_TAIL, 2, gun.level() - 13, synth -> tail(synth, gun)),
                shelf.mono(name + "-near", Role.DANGER, 4, gun.level() - 1, RANGE, synth -> near(synth, gun)),
                shelf.mono(name + "-far", Role.DANGER, 3, gun.level() - 2, FAR_RANGE, synth -> far(synth, gun)),
                shelf.wide(name + "-suppressed-own", Role.OWN_GUN, 3, quiet, synth -> suppressed(synth, gun, -4)),
                shelf.mono(
                        name + "-suppressed-near",
                        Role.DANGER,
                        3,
                        quiet - 3,
                        SUPPRESSED_RANGE,
                        synth -> suppressed(synth, gun, -11)),
                HandSounds.parts(shelf, name, gun.parts()));
        byTimbre.put(gun, sounds);
        return sounds;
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

    /** The baffles leave a dull spit and a hiss of gas, over which the action is heard. */
    private static Wave suppressed(Synth synth, Timbre gun, double action) {
        return synth.mix()
                .layer(
                        0,
                        synth.roar(1.2, 2, 6 + gun.decay() * 0.35)
                                .resonance(synth.about(gun.barrel() * 1.3), 2.2, 10)
                                .between(gun.thump() * 1.8, 2200)
                                .drive(3))
                .layer(1, -5, synth.thump(synth.about(gun.thump() * 3), gun.thump() * 1.4, 8 + gun.decay() * 0.3))
                .layer(2, -13, synth.burst(3, 12 + gun.decay() * 0.5).bandPass(5200, 2400, 50, 1.2))
                .layer(action, mechanism(synth, gun));
    }

    /** Distance has taken the crack and the action, and left a knock and its echoes. */
    private static Wave far(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, knock(synth, gun))
                .layer(-8, synth.thump(gun.thump() * 2, gun.thump() * 1.2, gun.decay()))
                .layer(-8, tail(synth, gun).lowPass(2000));
    }

    private static Wave report(Synth synth, Timbre gun, double thump) {
        return synth.mix()
                .layer(gun.crack(), crack(synth, gun))
                .layer(0, body(synth, gun))
                .layer(1, thump - 6, synth.thump(synth.about(gun.thump() * 3), gun.thump(), 10 + gun.decay() * 0.65))
                .drive(8);
    }

    private static Wave crack(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, synth.shock(gun.decay() / 45.0))
                .layer(-2, synth.burst(0.05, gun.decay() / 4.0).between(gun.bark(), 13000));
    }

    private static Wave body(Synth synth, Timbre gun) {
        return synth.roar(0.3, gun.decay() * 0.3, synth.about(gun.decay()))
                .lowPass(12000, gun.bark(), gun.decay())
                .highPass(gun.thump() * 1.6)
                .resonance(synth.about(gun.barrel()), 1.6, 10)
                .resonance(synth.about(gun.bark()), 2, 9)
                .drive(7);
    }

    /** The blast on its way back from the ground and from whatever stands close. */
    private static Wave air(Synth synth, Timbre gun) {
        return synth.roar(4, 0, 20 + gun.decay() * 1.1)
                .lowPass(9000, gun.barrel() * 3, gun.decay() * 3)
                .highPass(gun.barrel() * 0.6);
    }

    /** The bolt flies back, and slams shut on the next round. Where nothing cycles, only the hammer falls. */
    private static Wave mechanism(Synth synth, Timbre gun) {
        if (gun.cycle() == 0) {
            return synth.mix().layer(0, synth.clack(gun.action(), 9));
        }
        return synth.mix()
                .layer(gun.cycle() * 0.4, -3, synth.clack(gun.action() * 1.3, 7))
                .layer(gun.cycle() * 0.45, -12, synth.scrape(gun.cycle() * 0.55, gun.action() * 2, gun.action()))
                .layer(synth.about(gun.cycle()), 0, synth.clack(gun.action(), 13));
    }

    private static Wave knock(Synth synth, Timbre gun) {
        return synth.mix()
                .layer(0, synth.shock(gun.decay() / 16.0))
                .layer(0, synth.roar(0.5, 2, gun.decay() * 0.6).resonance(gun.barrel(), 1.5, 9))
                .between(gun.thump() * 1.5, gun.bark() * 0.5 + 900)
                .drive(5);
    }

    /** A rolling wash, with slaps from single fronts in it. */
    private static Wave tail(Synth synth, Timbre gun) {
        Wave tail = synth.mix()
                .layer(
                        15,
                        0,
                        synth.roar(30, 0, gun.roll())
                                .times(synth.drift(gun.roll() * 7, 16, 0.6))
                                .lowPass(gun.bark() + 2200, gun.barrel(), gun.roll() * 1.2)
                                .highPass(gun.thump() * 1.3));
        Wave slap = knock(synth, gun);
        for (double delay = synth.any(70, 130); delay < gun.roll() * 2.6; delay *= synth.any(1.35, 1.9)) {
            tail.layer(delay, -1 - 7 * delay / gun.roll(), slap.lowPass(2400));
        }
        return tail;
    }

    private static Wave rocketMotor(Synth synth) {
        return synth.mix()
                .layer(
                        0,
                        synth.pink(240)
                                .times(synth.drift(240, 70, 0.5))
                                .between(140, 5200)
                                .resonance(620, 1.4, 6))
                .layer(-9, synth.grains(240, 500).bandPass(2400, 1))
                .drive(4)
                .swell(0.5);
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
