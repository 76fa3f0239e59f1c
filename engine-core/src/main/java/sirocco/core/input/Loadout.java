package sirocco.core.input;

/** The ids of the weapons and skills that a player spawns with. Logic puts its default in place of an unknown id. */
public record Loadout(int primary, int secondary, int firstSkill, int secondSkill) {
    /** Asks for the default in every place. */
    public static final Loadout DEFAULT = new Loadout(0, 0, 0, 0);
}
