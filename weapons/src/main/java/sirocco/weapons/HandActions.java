package sirocco.weapons;

import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.match.Match;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** Decides what each player's hands do: one activity at a time, and which wish may interrupt which. */
final class HandActions {
    private final Match match;
    private final Content content;
    private final Activities activities;
    private final Inventory kit;
    private final Trigger trigger;
    private final Throwing throwing;
    private final Melee melee;
    private final Casting casting;

    HandActions(
            Match match,
            Activities activities,
            Inventory kit,
            Trigger trigger,
            Throwing throwing,
            Melee melee,
            Casting casting) {
        this.match = match;
        this.content = match.setup.content();
        this.activities = activities;
        this.kit = kit;
        this.trigger = trigger;
        this.throwing = throwing;
        this.melee = melee;
        this.casting = casting;
    }

    void update() {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = match.state.player(slot);
            if (match.runs(slot) && player.arms.is(Arms.WEAPON)) {
                update(player);
            }
        }
    }

    private void update(PlayerRow player) {
        boolean inControl = player.alive()
                && !player.vitals.is(Vitals.STUNNED)
                && MatchPhase.of(match.state).inPlay();
        countDown(player);
        if (inControl) {
            carryOn(player);
            obey(player);
        } else {
            interrupt(player);
        }
        Weapon weapon = content.weapon(player.arms.get(Arms.WEAPON));
        Handling.settle(player, weapon, content.tuning().movement().speed(), inControl);
        if (inControl) {
            trigger.work(player, weapon);
            reloadIfEmpty(player);
        }
        Handling.burden(player, weapon);
    }

    private static void countDown(PlayerRow player) {
        Activities.countDown(player, Arms.FIRST_COOLDOWN);
        Activities.countDown(player, Arms.SECOND_COOLDOWN);
        Activities.countDown(player, Arms.SHOT_WAIT);
        Activities.countDown(player, Arms.TRIGGER_BUFFER);
    }

    /** Moves the present activity on by a tick. */
    private void carryOn(PlayerRow player) {
        Activity activity = Activity.of(player);
        if (activity == Activity.READY) {
            return;
        }
        player.arms.add(Arms.ACTIVITY_TICKS, 1);
        switch (activity) {
            case RELOAD, RELOAD_EMPTY -> kit.keepReloading(player);
            case MELEE -> melee.keepSwinging(player);
            case COOK -> throwing.keepCooking(player);
            case CAST -> casting.keepCasting(player);
            default -> {
                if (Activities.timeIsUp(player)) {
                    Activities.end(player);
                }
            }
        }
    }

    /** Begins what the player asks for, if it can be done and the present activity may be given up for it. */
    private void obey(PlayerRow player) {
        if (player.pressed(Input.GRENADE)) {
            throwGrenade(player, Grenade.FRAG);
        }
        switch (player.action()) {
            case Input.RELOAD -> reload(player);
            case Input.MELEE -> {
                if (free(player)) {
                    melee.begin(player);
                }
            }
            case Input.PRIMARY -> draw(player, Weapon.Slot.PRIMARY);
            case Input.SECONDARY -> draw(player, Weapon.Slot.SECONDARY);
            case Input.SWAP ->
                draw(player, content.weapon(player.arms.get(Arms.STOWED_WEAPON)).slot());
            case Input.SMOKE -> throwGrenade(player, Grenade.SMOKE);
            case Input.FIRST_SKILL -> cast(player, Arms.FIRST_SKILL);
            case Input.SECOND_SKILL -> cast(player, Arms.SECOND_SKILL);
            default -> cutShort(player);
        }
    }

    private void reload(PlayerRow player) {
        Activity activity = Activity.of(player);
        if ((activity == Activity.READY || activity == Activity.CAST) && kit.canReload(player) && free(player)) {
            kit.beginReload(player);
        }
    }

    private void reloadIfEmpty(PlayerRow player) {
        boolean spent = !player.arms.is(Arms.MAGAZINE) && !player.arms.is(Arms.SETTLE_WAIT);
        if (spent && Activity.of(player) == Activity.READY && kit.canReload(player)) {
            kit.beginReload(player);
        }
    }

    private void draw(PlayerRow player, Weapon.Slot slot) {
        if (content.weapon(player.arms.get(Arms.WEAPON)).slot() != slot && free(player)) {
            kit.swap(player);
        }
    }

    private void throwGrenade(PlayerRow player, int kind) {
        if (Throwing.carries(player, kind) && free(player)) {
            throwing.pullPin(player, kind);
        }
    }

    /** Asking again for the skill that is being cast breaks it off. */
    private void cast(PlayerRow player, Arms place) {
        if (player.arms.get(Arms.CASTING) == player.arms.get(place)) {
            free(player);
        } else if (Casting.ready(player, place) && free(player)) {
            casting.begin(player, place);
        }
    }

    /** The trigger or a sprint ends a reload, if there is something to fire, and a skill's recovery. */
    private void cutShort(PlayerRow player) {
        boolean sprints = player.pressed(Input.SPRINT) && Input.move(player.input()) != Input.STILL;
        if (sprints || player.pressed(Input.FIRE)) {
            boolean loaded = reloading(player) && player.arms.is(Arms.MAGAZINE);
            if (loaded || casting.recovering(player)) {
                free(player);
            }
        }
    }

    /** Frees the hands if the player may choose to, and says whether they are free. */
    private boolean free(PlayerRow player) {
        Activity activity = Activity.of(player);
        if (activity == Activity.CAST) {
            return casting.cancel(player);
        }
        if (activity == Activity.MELEE || activity == Activity.COOK || activity == Activity.THROW) {
            return false;
        }
        interrupt(player);
        return true;
    }

    /** Ends the present activity whether the player likes it or not. */
    private void interrupt(PlayerRow player) {
        Activity activity = Activity.of(player);
        if (activity == Activity.COOK) {
            throwing.drop(player);
        } else if (activity == Activity.CAST) {
            casting.breakOff(player);
        } else if (reloading(player)) {
            activities.announce(player, WeaponAction.Kind.RELOAD_CANCEL, 0);
        }
        Activities.end(player);
    }

    private static boolean reloading(PlayerRow player) {
        Activity activity = Activity.of(player);
        return activity == Activity.RELOAD || activity == Activity.RELOAD_EMPTY;
    }
}
