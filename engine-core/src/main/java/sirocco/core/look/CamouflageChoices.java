package sirocco.core.look;

import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The camouflage that the player at this computer has on each weapon, by the weapon's id. */
public record CamouflageChoices(Map<Integer, Camouflage> byWeapon) {
    public static final CamouflageChoices BARE = new CamouflageChoices(Map.of());

    public @Nullable Camouflage on(int weapon) {
        return byWeapon.get(weapon);
    }
}
