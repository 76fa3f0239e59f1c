package sirocco.core.session;

/** What a player did with one weapon. {@code headshots} are those of its kills that were shots to the head. */
public record WeaponUse(int shots, int hits, int kills, int headshots) {}
