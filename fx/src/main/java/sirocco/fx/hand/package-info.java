/**
 * A gloved hand and its sleeve: the skeleton, the mesh, and how fingers close on a solid. It knows nothing of guns or
 * players.
 */
package sirocco.fx.hand;
