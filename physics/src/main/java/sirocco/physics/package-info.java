/**
 * Answers logic's questions about space: rays, swept capsules, hit shapes, overlaps and thrown bodies. It reads the
 * level and the players' bodies, and writes only the history of poses.
 */
package sirocco.physics;
