package sirocco.audio.sounds;

import java.util.List;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.level.Surface;

/** Boots, bodies and small things on the ground. */
public final class FootSounds {
    /** What can be heard on one kind of ground. */
    public record Footing(Sound step, Sound landing, Sound slide, Sound bounce, Sound brass, Sound shell) {}

    public final Sound mantle;
    public final Sound bodyFall;
    private final List<Footing> footings;

    FootSounds(SoundRegistrar shelf) {
        Sound brass = shelf.mono("case-brass", Role.DETAIL, 5, -22, 18, FootSounds::brass);
        Sound shell = shelf.mono("case-shell", Role.DETAIL, 3, -21, 18, FootSounds::shell);
        Sound soft = shelf.mono("case-soft", Role.DETAIL, 3, -31, 12, FootSounds::softCase);
        footings = SoundRegistrar.each(FootSurface.values(), ground -> {
            String name = SoundRegistrar.word(ground);
            return new Footing(
                    shelf.mono("step-" + name, Role.TELL, 5, ground.hard() ? -7 : -9, 48, s -> step(s, ground)),
                    shelf.mono("landing-" + name, Role.TELL, 2, -4, 52, s -> landing(s, ground)),
                    shelf.mono("slide-" + name, Role.TELL, 1, -12, 48, s -> slide(s, ground)),
                    shelf.mono(
                            "grenade-on-" + name, Role.TELL, 2, ground.hard() ? -6 : -10, 50, s -> bounce(s, ground)),
                    ground.hard() ? brass : soft,
                    ground.hard() ? shell : soft);
        });
        mantle = shelf.mono("mantle", Role.TELL, 2, -14, 36, FootSounds::mantle);
        bodyFall = shelf.mono("body-fall", Role.TELL, 3, -9, 44, FootSounds::bodyFall);
    }

    public Footing on(Surface surface) {
        return footings.get(FootSurface.of(surface).ordinal());
    }

    /** The heel, then the sole. */
    private static Wave step(Synth synth, FootSurface ground) {
        return synth.mix()
                .layer(0, contact(synth, ground))
                .layer(-10, synth.thump(synth.about(150), 72, 15))
                .layer(synth.any(45, 75), synth.any(-10, -5), contact(synth, ground))
                .drive(5);
    }

    /** What the ground answers when something meets it. */
    private static Wave contact(Synth synth, FootSurface ground) {
        Wave mix = synth.mix();
        return switch (ground) {
            case STONE ->
                mix.layer(0, synth.roar(0.4, 0, 8).between(300, 5000).resonance(synth.about(1150), 2.5, 10))
                        .layer(3, -10, synth.scatter(4, 22, 700).between(2500, 9000));
            case CONCRETE ->
                mix.layer(0, synth.roar(0.8, 0, 11).between(160, 2400).resonance(synth.about(520), 2, 8))
                        .layer(6, -17, synth.scrape(70, 2400, 1500));
            case TILE ->
                mix.layer(0, synth.burst(0.1, 4).between(1200, 9000))
                        .layer(-2, synth.wood(synth.about(1900), 13))
                        .layer(-7, synth.wood(synth.about(420), 10));
            case SAND ->
                mix.layer(0, synth.scatter(16, 34, 9000).between(1400, 8000))
                        .layer(-6, synth.roar(10, 0, 26).between(120, 900));
            case DIRT ->
                mix.layer(0, synth.roar(3, 0, 18).between(90, 600))
                        .layer(-1, synth.scatter(6, 32, 1100).bandPass(synth.about(1900), 0.9));
            case METAL ->
                mix.layer(0, synth.panel(synth.about(230), 60))
                        .layer(-4, synth.panel(synth.about(980), 40))
                        .layer(-6, synth.burst(0.2, 5).between(700, 6000));
            case WOOD ->
                mix.layer(0, synth.wood(synth.about(165), 21))
                        .layer(-2, synth.thud(210, 20))
                        .layer(-3, synth.wood(synth.about(470), 16))
                        .layer(-10, synth.burst(0.3, 5).between(500, 3000));
            case CLOTH -> mix.layer(0, synth.roar(5, 0, 18).between(60, 220)).layer(-33, synth.rustle(110));
            case LEAVES ->
                mix.layer(0, synth.scatter(20, 50, 1400).between(3200, 13000)).layer(-19, synth.rustle(200));
        };
    }

