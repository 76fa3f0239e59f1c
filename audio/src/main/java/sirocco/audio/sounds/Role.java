package sirocco.audio.sounds;

import sirocco.core.window.Volumes;

/** What a sound is for. It decides its volume slider, its claim to a voice and how much of the room it stirs. */
public enum Role {
    /** The shots of the gun in the listener's hands. */
    OWN_GUN(8, 1, 0.85f),
    /** Their echo from the town. */
    OWN_TAIL(6, 1, 0),
    /** Everything else that the listener's own body and hands do. */
    OWN_BODY(7, 1, 0.4f),
    /** Hits, kills and hurts. */
    CUE(6, 1, 0),
    /** The menus, and news of the match, which a pause or a kill cam must not cut short. */
    NOTICE(4, 1, 0),
    /** One speaker at a time. */
    RADIO(1, 1, 0),
    /** One piece at a time. */
    MUSIC(1, 1, 0),
    /** Endless sounds. */
    BED(6, 1, 0),
    /** Explosions. */
    BLAST(8, 8, 0.75f),
    /** Shots, skills and near misses. */
    DANGER(40, 4, 0.75f),
    /** What gives a player away: steps, reloads, a grenade rolling in. */
    TELL(20, 8, 0.45f),
    /** Pain and death. */
    CRY(4, 6, 0.6f),
    /** Impacts and cases. */
    DETAIL(16, 1, 0.6f),
    /** Single sounds from beyond the walls. */
    TOWN(4, 1, 0.9f);

    private final int voices;
    private final float priority;
    private final float wetness;

    Role(int voices, float priority, float wetness) {
        this.voices = voices;
        this.priority = priority;
        this.wetness = wetness;
    }

    /** The most that play at once. One more takes the place of the faintest. */
    public int voices() {
        return voices;
    }

    /** The factor on its loudness when sounds of the world compete for a voice. */
    public float priority() {
        return priority;
    }

    /** The share that is sent to the reverb. */
    public float wetness() {
        return wetness;
    }

    /** Whether it always gets a voice, and never loses one to another role. Of these, only the radio is turned down in a din. */
    public boolean assured() {
        return compareTo(BED) <= 0;
    }

    /** Whether it belongs to the match's time, and so stops in a pause and slows in a slow replay. */
    public boolean ofTheMatch() {
        return this != NOTICE && this != TOWN && !endless();
    }

    /** Whether it repeats for as long as it is given a level. */
    public boolean endless() {
        return this == BED || this == MUSIC;
    }

    /** Whether it is a voice. Those are made after all else, while the game is already heard. */
    public boolean spoken() {
        return this == RADIO || this == CRY;
    }

    public float slider(Volumes volumes) {
        return switch (this) {
            case CUE, NOTICE -> volumes.cues();
            case BED, TOWN -> volumes.ambience();
            case MUSIC -> volumes.music();
            case RADIO -> volumes.radio();
            default -> volumes.effects();
        };
    }
}
