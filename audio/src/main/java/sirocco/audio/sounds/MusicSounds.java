package sirocco.audio.sounds;

import sirocco.audio.music.Performance;
import sirocco.audio.music.Scores;

/** The pieces of music, as loops. */
public final class MusicSounds {
    public final Sound menu;
    public final Sound lastMinute;
    public final Sound ending;

    MusicSounds(SoundRegistrar shelf) {
        menu = enter(shelf, "menu", Scores.BUILT_IN.menu());
        lastMinute = enter(shelf, "last-minute", Scores.BUILT_IN.lastMinute());
        ending = enter(shelf, "ending", Scores.BUILT_IN.ending());
    }

    private static Sound enter(SoundRegistrar shelf, String name, Scores.Piece piece) {
        return shelf.clip(
                "music-" + name,
                Role.MUSIC,
                1,
                piece.level(),
                SoundRegistrar.AT_THE_EAR,
                synth -> Performance.of(synth, piece));
    }
}
