package sirocco.core.overlay;

/** A shape given as a distance field, which stays crisp at any size. The renderer knows it by identity. */
public sealed interface Mask permits Glyph, Stencil {
    /** Texels from the outline to where the field ends, outward and inward. The border is at least this wide. */
    int SPREAD = 6;

    int width();

    int height();
}
