package sirocco.fx.gun;

import sirocco.core.content.Skill;
import sirocco.fx.hand.Grasp;

/** The piece of equipment that a skill is used with, and the left hand on it. */
@SuppressWarnings("ImmutableEnumChecker") // A hold is only read.
public enum Gadget {
    INJECTOR(Accessory.INJECTOR, Grips.upright(0, 24, 24)),
    PLATE(Accessory.ARMOUR_PLATE, Grips.cradle(24, 64)),
    FLARE_LAUNCHER(Accessory.FLARE_LAUNCHER, Grips.upright(12, 29, 40)),
    PROJECTOR(Accessory.PROJECTOR, Grips.upright(12, 29, 40)),
    RADIO(Accessory.RADIO, Grips.upright(0, 46, 32)),
    CHARGE(Accessory.CHARGE, Grips.cradle(58, 36)),
    SHIELD(Accessory.SHIELD, Grips.upright(0, 26, 26));

    final Accessory accessory;

    /** In the gadget's space. */
    public final Grasp hold;

    Gadget(Accessory accessory, Grasp hold) {
        this.accessory = accessory;
        this.hold = hold;
    }

    public static Gadget of(Skill.Style style) {
        return switch (style) {
            case STIM -> INJECTOR;
            case PLATE -> PLATE;
            case FIRE -> FLARE_LAUNCHER;
            case SHOCK -> PROJECTOR;
            case JAM -> RADIO;
            case BLAST -> CHARGE;
            case CHARGE -> SHIELD;
        };
    }
}
