package sirocco.weapons;

import java.util.List;
import java.util.stream.Stream;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.PlayerEvent;
import sirocco.core.event.WeaponAction;
import sirocco.core.match.Match;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Drop;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;

/** What a player carries: the loadout of each life, changing guns, and picking up ammunition. */
final class Inventory {
    /** All the fields of the arms but the counts that outlast a life. */
    private static final List<Arms> PER_LIFE = Stream.of(Arms.values())
            .filter(field -> field.compareTo(Arms.LAST_HIT) < 0 || field.compareTo(Arms.GRENADE_EVENTS) > 0)
            .toList();

    private final MatchState state;
    private final Content content;
    private final Activities activities;

    Inventory(Match match, Activities activities) {
        this.state = match.state;
        this.content = match.setup.content();
        this.activities = activities;
    }

    /** Arms a new life with the loadout that its player chose. A gun that they had before keeps its fire mode. */
    void issue(PlayerRow player) {
        Row<Arms> arms = player.arms;
        int primary = player.seat.get(Seat.NEXT_PRIMARY);
        int secondary = player.seat.get(Seat.NEXT_SECONDARY);
        int primarySelector = selectorOf(arms, primary);
        int secondarySelector = selectorOf(arms, secondary);
        for (int i = 0; i < PER_LIFE.size(); i++) {
            arms.set(PER_LIFE.get(i), 0);
        }
        holdNew(arms, secondary, secondarySelector);
        exchangeGuns(arms);
        holdNew(arms, primary, primarySelector);
        refillGrenades(arms);
        learnSkills(player);
        arms.set(Arms.MOBILITY, inHand(player).handling().mobility());
        arms.set(Arms.SPREAD_KEY, state.roll(0, Integer.MAX_VALUE));
    }

    /**
     * Changes the guns and skills that differ from the new loadout. It gives nothing back: a new magazine is as empty as
     * the old one, and spent grenades and cooldowns stay spent.
     */
    void refit(PlayerRow player) {
        Row<Arms> arms = player.arms;
        int held = arms.get(Arms.WEAPON);
        for (int hand = 0; hand < 2; hand++) {
            boolean primary = inHand(player).slot() == Weapon.Slot.PRIMARY;
            int gun = player.seat.get(primary ? Seat.NEXT_PRIMARY : Seat.NEXT_SECONDARY);
            if (gun != arms.get(Arms.WEAPON)) {
                int full = inHand(player).magazine();
                int left = arms.get(Arms.MAGAZINE);
                holdNew(arms, gun, 0);
                arms.set(Arms.MAGAZINE, (arms.get(Arms.MAGAZINE) * left + full / 2) / full);
            }
            exchangeGuns(arms);
        }
        if (player.seat.get(Seat.NEXT_FIRST_SKILL) == arms.get(Arms.SECOND_SKILL)
                || player.seat.get(Seat.NEXT_SECOND_SKILL) == arms.get(Arms.FIRST_SKILL)) {
            exchange(arms, Arms.FIRST_COOLDOWN, Arms.SECOND_COOLDOWN);
        }
        learnSkills(player);
        if (arms.get(Arms.WEAPON) != held) {
            cancelReload(player);
            draw(player);
        }
    }

    /** Leaves a player with one gun, which stands in both places so that neither is empty, and no grenade or skill. */
    void armOnly(PlayerRow player, int gun) {
        Row<Arms> arms = player.arms;
        cancelReload(player);
        holdNew(arms, gun, 0);
        exchangeGuns(arms);
        holdNew(arms, gun, 0);
        arms.set(Arms.FRAGS, 0);
        arms.set(Arms.SMOKES, 0);
        arms.set(Arms.FLASHBANGS, 0);
        arms.set(Arms.FIRST_SKILL, 0);
        arms.set(Arms.SECOND_SKILL, 0);
        draw(player);
    }

    /** Puts a gun with all its rounds in place of the one of its slot, and draws it. */
    void replace(PlayerRow player, int gun) {
        cancelReload(player);
        reachFor(player, content.weapon(gun).slot());
        holdNew(player.arms, gun, 0);
        draw(player);
    }

