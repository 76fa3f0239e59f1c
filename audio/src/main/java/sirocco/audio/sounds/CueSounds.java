package sirocco.audio.sounds;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import sirocco.audio.synth.Synth;
import sirocco.audio.synth.Wave;
import sirocco.core.input.PingKind;
import sirocco.core.state.Medal;
import sirocco.core.window.MenuCue;

/** Sounds that tell the player something, and come from nowhere in the street. The tunes are all rooted on D. */
public final class CueSounds {
    private static final double D3 = 146.83;

    public final Sound hit;
    public final Sound armourHit;
    public final Sound headshot;
    public final Sound kill;
    public final Sound hurt;
    public final Sound death;
    public final Sound heartbeat;
    public final Sound spawn;
    public final Sound afflicted;
    public final Sound skillReady;
    public final Sound zoneTick;
    public final Sound zoneWon;
    public final Sound zoneLost;
    public final Sound victory;
    public final Sound defeat;
    private final List<Sound> pings;
    private final List<Sound> medals;
    private final List<Sound> menu;

    CueSounds(SoundRegistrar shelf) {
        hit = cue(shelf, "hit", 3, -8, CueSounds::hit);
        armourHit = cue(shelf, "hit-armour", 2, -9, CueSounds::armourHit);
        headshot = cue(shelf, "headshot", 2, -6, CueSounds::headshot);
        kill = cue(shelf, "kill", 1, -5, CueSounds::kill);
        hurt = cue(shelf, "hurt", 3, -6, CueSounds::hurt);
        death = cue(shelf, "death", 1, -6, CueSounds::death);
        heartbeat = cue(shelf, "heartbeat", 1, -13, CueSounds::heartbeat);
        spawn = cue(shelf, "spawn", 1, -18, CueSounds::spawn);
        afflicted = cue(shelf, "afflicted", 1, -17, CueSounds::afflicted);
        skillReady = cue(shelf, "skill-ready", 1, -23, synth -> tune(synth, 70, 60, 31, 36));
        zoneTick = cue(shelf, "zone-tick", 1, -23, synth -> synth.note(pitch(24), 26));
        zoneWon = notice(shelf, "zone-won", -13, synth -> tune(synth, 110, 170, 12, 19, 24));
        zoneLost = notice(shelf, "zone-lost", -13, synth -> tune(synth, 150, 190, 19, 13, 12));
        victory = notice(shelf, "victory", -8, synth -> fanfare(synth, 0, 7, 12, 16, 19));
        defeat = notice(shelf, "defeat", -9, synth -> fanfare(synth, 12, 8, 7, 3, 0));
        pings = SoundRegistrar.each(
                PingKind.values(),
                kind -> cue(
                        shelf,
                        "ping-" + SoundRegistrar.word(kind),
                        1,
                        kind == PingKind.ROGER ? -21 : -15,
                        synth -> ping(synth, kind)));
        medals = IntStream.rangeClosed(1, Medal.HIGHEST_GRADE)
                .mapToObj(grade ->
                        notice(shelf, "medal-" + "i".repeat(grade), -17 + 2 * grade, synth -> medal(synth, grade)))
                .toList();
        menu = SoundRegistrar.each(
                MenuCue.values(),
                cue -> notice(
                        shelf,
                        "menu-" + SoundRegistrar.word(cue),
                        cue == MenuCue.MOVE || cue == MenuCue.ADJUST ? -20 : -14,
                        synth -> menu(synth, cue)));
    }

    public Sound of(PingKind kind) {
        return pings.get(kind.ordinal());
    }

    public Sound of(MenuCue cue) {
        return menu.get(cue.ordinal());
    }

    public Sound of(Medal medal) {
        return medals.get(medal.grade() - 1);
    }

    static Sound cue(SoundRegistrar shelf, String name, int takes, double level, Function<Synth, Wave> recipe) {
        return shelf.mono(name, Role.CUE, takes, level, SoundRegistrar.AT_THE_EAR, recipe);
    }

    static Sound notice(SoundRegistrar shelf, String name, double level, Function<Synth, Wave> recipe) {
        return shelf.mono(name, Role.NOTICE, 1, level, SoundRegistrar.AT_THE_EAR, recipe);
    }

    /** Short and high, where a gun's body has already died, so that it is heard through a burst. */
    private static Wave hit(Synth synth) {
        return synth.mix()
                .layer(0, synth.burst(0.1, 7).bandPass(synth.about(3900), 3))
                .layer(-3, synth.wood(2200, 12))
                .layer(-7, synth.thump(420, 210, 11))
                .drive(5);
    }

    private static Wave armourHit(Synth synth) {
        return synth.mix().layer(-3, hit(synth)).layer(0, synth.metal(1450, 22));
    }

