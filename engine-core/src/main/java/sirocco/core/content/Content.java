package sirocco.core.content;

import java.util.List;
import sirocco.core.input.Loadout;

/**
 * Everything that a match takes from data files. Each list is in order of id. Times are ticks, lengths and factors are
 * Q16.16 and angles are 16-bit turns. No look-up allocates.
 *
 * @param modes by their rules first, and then by id
 * @param canonical the data file that all of it was read from, in canonical form: what replays and joiners are given
 */
public record Content(
        List<Weapon> weapons,
        List<Attachment> attachments,
        Gunsmith gunsmith,
        List<Skill> skills,
        List<BuffType> buffs,
        List<ModeType> modes,
        Tuning tuning,
        String canonical) {
    public Content {
        weapons = List.copyOf(weapons);
        attachments = List.copyOf(attachments);
        skills = List.copyOf(skills);
        buffs = List.copyOf(buffs);
        modes = List.copyOf(modes);
    }

    /** The weapon that a {@linkplain Gunsmith gun} comes to: a known id, or any gun in a match state or an event. */
    public Weapon weapon(int gun) {
        return gun < 0 ? gunsmith.weapon(gun) : weapons.get(require(weapons, gun));
    }

    /** What is fitted to a gun, in the order of the sockets. */
    public List<Attachment> attachmentsOn(int gun) {
        return gun < 0 ? gunsmith.attachments(gun) : List.of();
    }

    /** The gun that a known weapon is with those of the attachments that fit it. This allocates. */
    public int gun(int weapon, List<Integer> attachmentIds) {
        return gunsmith.gun(weapon(weapon), attachmentIds);
    }

    /** The attachments that a weapon takes. */
    public List<Attachment> attachmentsFor(Weapon weapon) {
        return attachments.stream().filter(part -> part.fits(weapon)).toList();
    }

    public Skill skill(int id) {
        return skills.get(require(skills, id));
    }

    public BuffType buff(int id) {
        return buffs.get(require(buffs, id));
    }

    /** Whether {@link #weapon} has an answer. Every negative number is some gun with attachments. */
    public boolean hasWeapon(int gun) {
        return gun < 0 || indexOf(weapons, gun) >= 0;
    }

    public boolean hasSkill(int id) {
        return indexOf(skills, id) >= 0;
    }

    /** The weapons that can be carried in a slot. */
    public List<Weapon> weapons(Weapon.Slot slot) {
        return weapons.stream().filter(weapon -> weapon.slot() == slot).toList();
    }

    /**
     * The loadout that a wish for one gets: a default in place of an unknown id, a wrong slot or a repeated skill, and
     * only the attachments that fit.
     */
    public Loadout resolve(Loadout wish) {
        Loadout usual = tuning.loadout();
        int first = hasSkill(wish.firstSkill()) ? wish.firstSkill() : usual.firstSkill();
        int second = hasSkill(wish.secondSkill()) ? wish.secondSkill() : usual.secondSkill();
        if (second == first) {
            second = first == usual.secondSkill() ? usual.firstSkill() : usual.secondSkill();
        }
        Loadout primary = fits(wish.primary(), Weapon.Slot.PRIMARY) ? wish : usual;
        Loadout secondary = fits(wish.secondary(), Weapon.Slot.SECONDARY) ? wish : usual;
        return new Loadout(
                primary.primary(),
                secondary.secondary(),
                first,
                second,
                fitting(primary.primary(), primary.primaryAttachments()),
                fitting(secondary.secondary(), secondary.secondaryAttachments()));
    }

    private List<Integer> fitting(int weapon, List<Integer> attachmentIds) {
        return gunsmith.fitting(weapon(weapon), attachmentIds).stream()
                .map(Attachment::id)
                .toList();
    }

    private boolean fits(int id, Weapon.Slot slot) {
        return id > 0 && hasWeapon(id) && weapon(id).slot() == slot;
    }

    private static int require(List<? extends Definition> definitions, int id) {
        int index = indexOf(definitions, id);
        if (index < 0) {
            throw new IllegalArgumentException("The match's data has nothing with the id " + id);
        }
        return index;
    }

    private static int indexOf(List<? extends Definition> definitions, int id) {
        // Ids mostly count up from one.
        if (id > 0 && id <= definitions.size() && definitions.get(id - 1).id() == id) {
            return id - 1;
        }
        int low = 0;
        int high = definitions.size() - 1;
        while (low <= high) {
            int middle = (low + high) >>> 1;
            int found = definitions.get(middle).id();
            if (found == id) {
                return middle;
            }
            if (found < id) {
                low = middle + 1;
            } else {
                high = middle - 1;
            }
        }
        return -1;
    }
}
