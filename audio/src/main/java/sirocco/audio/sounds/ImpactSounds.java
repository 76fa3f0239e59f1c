package sirocco.audio.sounds;

import java.util.List;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.level.Surface;

/** Bullets arriving. */
public final class ImpactSounds {
    private static final int RANGE = 60;

    public final Sound ricochet;
    private final List<Sound> impacts;

    ImpactSounds(SoundRegistrar shelf) {
        impacts = SoundRegistrar.each(
                Surface.values(),
                surface -> shelf.mono(
                        "impact-" + SoundRegistrar.word(surface),
                        Role.DETAIL,
                        3,
                        -8,
                        RANGE,
                        synth -> impact(synth, surface)));
        ricochet = shelf.mono("ricochet", Role.DETAIL, 4, -15, RANGE, ImpactSounds::ricochet);
    }

    public Sound on(Surface surface) {
        return impacts.get(surface.ordinal());
    }

    private static Wave impact(Synth synth, Surface surface) {
        return switch (surface) {
            case PLASTER -> masonry(synth, 750, 15).layer(30, -13, crumbs(synth, 3800, 1600));
            case BRICK -> masonry(synth, 1400, 11).layer(25, -10, crumbs(synth, 2000, 260));
            case CONCRETE -> masonry(synth, 2300, 8).layer(20, -13, crumbs(synth, 3200, 420));
            case STONE ->
                masonry(synth, 3800, 6)
                        .layer(-6, synth.wood(synth.about(2900), 14))
                        .layer(20, -14, crumbs(synth, 5200, 180));
            case SAND ->
                earth(synth, 500).layer(8, -5, synth.scatter(14, 60, 9000).between(2200, 9000));
            case DIRT -> earth(synth, 800).layer(30, -11, crumbs(synth, 1300, 350));
            case TILE -> synth.burst(0.1, 5).between(700, 9000).drive(5).layer(2, 0, shards(synth, 1500, 16, 7));
            case GLASS ->
                synth.mix().layer(0, synth.burst(0.1, 14).highPass(3000)).layer(3, -1, shards(synth, 4200, 36, 12));
            case METAL -> metal(synth);
            case WOOD -> wood(synth);
            case FABRIC ->
                synth.mix().layer(0, synth.roar(1.5, 0, 12).between(350, 1800)).layer(5, -11, synth.rustle(130));
            case RUBBER ->
                synth.mix()
                        .layer(0, synth.thump(synth.about(380), 170, 24))
                        .layer(-5, synth.roar(0.4, 0, 7).between(200, 1200));
            case FOLIAGE ->
                synth.mix()
                        .layer(0, synth.scatter(3, 48, 1800).between(2600, 12000))
                        .layer(-5, synth.burst(0.3, 6).bandPass(3400, 1.5));
            case FLESH -> flesh(synth);
        };
    }

    private static Wave masonry(Synth synth, double pitch, double decay) {
        return synth.mix()
                .layer(-2, synth.shock(0.25))
                .layer(0, synth.burst(0.1, decay).bandPass(pitch * 1.6, synth.about(pitch), decay, 1.1))
                .layer(-9, synth.thud(120 + pitch / 12, decay))
                .drive(6);
    }

    private static Wave crumbs(Synth synth, double pitch, double perSecond) {
        return synth.scatter(20, 70, perSecond).bandPass(synth.about(pitch), 1.6);
    }

    private static Wave earth(Synth synth, double highest) {
        return synth.mix()
                .layer(0, synth.roar(0.6, 2, 17).between(90, highest))
                .layer(-5, synth.thump(synth.about(200), 85, 16))
                .layer(-9, synth.burst(0.1, 3).between(800, 5000))
                .drive(4);
    }

    private static Wave shards(Synth synth, double pitch, double decay, int count) {
        Wave shards = synth.mix();
        for (int shard = 0; shard < count; shard++) {
            shards.layer(
                    shard * synth.any(12, 32),
                    -shard * synth.any(1, 2.2),
                    synth.metal(pitch * synth.any(0.7, 1.7), decay * synth.any(0.4, 1)));
        }
        return shards;
    }

    private static Wave metal(Synth synth) {
        return synth.mix()
                .layer(0, synth.burst(0.05, 4).between(1200, 12000))
                .layer(-1, synth.panel(synth.any(1100, 1800), 50))
                .layer(-5, synth.panel(synth.any(340, 520), 65))
                .drive(5);
    }

    private static Wave wood(Synth synth) {
        return synth.mix()
                .layer(0, synth.wood(synth.any(300, 420), 22))
                .layer(-2, synth.burst(0.1, 5).between(600, 5000))
                .layer(6, -8, synth.scatter(3, 28, 700).bandPass(2400, 2))
                .drive(5);
    }

    private static Wave flesh(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(synth.about(210), 70, 24))
                .layer(-1, synth.burst(0.3, 9).bandPass(1900, 600, 10, 1.4))
                .layer(8, -11, synth.scatter(4, 20, 1400).bandPass(1200, 2.5))
                .drive(7);
    }

    /** A tumbling bullet sings as it leaves, and drops in pitch. */
    private static Wave ricochet(Synth synth) {
        double pitch = synth.any(2800, 4600);
        double length = synth.any(330, 520);
        return synth.mix()
                .layer(0, synth.noise(length).bandPass(pitch, pitch * 0.35, length * 0.6, 22))
                .layer(-7, synth.tone(length, pitch, pitch * 0.35, length * 0.6))
                .times(synth.drift(length, 140, 0.7))
                .swell(0.08);
    }
}