    void refillGrenades(Row<Arms> arms) {
        arms.set(Arms.FRAGS, content.tuning().frag().count());
        arms.set(Arms.SMOKES, content.tuning().smoke().count());
        arms.set(Arms.FLASHBANGS, content.tuning().flashbang().count());
    }

    void swap(PlayerRow player) {
        exchangeGuns(player.arms);
        draw(player);
    }

    /** Puts the gun of a slot in hand, with no time taken. */
    void reachFor(PlayerRow player, Weapon.Slot slot) {
        if (inHand(player).slot() != slot) {
            exchangeGuns(player.arms);
        }
    }

    /** Puts a gun in place of the one in hand. */
    static void hold(Row<Arms> arms, int gun, int magazine, int reserve) {
        arms.set(Arms.WEAPON, gun);
        arms.set(Arms.MAGAZINE, magazine);
        arms.set(Arms.RESERVE, reserve);
        arms.set(Arms.SELECTOR, 0);
        arms.set(Arms.SPENT_CASE, false);
    }

    /** Brings up the gun in hand. Hands that are busy with something other than a gun go on with that. */
    void draw(PlayerRow player) {
        Row<Arms> arms = player.arms;
        int ticks = inHand(player).handling().drawTicks();
        // The wait outlasts the activity, so that breaking off a draw does not bring the first shot sooner.
        arms.set(Arms.SHOT_WAIT, ticks);
        arms.set(Arms.AIM, 0);
        arms.set(Arms.BURST, 0);
        arms.set(Arms.BURST_LEFT, 0);
        arms.set(Arms.BLOOM, 0);
        if (!Activities.committed(player) && Activity.of(player) != Activity.CAST) {
            activities.begin(player, Activity.DRAW, ticks, WeaponAction.Kind.DRAW);
        }
    }

    void pickUp(PlayerEvent drop) {
        if (drop.value == Drop.AMMUNITION) {
            Row<Arms> arms = state.player(drop.actor).arms;
            restock(arms, Arms.WEAPON, Arms.RESERVE);
            restock(arms, Arms.STOWED_WEAPON, Arms.STOWED_RESERVE);
        }
    }

    private void cancelReload(PlayerRow player) {
        if (Activity.of(player).reloading()) {
            activities.announce(player, WeaponAction.Kind.RELOAD_CANCEL, 0);
        }
    }

    private void holdNew(Row<Arms> arms, int gun, int selector) {
        Weapon weapon = content.weapon(gun);
        hold(arms, gun, weapon.magazine(), weapon.reserve());
        arms.set(Arms.SELECTOR, selector);
    }

    private static int selectorOf(Row<Arms> arms, int gun) {
        if (arms.get(Arms.WEAPON) == gun) {
            return arms.get(Arms.SELECTOR);
        }
        return arms.get(Arms.STOWED_WEAPON) == gun ? arms.get(Arms.STOWED_SELECTOR) : 0;
    }

    private static void learnSkills(PlayerRow player) {
        player.arms.set(Arms.FIRST_SKILL, player.seat.get(Seat.NEXT_FIRST_SKILL));
        player.arms.set(Arms.SECOND_SKILL, player.seat.get(Seat.NEXT_SECOND_SKILL));
    }

    private void restock(Row<Arms> arms, Arms gun, Arms reserve) {
        Weapon weapon = content.weapon(arms.get(gun));
        int rounds = weapon.magazine() * content.tuning().drops().magazines();
        arms.set(reserve, Math.min(weapon.reserve(), arms.get(reserve) + rounds));
    }

    private Weapon inHand(PlayerRow player) {
        return content.weapon(player.arms.get(Arms.WEAPON));
    }

    private static void exchangeGuns(Row<Arms> arms) {
        exchange(arms, Arms.WEAPON, Arms.STOWED_WEAPON);
        exchange(arms, Arms.MAGAZINE, Arms.STOWED_MAGAZINE);
        exchange(arms, Arms.RESERVE, Arms.STOWED_RESERVE);
        exchange(arms, Arms.SELECTOR, Arms.STOWED_SELECTOR);
        exchange(arms, Arms.SPENT_CASE, Arms.STOWED_SPENT_CASE);
    }

    private static void exchange(Row<Arms> arms, Arms one, Arms other) {
        int kept = arms.get(one);
        arms.set(one, arms.get(other));
        arms.set(other, kept);
    }
}
