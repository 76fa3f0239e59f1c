package sirocco.ui.settings;

import java.util.List;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;

/** The settings that hold one of the player's named loadouts. Ids that today's data lacks stay in them, for the day that it is back. */
public record SavedLoadout(
        Setting<String> name,
        Setting<Double> primary,
        Setting<List<Integer>> primaryAttachments,
        Setting<Double> secondary,
        Setting<List<Integer>> secondaryAttachments,
        Setting<Double> firstSkill,
        Setting<Double> secondSkill) {

    public Setting<Double> weapon(Weapon.Slot slot) {
        return slot == Weapon.Slot.PRIMARY ? primary : secondary;
    }

    public Setting<List<Integer>> attachments(Weapon.Slot slot) {
        return slot == Weapon.Slot.PRIMARY ? primaryAttachments : secondaryAttachments;
    }

    /** As it is saved, before a match's data has resolved it. */
    public Loadout wish(Settings settings) {
        return new Loadout(
                settings.whole(primary),
                settings.whole(secondary),
                settings.whole(firstSkill),
                settings.whole(secondSkill),
                settings.get(primaryAttachments),
                settings.get(secondaryAttachments));
    }
}