    private static Wave headshot(Synth synth) {
        return synth.mix().layer(0, hit(synth)).layer(4, -2, synth.metal(2950, 80));
    }

    private static Wave kill(Synth synth) {
        return synth.mix()
                .layer(-2, hit(synth))
                .layer(-2, synth.thump(190, 62, 48))
                .layer(60, 0, synth.clack(1750, 16))
                .layer(60, -7, synth.note(pitch(36), 85))
                .drive(4);
    }

    private static Wave hurt(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(synth.about(150), 48, 42))
                .layer(-1, synth.roar(0.5, 3, 24).lowPass(3200, 420, 18).highPass(110))
                .drive(8);
    }

    private static Wave death(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(110, 34, 240))
                .layer(-3, synth.roar(10, 0, 280).lowPass(2400, 110, 200).highPass(40))
                .drive(4);
    }

    /** Driven, so that small speakers have overtones to play. */
    static Wave heartbeat(Synth synth) {
        return synth.mix()
                .layer(0, synth.thump(88, 46, 42))
                .layer(210, -4, synth.thump(105, 56, 30))
                .drive(6)
                .lowPass(320);
    }

    private static Wave spawn(Synth synth) {
        return synth.mix()
                .layer(-3, synth.whoosh(420, 200, 1300))
                .layer(200, -4, HandSounds.gear(synth))
                .layer(300, 0, synth.clack(1500, 14));
    }

    /** A stamp on metal, and a rising chord that has a note more for each grade. */
    private static Wave medal(Synth synth, int grade) {
        int[] chord = Arrays.copyOf(new int[] {24, 31, 36, 40}, grade + 1);
        return synth.mix()
                .layer(-4, synth.thump(170, 70, 25 + 20 * grade))
                .layer(-5, synth.metal(pitch(43), 45))
                .layer(40, 0, tune(synth, 65, 70 + 35 * grade, chord));
    }

    private static Wave afflicted(Synth synth) {
        return synth.buzz(420, 330, 90, 160).lowPass(1800, 300, 160).swell(0.1);
    }

    /** A radio's squelch, and then a call that rises to send, falls to stop, and hammers to warn. */
    private static Wave ping(Synth synth, PingKind kind) {
        Wave call = switch (kind) {
            case LOOK -> tune(synth, 0, 90, 36);
            case ENEMY -> tune(synth, 70, 40, 42, 42, 42);
            case GO -> tune(synth, 80, 60, 31, 38);
            case FOLLOW -> tune(synth, 65, 50, 28, 31, 36);
            case HOLD -> tune(synth, 110, 70, 31, 24);
            case ROGER -> tune(synth, 60, 22, 34, 34);
        };
        return synth.mix().layer(-9, synth.burst(1, 12).bandPass(1900, 2)).layer(35, 0, call);
    }

    private static Wave menu(Synth synth, MenuCue cue) {
        return switch (cue) {
            case MOVE -> synth.wood(1250, 7);
            case ADJUST -> synth.clack(2600, 4);
            case CONFIRM -> tune(synth, 55, 45, 24, 31).layer(-4, synth.clack(1500, 7));
            case BACK -> tune(synth, 55, 35, 19, 12).layer(-6, synth.clack(1100, 7));
            case ERROR -> tune(synth, 95, 40, 6, 6).drive(9).lowPass(1600);
            case MESSAGE -> tune(synth, 80, 55, 31, 34);
            case COUNT -> tune(synth, 0, 70, 19).layer(-5, synth.thump(120, 55, 60));
            case GO -> tune(synth, 0, 190, 24, 31, 36).layer(-2, synth.thump(120, 49, 130));
        };
    }

    /** Struck notes, in semitones above the D below middle C. */
    static Wave tune(Synth synth, double beat, double decay, int... semitones) {
        Wave tune = synth.mix();
        for (int i = 0; i < semitones.length; i++) {
            tune.layer(i * beat, 0, synth.note(pitch(semitones[i]), decay));
        }
        return tune;
    }

    /** Plucked strings, each a pair slightly out of tune as on an oud, over a drum. */
    static Wave fanfare(Synth synth, int... semitones) {
        Wave fanfare = synth.mix().layer(0, synth.thump(120, 55, 130));
        double beat = 170;
        for (int i = 0; i < semitones.length; i++) {
            double hertz = pitch(semitones[i]);
            Wave strings = synth.buzz(2200, hertz, hertz, 1)
                    .layer(-2, synth.buzz(2200, hertz * 1.004, hertz * 1.004, 1))
                    .lowPass(4500, hertz * 2, 130)
                    .envelope(3, 360);
            fanfare.layer(i * beat, -3, strings);
        }
        return fanfare.layer((semitones.length - 1) * beat, -1, synth.thump(120, 49, 200));
    }

    static double pitch(int semitones) {
        return D3 * StrictMath.pow(2, semitones / 12.0);
    }
}
