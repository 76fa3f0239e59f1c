/**
 * The viewed player's gun and arms, as seen from their own eyes. It works in the camera's space, and asks the level only
 * how near the wall ahead is.
 */
package sirocco.fx.held;
