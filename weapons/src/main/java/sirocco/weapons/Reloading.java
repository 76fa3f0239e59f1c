package sirocco.weapons;

import sirocco.core.content.Content;
import sirocco.core.content.ReloadMoments;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction;
import sirocco.core.match.Match;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.PlayerRow;

/** Puts rounds into the gun in hand: by the magazine or one at a time, and into the chamber with a bolt. */
final class Reloading {
    private static final int LOADED = Fixed.ratio(ReloadMoments.LOADED, 100);
    private static final int ROUND_IN = Fixed.ratio(ReloadMoments.ROUND_IN, 100);

    private final Content content;
    private final Activities activities;

    Reloading(Match match, Activities activities) {
        this.content = match.setup.content();
        this.activities = activities;
    }

    static boolean needsBolt(PlayerRow player, Weapon weapon) {
        return player.arms.is(Arms.SPENT_CASE) && weapon.handling().boltTicks() > 0;
    }

    boolean possible(PlayerRow player) {
        return player.arms.is(Arms.RESERVE) && room(player) > 0;
    }

    void begin(PlayerRow player) {
        Weapon.Handling handling = inHand(player).handling();
        boolean empty = !player.arms.is(Arms.MAGAZINE);
        if (handling.roundByRound()) {
            player.arms.set(Arms.SPENT_CASE, empty || player.arms.is(Arms.SPENT_CASE));
            activities.begin(player, Activity.OPEN, Math.max(1, handling.openingTicks()), WeaponAction.Kind.OPEN);
        } else if (empty) {
            activities.begin(
                    player, Activity.RELOAD_EMPTY, handling.emptyReloadTicks(), WeaponAction.Kind.RELOAD_EMPTY);
        } else {
            activities.begin(player, Activity.RELOAD, handling.reloadTicks(), WeaponAction.Kind.RELOAD);
        }
    }

    /** A magazine's rounds count before the reload ends, but only its end chambers one. */
    void keepChangingMagazine(PlayerRow player) {
        if (reached(player, LOADED)) {
            load(player, room(player));
        }
        chamberAtEnd(player);
    }

    /** Carries on with opening the gun or with a round, and then goes on to the next round or to closing it. */
    void keepLoadingRounds(PlayerRow player) {
        if (Activity.of(player) == Activity.LOAD_ROUND && reached(player, ROUND_IN)) {
            load(player, 1);
        }
        if (!Activities.timeIsUp(player)) {
            return;
        }
        if (possible(player)) {
            activities.begin(
                    player, Activity.LOAD_ROUND, inHand(player).handling().roundTicks(), WeaponAction.Kind.LOAD_ROUND);
        } else {
            close(player);
        }
    }

    void close(PlayerRow player) {
        Weapon weapon = inHand(player);
        int ticks = weapon.reloadTicks(0, player.arms.is(Arms.SPENT_CASE))
                - weapon.handling().openingTicks();
        activities.begin(player, Activity.CLOSE, ticks, WeaponAction.Kind.CLOSE);
    }

    void workBolt(PlayerRow player) {
        activities.begin(player, Activity.BOLT, inHand(player).handling().boltTicks(), WeaponAction.Kind.BOLT);
    }

    void chamberAtEnd(PlayerRow player) {
        if (Activities.timeIsUp(player)) {
            player.arms.set(Arms.SPENT_CASE, false);
            Activities.end(player);
        }
    }

    private static boolean reached(PlayerRow player, int fraction) {
        return Activities.elapsed(player) == Math.max(1, Fixed.mul(player.arms.get(Arms.ACTIVITY_LENGTH), fraction));
    }

    private static void load(PlayerRow player, int wanted) {
        int rounds = Math.min(wanted, player.arms.get(Arms.RESERVE));
        player.arms.add(Arms.MAGAZINE, rounds);
        player.arms.add(Arms.RESERVE, -rounds);
    }

    private int room(PlayerRow player) {
        return inHand(player).magazine() - player.arms.get(Arms.MAGAZINE);
    }

    private Weapon inHand(PlayerRow player) {
        return content.weapon(player.arms.get(Arms.WEAPON));
    }
}
