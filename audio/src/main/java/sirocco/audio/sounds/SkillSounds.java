package sirocco.audio.sounds;

import java.util.List;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.content.Skill;

/** A skill's two sounds for each style: the warning as it is cast, and the moment that it acts. */
public final class SkillSounds {
    public final Sound dash;

    /** Flames on a player's clothes, at each hurt. */
    public final Sound burn;

    private final List<Sound> casts;
    private final List<Sound> hits;

    SkillSounds(SoundRegistrar shelf) {
        casts = SoundRegistrar.each(
                Skill.Style.values(),
                style -> shelf.mono(name(style, "cast"), Role.TELL, 1, -12, 50, synth -> cast(synth, style)));
        hits = SoundRegistrar.each(Skill.Style.values(), style -> {
            boolean quiet = style == Skill.Style.STIM || style == Skill.Style.PLATE;
            return shelf.mono(
                    name(style, "hit"), Role.DANGER, 2, quiet ? -11 : -2, quiet ? 36 : 170, synth -> hit(synth, style));
        });
        dash = shelf.mono("skill-dash", Role.DANGER, 1, -8, 60, SkillSounds::dash);
        burn = shelf.mono("burn", Role.DETAIL, 2, -15, 36, synth -> flames(synth, 90));
    }

    public Sound cast(Skill.Style style) {
        return casts.get(style.ordinal());
    }

    public Sound hit(Skill.Style style) {
        return hits.get(style.ordinal());
    }

    private static String name(Skill.Style style, String moment) {
        return "skill-" + SoundRegistrar.word(style) + "-" + moment;
    }

    private static Wave cast(Synth synth, Skill.Style style) {
        Wave mix = synth.mix().layer(-9, HandSounds.gear(synth));
        return switch (style) {
            // A boot digs in, and a breath is drawn.
            case CHARGE ->
                mix.layer(0, synth.scrape(170, 700, 1900))
                        .layer(-3, synth.thump(130, 70, 25))
                        .layer(20, -6, synth.whoosh(240, 900, 1700));
            // The cap comes off the injector.
            case STIM -> mix.layer(90, 0, synth.wood(1500, 9)).layer(220, -4, synth.clack(3600, 4));
            // A pouch is torn open, and the plate slides in.
            case PLATE ->
                mix.layer(40, 0, synth.grains(260, 1700).between(1200, 7000).swell(0.6))
                        .layer(480, -4, synth.scrape(340, 600, 1300));
            // A striker, and the fuse catching.
            case FIRE ->
                mix.layer(30, 0, synth.scrape(70, 3000, 6000))
                        .layer(
                                100,
                                -3,
                                synth.grains(460, 5000).between(2000, 9000).swell(0.7));
            // A capacitor charges.
            case SHOCK ->
                mix.layer(-2, synth.clack(2000, 7))
                        .layer(-4, synth.tone(520, 500, 5200, 500).swell(0.85))
                        .layer(-6, synth.buzz(520, 50, 190, 400).lowPass(700).swell(0.85));
            case JAM ->
                mix.layer(0, synth.clack(2800, 5))
                        .layer(70, -7, beep(synth, 1320))
                        .layer(170, -7, beep(synth, 1980));
            // The charge is set, and counts down.
            case BLAST ->
                mix.layer(0, synth.clack(1100, 14))
                        .layer(170, -6, beep(synth, 2350))
                        .layer(340, -6, beep(synth, 2350))
                        .layer(460, -5, beep(synth, 2350));
        };
    }

    private static Wave hit(Synth synth, Skill.Style style) {
        Wave mix = synth.mix();
        return switch (style) {
            case CHARGE ->
                mix.layer(0, synth.thump(150, 44, 60))
                        .layer(-1, synth.roar(2, 6, 38).lowPass(3500, 500, 40))
                        .layer(8, -10, HandSounds.gear(synth))
                        .drive(6);
            case STIM ->
                mix.layer(0, synth.clack(2400, 7))
                        .layer(10, -3, synth.burst(8, 70).bandPass(7500, 4200, 120, 1.5))
                        .layer(260, -3, CueSounds.heartbeat(synth));
            case PLATE ->
                mix.layer(0, synth.clack(620, 30))
                        .layer(-2, synth.thump(190, 80, 30))
                        .layer(110, -6, synth.clack(1900, 9))
                        .drive(4);
            case FIRE ->
                mix.layer(0, flames(synth, 230))
                        .layer(8, -5, synth.thump(95, 46, 80))
                        .drive(5);
            case SHOCK ->
                mix.layer(-2, synth.shock(2))
                        .layer(0, synth.thump(260, 38, 120))
                        .layer(-2, synth.roar(0.5, 8, 100).bandPass(3800, 240, 70, 1.2))
                        .layer(-9, synth.scatter(1, 75, 600).between(3000, 12000))
                        .drive(8);
            // A falling sweep, and a radio's torn static.
            case JAM ->
                mix.layer(-2, synth.buzz(700, 1900, 70, 130).lowPass(4200).envelope(4, 140))
                        .layer(-3, synth.thump(160, 55, 70))
                        .layer(
                                0,
                                synth.noise(950)
                                        .times(synth.buzz(950, 47, 13, 400))
                                        .times(synth.drift(950, 30, 1))
                                        .between(900, 3800)
                                        .swell(0.1));
            case BLAST ->
                mix.layer(0, BlastSounds.detonation(synth, 75)).layer(40, -10, BlastSounds.rumble(synth, 280));
        };
    }

    private static Wave dash(Synth synth) {
        return synth.mix()
                .layer(0, synth.whoosh(320, 180, 1400))
                .layer(-4, synth.thump(140, 60, 30))
                .layer(-9, HandSounds.gear(synth));
    }

    private static Wave flames(Synth synth, double decay) {
        return synth.mix()
                .layer(
                        0,
                        synth.roar(35, 20, decay)
                                .times(synth.drift(decay * 8, 30, 0.6))
                                .lowPass(3400, 600, decay)
                                .highPass(60))
                .layer(30, -6, synth.scatter(40, decay * 1.2, 110).between(1500, 8000));
    }

    private static Wave beep(Synth synth, double hertz) {
        return synth.tone(70, hertz).drive(3).envelope(3, 35, 5);
    }
}
