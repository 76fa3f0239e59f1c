package sirocco.ai.bot;

import sirocco.core.field.Named;
import sirocco.core.form.ChoiceForm;

/** The things that a bot may choose to do. Each has a row in {@code bots.json}. */
public enum TacticKind {
    PATROL,
    OBJECTIVE,
    DUTY,
    OVERWATCH,
    SEARCH,
    FLANK,
    @Named("pick up")
    PICK_UP,
    OBEY,
    SUPPRESS,
    ENGAGE,
    RUSH,
    STRIKE,
    COVER,
    GRENADE,
    RELOAD,
    @Named("fall back")
    FALL_BACK,
    DODGE,
    HUNT,
    ASSAULT,
    @Named("stand off")
    STAND_OFF,
    BOMBARD,
    @Named("hold ground")
    HOLD_GROUND,
    REVIVE,
    SHOP;

    /** What it is called in the file and in the debug overlay. */
    public String label() {
        return ChoiceForm.nameOf(this);
    }
}
