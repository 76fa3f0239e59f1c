package sirocco.audio.sounds;

import java.util.List;

/** Every sound, by subject. Making it synthesizes nothing. */
public final class SoundCatalogue {
    private final SoundRegistrar shelf = new SoundRegistrar();

    public final GunSounds guns = new GunSounds(shelf);
    public final HandSounds hands = new HandSounds(shelf);
    public final FootSounds feet = new FootSounds(shelf);
    public final ImpactSounds impacts = new ImpactSounds(shelf);
    public final BlastSounds blasts = new BlastSounds(shelf);
    public final SkillSounds skills = new SkillSounds(shelf);
    public final CueSounds cues = new CueSounds(shelf);
    public final TownSounds town = new TownSounds(shelf);

    /** In the order of their indices. */
    public List<Sound> all() {
        return shelf.sounds();
    }
}
