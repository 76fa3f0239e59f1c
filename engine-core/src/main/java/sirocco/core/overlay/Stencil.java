package sirocco.core.overlay;

/**
 * An icon or a layer of the map.
 *
 * @param field a byte a texel, row by row from the top: 128 on the outline, 255 at {@link Mask#SPREAD} inside it
 */
public record Stencil(int width, int height, byte[] field) implements Mask {}
