package sirocco.net.match;

import java.util.Arrays;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.match.Simulation;
import sirocco.core.session.WeaponUse;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** Each slot's shots, hits, kills and headshots with each weapon, whatever its attachments. */
final class WeaponTally {
    private static final int SHOTS = 0;
    private static final int HITS = 1;
    private static final int KILLS = 2;
    private static final int HEADSHOTS = 3;
    private static final int COUNTS = 4;

    private final MatchState state;
    private final Content content;
    private final int[] ids;

    /** By slot, by the weapon's place among the ids, and by what is counted. */
    private final int[][][] counts;

    WeaponTally(Simulation simulation) {
        state = simulation.state();
        content = simulation.setup().content();
        ids = content.weapons().stream().mapToInt(Weapon::id).toArray();
        counts = new int[simulation.setup().logic().layout().slots()][ids.length][COUNTS];
        simulation.bus().on(Topics.WEAPON_FIRE, shot -> count(shot.actor, shot.weapon, SHOTS));
        simulation.bus().on(Topics.WEAPON_HIT, hit -> count(hit.actor, hit.value, HITS));
        simulation.bus().on(Topics.PLAYER_KILLED, this::countKill);
    }

    static void write(BitWriter out, SortedMap<Integer, WeaponUse> uses) {
        out.number(uses.size());
        uses.forEach((id, use) -> out.number(id)
                .number(use.shots())
                .number(use.hits())
                .number(use.kills())
                .number(use.headshots()));
    }

    SortedMap<Integer, WeaponUse> read(BitReader in) {
        SortedMap<Integer, WeaponUse> uses = new TreeMap<>();
        int most = Integer.MAX_VALUE;
        for (int left = in.number(ids.length); left > 0; left--) {
            uses.put(
                    in.number(most), new WeaponUse(in.number(most), in.number(most), in.number(most), in.number(most)));
        }
        return uses;
    }

    /** The weapons that a slot has fired. */
    SortedMap<Integer, WeaponUse> of(int slot) {
        SortedMap<Integer, WeaponUse> uses = new TreeMap<>();
        for (int i = 0; i < ids.length; i++) {
            int[] use = counts[slot][i];
            if (use[SHOTS] > 0) {
                uses.put(ids[i], new WeaponUse(use[SHOTS], use[HITS], use[KILLS], use[HEADSHOTS]));
            }
        }
        return uses;
    }

    void set(int slot, Map<Integer, WeaponUse> uses) {
        for (int i = 0; i < ids.length; i++) {
            WeaponUse use = uses.get(ids[i]);
            counts[slot][i] =
                    use == null ? new int[COUNTS] : new int[] {use.shots(), use.hits(), use.kills(), use.headshots()};
        }
    }

    /** The kills that the scoreboard counts, and of those the ones by a bullet or its splash. */
    private void countKill(Damage kill) {
        if (kill.cause == Cause.BULLET
                && MatchPhase.of(state) == MatchPhase.LIVE
                && state.player(kill.actor).team() != state.player(kill.victim).team()) {
            count(kill.actor, kill.source, KILLS);
            if (kill.headshot) {
                count(kill.actor, kill.source, HEADSHOTS);
            }
        }
    }

    private void count(int slot, int gun, int what) {
        if (MatchPhase.of(state) != MatchPhase.WARM_UP) {
            counts[slot][Arrays.binarySearch(ids, content.weapon(gun).id())][what]++;
        }
    }
}
