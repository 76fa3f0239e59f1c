/**
 * Everything that moves on screen: the camera, the weapon in hand, soldiers, ragdolls and effects. It reads the snapshot
 * and the match's events and hands plain scenes to the renderer; it never calls OpenGL and never writes logic.
 */
package sirocco.fx;
