package sirocco.audio.sounds;

import java.util.List;

/** Every sound, by subject. Making it synthesizes nothing. */
public final class SoundCatalogue {
    private final SoundRegistrar shelf = new SoundRegistrar();

    public final GunSounds guns = new GunSounds(shelf);
    public final HandSounds hands = new HandSounds(shelf);
    public final FeedSounds feeds = new FeedSounds(shelf);
    public final FootSounds feet = new FootSounds(shelf);
    public final ImpactSounds impacts = new ImpactSounds(shelf);
    public final BlastSounds blasts = new BlastSounds(shelf);
    public final SkillSounds skills = new SkillSounds(shelf);
    public final CueSounds cues = new CueSounds(shelf);
    public final FixtureSounds fixtures = new FixtureSounds(shelf);
    public final WaveSounds waves = new WaveSounds(shelf);
    public final MusicSounds music = new MusicSounds(shelf);
    public final ObjectiveSounds objectives = new ObjectiveSounds(shelf);
    public final VoiceSounds voices = new VoiceSounds(shelf);

    public SoundCatalogue() {
        TownSounds.enter(shelf);
        HarbourSounds.enter(shelf);
        VillageSounds.enter(shelf);
        WeatherSounds.enter(shelf);
    }

    /** For the sounds that a data file chooses. */
    public Sound named(String name) {
        return all().stream()
                .filter(sound -> sound.name().equals(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No sound is called " + name));
    }

    /** In the order of their indices. The list grows when a match brings guns with new timbres. */
    public List<Sound> all() {
        return shelf.sounds();
    }
}
