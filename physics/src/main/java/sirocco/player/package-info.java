/**
 * Turns each player's input into movement and stance, with one routine for server and client. It writes the players'
 * bodies and asks {@code physics} where they can go.
 */
package sirocco.player;
