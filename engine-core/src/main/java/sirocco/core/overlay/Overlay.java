package sirocco.core.overlay;

import sirocco.core.scene.Pool;

/** What is drawn over a frame. The renderer sets the size and the typefaces, and the responder adds the quads. */
public final class Overlay {
    public final Typeface regular;
    public final Typeface bold;

    /** From back to front. */
    public final Pool<Quad> quads = new Pool<>(Quad::new);

    public final ModelView model = new ModelView();

    /** Adds to the quads. */
    public final Canvas canvas = new Canvas(this);

    /** The picture, in pixels. */
    public int width;

    public int height;

    public Overlay(Typeface regular, Typeface bold) {
        this.regular = regular;
        this.bold = bold;
    }
}
