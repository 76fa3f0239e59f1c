package sirocco.core.look;

/** What a shape of a gun is made of. */
public enum GunPaint {
    /** Whatever the look names as its furniture, so that a borrowed stock matches the gun that it is put on. */
    FURNITURE,
    ANODISED,
    PHOSPHATE,
    BLUED,
    STEEL,
    BRASS,
    COPPER,
    BLACK,
    EARTH,
    OLIVE,
    GREY,
    WALNUT,
    BIRCH,
    CANVAS,
    SHELL,
    RUBBER,
    GLASS,
    /** A lens, which is dark and faintly green. */
    COATING,
    WHITE,
    RED,
    YELLOW,
    /** The dark inside a slot or a bore. */
    HOLLOW,
    RED_LIGHT,
    GREEN_LIGHT
}
