package sirocco.weapons;

import sirocco.core.bus.EventBus;
import sirocco.core.event.WeaponAction;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** Begins and ends what a player's hands are busy with, and announces it. */
final class Activities {
    private final EventBus bus;
    private final WeaponAction action = new WeaponAction();

    Activities(EventBus bus) {
        this.bus = bus;
    }

    static void begin(PlayerRow player, Activity activity, int ticks) {
        player.arms.set(Arms.ACTIVITY, activity.ordinal());
        player.arms.set(Arms.ACTIVITY_TICKS, 0);
        player.arms.set(Arms.ACTIVITY_LENGTH, ticks);
    }

    static void end(PlayerRow player) {
        begin(player, Activity.READY, 0);
        player.arms.set(Arms.CASTING, 0);
        player.arms.set(Arms.HELD_GRENADE, Grenade.FREE);
    }

    static int elapsed(PlayerRow player) {
        return player.arms.get(Arms.ACTIVITY_TICKS);
    }

    static boolean timeIsUp(PlayerRow player) {
        return elapsed(player) >= player.arms.get(Arms.ACTIVITY_LENGTH);
    }

    /** Whether the hands are in a blow or a throw, which nothing but a stun or death breaks off. */
    static boolean committed(PlayerRow player) {
        Activity activity = Activity.of(player);
        return activity == Activity.MELEE || activity == Activity.COOK || activity == Activity.THROW;
    }

    static void countDown(PlayerRow player, Arms timer) {
        if (player.arms.is(timer)) {
            player.arms.add(timer, -1);
        }
    }

    void begin(PlayerRow player, Activity activity, int ticks, WeaponAction.Kind kind) {
        begin(player, activity, ticks);
        announce(player, kind, ticks);
    }

    void announce(PlayerRow player, WeaponAction.Kind kind, int ticks) {
        player.arms.add(Arms.ACTIONS, 1);
        action.actor = player.slot;
        action.counter = player.arms.get(Arms.ACTIONS);
        action.kind = kind;
        action.weapon = player.arms.get(Arms.WEAPON);
        action.ticks = ticks;
        player.eye(action.point);
        bus.emit(Topics.WEAPON_ACTION, action);
    }
}
