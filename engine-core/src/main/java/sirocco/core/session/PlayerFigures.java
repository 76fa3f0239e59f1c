package sirocco.core.session;

import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import sirocco.core.state.Medal;

/**
 * What one player did in one match.
 *
 * @param place among everyone, from 1
 * @param longestKill by a bullet, in whole metres
 * @param objectives deeds for the mode, as {@link sirocco.core.state.Score#OBJECTIVES} counts them
 * @param medals those that were earned at least once
 * @param guns those that were fired, by weapon id, whatever their attachments
 */
public record PlayerFigures(
        int slot,
        String name,
        int team,
        int place,
        int points,
        int kills,
        int deaths,
        int assists,
        int shots,
        int hits,
        int headshots,
        int damage,
        int bestStreak,
        int longestKill,
        int objectives,
        SortedMap<Medal, Integer> medals,
        SortedMap<Integer, WeaponUse> guns) {

    /** The shots that hit, in whole per cent. */
    public int accuracy() {
        return shots == 0 ? 0 : Math.round(100f * hits / shots);
    }

    /** The id of the gun with the most kills, or of equals the most hits, if any was fired. */
    public Optional<Integer> bestGun() {
        return guns.entrySet().stream()
                .max(Map.Entry.comparingByValue(
                        Comparator.comparingInt(WeaponUse::kills).thenComparingInt(WeaponUse::hits)))
                .map(Map.Entry::getKey);
    }
}
