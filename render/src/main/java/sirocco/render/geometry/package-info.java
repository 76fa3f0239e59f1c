/** Holds the street's meshes and the moving ones on the GPU, decides which of them can be seen, and draws them. It knows nothing of light. */
package sirocco.render.geometry;
