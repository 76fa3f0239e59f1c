package sirocco.ui.loadout;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.content.Attachment;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.input.Loadout;
import sirocco.ui.settings.SavedLoadout;
import sirocco.ui.settings.Settings;

/** Reads and changes one saved loadout, as some data resolves it. */
public record LoadoutEditor(Settings settings, Content content, SavedLoadout saved) {
    public String name() {
        return settings.get(saved.name());
    }

    /** Whether it is the one that the player has picked. */
    public boolean picked() {
        return settings.loadout().equals(saved);
    }

    public Loadout resolved() {
        return content.resolve(saved.wish(settings));
    }

    /** What is carried in a slot, with its attachments. */
    public int gun(Weapon.Slot slot) {
        Loadout loadout = resolved();
        return slot == Weapon.Slot.PRIMARY
                ? content.gun(loadout.primary(), loadout.primaryAttachments())
                : content.gun(loadout.secondary(), loadout.secondaryAttachments());
    }

    /** Another weapon in its slot, with those of the attachments that fit it too. */
    public int gunWith(Weapon weapon) {
        return content.gun(weapon.id(), ids(content.attachmentsOn(gun(weapon.slot())).stream()));
    }

    /** A slot's gun with something else, or nothing, in one socket. */
    public int gunWith(Weapon.Slot slot, Attachment.Socket socket, @Nullable Attachment part) {
        int gun = gun(slot);
        Stream<Attachment> others = content.attachmentsOn(gun).stream().filter(other -> other.socket() != socket);
        return content.gun(content.weapon(gun).id(), ids(Stream.concat(others, Stream.ofNullable(part))));
    }

    public void carry(int gun) {
        Weapon weapon = content.weapon(gun);
        settings.set(saved.weapon(weapon.slot()), (double) weapon.id());
        settings.set(saved.attachments(weapon.slot()), ids(content.attachmentsOn(gun).stream()));
    }

    public int skill(boolean first) {
        return first ? resolved().firstSkill() : resolved().secondSkill();
    }

    /** A skill that is in the other place changes places with this one's. */
    public void carrySkill(boolean first, int id) {
        int other = skill(!first) == id ? skill(first) : skill(!first);
        settings.set(saved.firstSkill(), (double) (first ? id : other));
        settings.set(saved.secondSkill(), (double) (first ? other : id));
    }

    private static List<Integer> ids(Stream<Attachment> parts) {
        return parts.map(Attachment::id).toList();
    }
}
