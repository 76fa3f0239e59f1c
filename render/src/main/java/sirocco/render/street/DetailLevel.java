package sirocco.render.street;

import sirocco.core.mesh.Mesh;

/**
 * One level of detail. Of a list, finest first, the one to draw is the first whose range exceeds the distance from the
 * eye to the bounds; where there is none, nothing is drawn.
 *
 * @param range metres, and infinite for what never disappears
 */
public record DetailLevel(Mesh mesh, float range) {}
