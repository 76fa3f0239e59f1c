package sirocco.weapons;

import java.util.List;
import sirocco.core.content.Content;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.WeaponAction;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;

/** What a player carries: the loadout of each life, changing guns, reloading and picking up ammunition. */
final class Inventory {
    private static final int LOADED = Fixed.ratio(ReloadMoments.LOADED, 100);

    /** The fields of the arms that outlast a life come last, and are left out. */
    private static final List<Arms> PER_LIFE = List.of(Arms.values()).subList(0, Arms.LAST_HIT.ordinal());

    private final MatchState state;
    private final Content content;
    private final Activities activities;

    Inventory(Match match, Activities activities) {
        this.state = match.state;
        this.content = match.setup.content();
        this.activities = activities;
    }

    /** Arms a new life with the loadout that its player chose. */
    void issue(PlayerRow player) {
        Row<Arms> arms = player.arms;
        for (int i = 0; i < PER_LIFE.size(); i++) {
            arms.set(PER_LIFE.get(i), 0);
        }
        Weapon primary = content.weapon(player.seat.get(Seat.NEXT_PRIMARY));
        Weapon secondary = content.weapon(player.seat.get(Seat.NEXT_SECONDARY));
        arms.set(Arms.WEAPON, player.seat.get(Seat.NEXT_PRIMARY));
        arms.set(Arms.MAGAZINE, primary.magazine());
        arms.set(Arms.RESERVE, primary.reserve());
        arms.set(Arms.STOWED_WEAPON, player.seat.get(Seat.NEXT_SECONDARY));
        arms.set(Arms.STOWED_MAGAZINE, secondary.magazine());
        arms.set(Arms.STOWED_RESERVE, secondary.reserve());
        arms.set(Arms.FRAGS, content.tuning().frag().count());
        arms.set(Arms.SMOKES, content.tuning().smoke().count());
        arms.set(Arms.FIRST_SKILL, player.seat.get(Seat.NEXT_FIRST_SKILL));
        arms.set(Arms.SECOND_SKILL, player.seat.get(Seat.NEXT_SECOND_SKILL));
        arms.set(Arms.MOBILITY, primary.handling().mobility());
        arms.set(Arms.SPREAD_KEY, state.roll(0, Integer.MAX_VALUE));
    }

    void swap(PlayerRow player) {
        Row<Arms> arms = player.arms;
        exchange(arms, Arms.WEAPON, Arms.STOWED_WEAPON);
        exchange(arms, Arms.MAGAZINE, Arms.STOWED_MAGAZINE);
        exchange(arms, Arms.RESERVE, Arms.STOWED_RESERVE);
        int ticks = inHand(player).handling().drawTicks();
        // The wait outlasts the activity, so that breaking off a draw does not bring the first shot sooner.
        arms.set(Arms.SHOT_WAIT, ticks);
        arms.set(Arms.AIM, 0);
        arms.set(Arms.BURST, 0);
        arms.set(Arms.BLOOM, 0);
        activities.begin(player, Activity.DRAW, ticks, WeaponAction.Kind.DRAW);
    }

    boolean canReload(PlayerRow player) {
        return player.arms.is(Arms.RESERVE)
                && player.arms.get(Arms.MAGAZINE) < inHand(player).magazine();
    }

    void beginReload(PlayerRow player) {
        Weapon.Handling handling = inHand(player).handling();
        if (player.arms.is(Arms.MAGAZINE)) {
            activities.begin(player, Activity.RELOAD, handling.reloadTicks(), WeaponAction.Kind.RELOAD);
        } else {
            activities.begin(
                    player, Activity.RELOAD_EMPTY, handling.emptyReloadTicks(), WeaponAction.Kind.RELOAD_EMPTY);
        }
    }

    void keepReloading(PlayerRow player) {
        Row<Arms> arms = player.arms;
        if (Activities.elapsed(player) == Math.max(1, Fixed.mul(arms.get(Arms.ACTIVITY_LENGTH), LOADED))) {
            int rounds = Math.min(inHand(player).magazine() - arms.get(Arms.MAGAZINE), arms.get(Arms.RESERVE));
            arms.add(Arms.MAGAZINE, rounds);
            arms.add(Arms.RESERVE, -rounds);
        }
        if (Activities.timeIsUp(player)) {
            Activities.end(player);
        }
    }

    void pickUp(PlayerEvent drop) {
        if (drop.value == Drop.AMMUNITION) {
            Row<Arms> arms = state.player(drop.actor).arms;
            restock(arms, Arms.WEAPON, Arms.RESERVE);
            restock(arms, Arms.STOWED_WEAPON, Arms.STOWED_RESERVE);
        }
    }

    private void restock(Row<Arms> arms, Arms gun, Arms reserve) {
        Weapon weapon = content.weapon(arms.get(gun));
        int rounds = weapon.magazine() * content.tuning().drops().magazines();
        arms.set(reserve, Math.min(weapon.reserve(), arms.get(reserve) + rounds));
    }

    private Weapon inHand(PlayerRow player) {
        return content.weapon(player.arms.get(Arms.WEAPON));
    }

    private static void exchange(Row<Arms> arms, Arms one, Arms other) {
        int kept = arms.get(one);
        arms.set(one, arms.get(other));
        arms.set(other, kept);
    }
}
