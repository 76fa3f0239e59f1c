/**
 * What a player's hands do with a gun: firing, reloading, striking and throwing. The weapon in hand and the soldier seen
 * from outside play the same gestures from here, and it reads only the snapshot.
 */
package sirocco.fx.handling;
