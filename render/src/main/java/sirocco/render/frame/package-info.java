/** What passes have in common: the pass interface, the pictures that they hand on, and the facts of the frame. It names no pass. */
package sirocco.render.frame;
