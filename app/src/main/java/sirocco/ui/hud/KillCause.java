package sirocco.ui.hud;

import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.Damage;
import sirocco.core.overlay.Stencil;
import sirocco.ui.style.Icons;

/** What a player was killed with, as an icon and a name. */
final class KillCause {
    Stencil icon = Icons.SKULL;
    String name = "";
    boolean headshot;

    void set(Damage damage, HudState situation) {
        Content content = situation.content;
        headshot = damage.headshot;
        switch (damage.cause) {
            case BULLET -> set(content.weapon(damage.source), situation);
            case SKILL ->
                set(
                        Icons.of(content.skill(damage.source).style()),
                        content.skill(damage.source).name());
            case BUFF ->
                set(
                        Icons.of(content.buff(damage.source).kind()),
                        content.buff(damage.source).name());
            case MELEE -> set(Icons.KNIFE, "Melee");
            case GRENADE -> set(Icons.FRAG, "Frag grenade");
            case FIXTURE -> set(Icons.FRAG, "An explosion");
            case BLEEDING -> set(Icons.SKULL, "Blood loss");
            case BOMB -> set(Icons.BOMB, "The bomb");
            case FALL -> set(Icons.FALL, "A fall");
        }
    }

    void set(Weapon weapon, HudState situation) {
        set(situation.outlines.of(weapon), weapon.name());
    }

    private void set(Stencil newIcon, String newName) {
        icon = newIcon;
        name = newName;
    }
}
