package sirocco.core.overlay;

import org.jspecify.annotations.Nullable;

/**
 * One rounded box, in pixels from the top left, perhaps hollow, cut to a sector or cut by a mask. Colours are
 * 0xAARRGGBB in sRGB.
 */
public final class Quad {
    public float x;
    public float y;
    public float halfWidth;
    public float halfHeight;

    /** Radians clockwise about the middle. */
    public float rotation;

    /** How far right the top edge leans for each pixel of height. */
    public float slant;

    public float radius;

    /** The thickness of the rim that is drawn, or zero to fill it. */
    public float stroke;

    /** The width of its edge; 1 is crisp. */
    public float blur;

    /** Radians that are drawn to each side of straight up; π or more draws it all. */
    public float sweep;

    public int colour;

    /** The colour at the far side: the right if {@link #fadesAcross}, otherwise the bottom. */
    public int farColour;

    public boolean fadesAcross;

    public @Nullable Mask mask;

    /** The texel of the mask at the middle, the texels that a pixel covers, and the radians that it is turned by. */
    public float maskX;

    public float maskY;
    public float texelsAcross;
    public float texelsDown;
    public float maskRotation;

    /** Pixels by which the mask's shape is thickened. */
    public float grow;

    void reset(float middleX, float middleY, float width, float height, int fill) {
        x = middleX;
        y = middleY;
        halfWidth = width / 2;
        halfHeight = height / 2;
        rotation = 0;
        slant = 0;
        radius = 0;
        stroke = 0;
        blur = 1;
        sweep = (float) Math.PI;
        colour = fill;
        farColour = fill;
        fadesAcross = false;
        mask = null;
        maskRotation = 0;
        grow = 0;
    }
}
