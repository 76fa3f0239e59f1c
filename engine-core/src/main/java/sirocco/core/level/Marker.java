package sirocco.core.level;

/**
 * A spot on a floor that some mode gives a meaning to.
 *
 * @param name what players call it; empty if it needs no name
 * @param yaw where someone who starts there looks
 * @param team whose it is, or -1 for nobody's
 */
public record Marker(Role role, String name, int x, int y, int z, int yaw, int radius, int team) {
    /** Levels store the ordinal, so a new role goes last. */
    public enum Role {
        BOMB_SITE,
        FLAG_BASE,
        ATTACKER_SPAWN,
        DEFENDER_SPAWN,
        /** Where survival's enemies come in. */
        ENEMY_ENTRY,
        /** Where survivors buy between waves. */
        SHOP,
        /** Where a soldier stands to be shot at. */
        TARGET
    }
}
