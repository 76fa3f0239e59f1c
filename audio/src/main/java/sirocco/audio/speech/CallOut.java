package sirocco.audio.speech;

/** What can be said on the radio. */
public enum CallOut {
    ENEMY_SPOTTED,
    LOOK,
    GO,
    FOLLOW,
    HOLD,
    ROGER,
    CONTACT,
    RELOADING,
    FRAG_OUT,
    SMOKE_OUT,
    FLASH_OUT,
    GRENADE,
    HIT,
    FRIENDLY_FIRE,
    MAN_DOWN,
    ENEMY_DOWN,
    DOWNED,
    REVIVED,
    /** From here on it is command that speaks. */
    ROUND_BEGUN,
    ZONE_WON,
    ZONE_LOST,
    BOMB_DROPPED,
    BOMB_PLANTED,
    BOMB_DEFUSED,
    FLAG_TAKEN,
    FLAG_LOST,
    FLAG_RETURNED,
    FLAG_SCORED,
    FLAG_CONCEDED,
    WAVE_BEGUN,
    WAVE_CLEARED,
    VICTORY,
    DEFEAT;

    public boolean fromCommand() {
        return compareTo(ROUND_BEGUN) >= 0;
    }

    /** Whether it voices a ping, whose words the HUD shows anyway. */
    public boolean voicesPing() {
        return compareTo(ROGER) <= 0;
    }
}
