package sirocco.fx.gun;

import org.joml.Vector3f;

/**
 * Where each drawn gun's openings appear in this frame. The weapon in hand is drawn with a field of view of its own, so
 * its points are those that the world's camera shows at the same place on the screen.
 */
public interface Muzzles {
    /** Finds a player's muzzle and the unit direction of the barrel. False, with nothing written, if no gun is drawn. */
    boolean muzzle(int slot, Vector3f position, Vector3f direction);

    /** Finds a player's ejection port and the unit direction in which cases leave it. */
    boolean port(int slot, Vector3f position, Vector3f direction);

    /** Whether this player's gun is the weapon in hand, an arm's length from the camera. */
    boolean inHand(int slot);
}
