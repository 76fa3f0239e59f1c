/** Smooth noise for meshes, motion and sound. It has no state, and logic never uses it. */
package sirocco.core.noise;
