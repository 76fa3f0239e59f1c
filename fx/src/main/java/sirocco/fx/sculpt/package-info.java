/**
 * Turns blended distance fields into smooth skinned meshes, with panels, folds and shade in the creases. It works in
 * millimetres, runs only at start-up and touches nothing but the mesh library.
 */
package sirocco.fx.sculpt;
