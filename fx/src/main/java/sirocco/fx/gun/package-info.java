/**
 * Makes guns and attachments from their looks: the meshes, the sights and where hands hold them. It reads the looks and the
 * match's data, and hands meshes to the renderer.
 */
package sirocco.fx.gun;
