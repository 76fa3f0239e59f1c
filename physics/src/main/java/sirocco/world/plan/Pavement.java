package sirocco.world.plan;

import sirocco.core.level.Piece;
import sirocco.core.level.Surface;

/** What the ground is covered with. Each theme has its own look for each. */
public enum Pavement {
    EARTH(Piece.EARTH, Surface.DIRT),
    ROAD(Piece.ROAD, Surface.CONCRETE),
    COBBLES(Piece.COBBLES, Surface.STONE);

    public final Piece piece;
    public final Surface surface;

    Pavement(Piece piece, Surface surface) {
        this.piece = piece;
        this.surface = surface;
    }
}