    private static Wave landing(Synth synth, FootSurface ground) {
        return synth.mix()
                .layer(0, contact(synth, ground))
                .layer(synth.any(18, 34), -2, contact(synth, ground))
                .layer(4, -1, synth.thump(130, 50, 36))
                .layer(25, -10, HandSounds.gear(synth))
                .drive(3);
    }

    private static Wave slide(Synth synth, FootSurface ground) {
        double pitch = switch (ground) {
            case CLOTH -> 500;
            case WOOD -> 750;
            case METAL -> 1000;
            case DIRT -> 1300;
            case CONCRETE -> 1700;
            case STONE -> 2100;
            case TILE -> 2700;
            case SAND -> 3400;
            case LEAVES -> 4800;
        };
        return synth.mix()
                .layer(-4, contact(synth, ground))
                .layer(
                        0,
                        synth.grains(900, ground.hard() ? 12000 : 3500)
                                .bandPass(pitch, pitch / 2, 600, 0.9)
                                .swell(0.15))
                .layer(
                        -5,
                        synth.pink(850)
                                .times(synth.drift(850, 40, 0.6))
                                .between(80, 500)
                                .swell(0.15));
    }

    private static Wave bounce(Synth synth, FootSurface ground) {
        return synth.mix()
                .layer(-2, contact(synth, ground))
                .layer(ground.hard() ? 0 : -14, synth.clack(1050, ground.hard() ? 26 : 8))
                .layer(-6, synth.thump(300, 150, 12));
    }

    /** A case rings at each of its ever shorter hops. */
    private static Wave brass(Synth synth) {
        return hops(synth, synth.any(3600, 4900), true);
    }

    private static Wave shell(Synth synth) {
        return hops(synth, synth.any(750, 950), false);
    }

    private static Wave hops(Synth synth, double pitch, boolean rings) {
        Wave hops = synth.mix();
        double time = 0;
        double level = 0;
        for (double flight = synth.any(95, 140); flight > 18; flight *= synth.any(0.5, 0.72)) {
            hops.layer(time, level, rings ? synth.metal(pitch, 26) : synth.wood(pitch, 11));
            time += flight;
            level -= synth.any(1, 6);
        }
        return hops;
    }

    private static Wave softCase(Synth synth) {
        return synth.mix()
                .layer(0, synth.burst(0.5, 7).between(700, 3500))
                .layer(-7, synth.metal(synth.about(4000), 7));
    }

    private static Wave mantle(Synth synth) {
        return synth.mix()
                .layer(0, synth.roar(1, 0, 12).between(150, 1800))
                .layer(20, -5, HandSounds.gear(synth))
                .layer(160, -7, synth.scrape(240, 900, 1800))
                .layer(300, -8, HandSounds.gear(synth));
    }

    /** The knees, the trunk, and the gun after them. */
    private static Wave bodyFall(Synth synth) {
        double trunk = synth.any(130, 220);
        return synth.mix()
                .layer(-7, synth.roar(3, 0, 20).between(70, 600))
                .layer(-12, HandSounds.gear(synth))
                .layer(trunk, -2, synth.thump(115, 52, 42))
                .layer(trunk, 0, synth.roar(4, 5, 34).between(70, 900))
                .layer(trunk + synth.any(50, 110), -9, synth.clack(1100, 18))
                .layer(trunk + synth.any(160, 240), -15, synth.clack(1500, 14));
    }
}
