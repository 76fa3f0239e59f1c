package sirocco.core.look;

/** What a gun is aimed through. Each but the irons is a part of the kit, under its own name. */
public enum Optic {
    IRONS,
    RED_DOT,
    REFLEX,
    HOLOGRAPHIC,
    SCOPE,
    SCOPE_4X,
    SCOPE_8X
}
