/** The five guns as meshes, with the points that hands, sights and effects need. It knows nothing of who holds them. */
package sirocco.fx.gun;
