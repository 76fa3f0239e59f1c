package sirocco.core.look;

/** The pieces of a gun that move or vanish apart. Each is a bone of its mesh, in this order. */
public enum GunBone {
    BODY,
    /** What a reload takes away and brings: a magazine, a belt's box, a cylinder's rounds or a rocket. */
    MAGAZINE,
    /** What goes back after a shot: a bolt or a slide. */
    BOLT,
    /** What the hand pulls to chamber a round: a charging handle. */
    HANDLE,
    TRIGGER,
    /** A red dot, or a scope's cross. */
    RETICLE,
    /** An optic's glass, which is taken away when the eye is behind it. */
    LENS,
    /** What swings open on the hinge: a belt's cover or a cylinder's crane. */
    COVER,
    BELT,
    CYLINDER,
    HAMMER,
    /** A single round in the hand. */
    ROUND,
    /** Seen only while there is no optic. */
    IRONS,
    /** Seen only while there is an optic. */
    MOUNT,
    /** What a suppressor or a compensator replaces. */
    MUZZLE,
    /** What a fitted grip replaces. */
    FOREGRIP,
    /** What an extended magazine adds to the magazine. */
    EXTENSION,
    /** What a gun that is fed from a tube lacks, besides its magazine. */
    WELL,
    /** What an extended magazine adds to such a gun. */
    TUBE
}
