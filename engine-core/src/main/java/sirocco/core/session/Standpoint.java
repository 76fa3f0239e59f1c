package sirocco.core.session;

/** Where a player's feet are, in Q16.16 metres, and the 16-bit angle that they face. */
public record Standpoint(int x, int y, int z, int yaw) {}
