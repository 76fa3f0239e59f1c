package sirocco.core.input;

import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Refers;

/** The ids of the weapons and skills that a player spawns with. Logic puts its default in place of an unknown id. */
@Noun("the loadout")
public record Loadout(
        @Doc("The primary weapon") @Refers("weapon") int primary,
        @Doc("The secondary weapon") @Refers("weapon") int secondary,
        @Doc("The first skill") @Refers("skill") int firstSkill,
        @Doc("The second skill") @Refers("skill") int secondSkill) {
    /** Asks for the default in every place. */
    public static final Loadout DEFAULT = new Loadout(0, 0, 0, 0);
}
