package sirocco.weapons;

import sirocco.core.body.ObjectiveReach;
import sirocco.core.body.ReviveReach;
import sirocco.core.body.WallCheck;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.event.WeaponAction;
import sirocco.core.input.Input;
import sirocco.core.match.Match;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;
import sirocco.weapons.fixture.Fixtures;

/** Decides what each player's hands do: one activity at a time, and which wish may interrupt which. */
final class HandActions {
    private static final int INSPECT_TICKS = Config.ticks(3000);

    private final Match match;
    private final Content content;
    private final Activities activities;
    private final Inventory kit;
    private final Reloading reloading;
    private final DroppedGuns droppedGuns;
    private final Fixtures fixtures;
    private final WallCheck walls;
    private final Trigger trigger;
    private final Throwing throwing;
    private final Melee melee;
    private final Casting casting;

    HandActions(
            Match match,
            Activities activities,
            Inventory kit,
            DroppedGuns droppedGuns,
            Fixtures fixtures,
            WallCheck walls,
            Trigger trigger,
            Throwing throwing,
            Melee melee,
            Casting casting) {
        this.match = match;
        this.content = match.setup.content();
        this.activities = activities;
        this.kit = kit;
        this.reloading = new Reloading(match, activities);
        this.droppedGuns = droppedGuns;
        this.fixtures = fixtures;
        this.walls = walls;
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

    /** Drops whatever the hands are doing, and draws the gun of a slot. */
    void takeUp(PlayerRow player, Weapon.Slot slot) {
        interrupt(player);
        draw(player, slot);
    }

    private void update(PlayerRow player) {
        boolean inControl = player.alive()
                && !player.vitals.is(Vitals.STUNNED)
                && MatchPhase.of(match.state).inPlay();
        countDown(player);
        if (inControl) {
            droppedGuns.look(player);
            carryOn(player);
            obey(player);
            work(player);
        } else {
            player.arms.set(Arms.GUN_IN_REACH, 0);
            player.arms.set(Arms.BURST_LEFT, 0);
            interrupt(player);
        }
        Weapon weapon = content.weapon(player.arms.get(Arms.WEAPON));
        Handling.settle(player, weapon, content.tuning().movement(), inControl);
        if (inControl) {
            trigger.work(player, weapon);
            readyNextShot(player, weapon);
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
            case RELOAD, RELOAD_EMPTY -> reloading.keepChangingMagazine(player);
            case OPEN, LOAD_ROUND -> reloading.keepLoadingRounds(player);
            case CLOSE, BOLT -> reloading.chamberAtEnd(player);
            case INSPECT -> keepInspecting(player);
            case WORK -> {
                // It lasts while Use is held, and the mode acts when its time is up.
            }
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

    /** Begins, keeps up or ends the work at an objective, or a revive. While Use is held, it comes before all else. */
    private void work(PlayerRow player) {
        int ticks = player.holdsUse() ? workTicks(player) : 0;
        boolean working = Activity.of(player) == Activity.WORK;
        if (ticks == 0) {
            if (working) {
                Activities.end(player);
                kit.draw(player);
            }
        } else if (!working && free(player)) {
            Activities.begin(player, Activity.WORK, ticks);
        }
    }

    /** How long the work in the player's reach takes, or zero if there is none. */
    private int workTicks(PlayerRow player) {
        if (ReviveReach.find(match.setup, match.state, player, walls) != Config.NOBODY) {
            return match.setup.mode().survival().orElseThrow().down().reviveTicks();
        }
        int objective = ObjectiveReach.find(match.state, player, walls);
        return objective == ObjectiveField.NO_ROW
                ? 0
                : match.state.objectives.get(objective).get(ObjectiveField.WORK_TICKS);
    }

    private static void keepInspecting(PlayerRow player) {
        boolean wanted = player.held(Input.FIRE | Input.AIM) || player.action() == Input.RELOAD;
        if (wanted || player.body.is(Body.SPRINTING) || player.body.is(Body.MANTLE) || Activities.timeIsUp(player)) {
            Activities.end(player);
        }
    }

    /** Begins what the player asks for, if it can be done and the present activity may be given up for it. */
    private void obey(PlayerRow player) {
        if (player.downed() && player.action() != Input.RELOAD) {
            cutShort(player);
            return;
        }
        if (Activity.of(player) == Activity.WORK && player.holdsUse()) {
            return;
        }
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
            case Input.FLASHBANG -> throwGrenade(player, Grenade.FLASHBANG);
            case Input.SELECTOR -> trigger.turnSelector(player, content.weapon(player.arms.get(Arms.WEAPON)));
            case Input.USE -> {
                if (player.arms.is(Arms.GUN_IN_REACH) && workTicks(player) == 0 && free(player)) {
                    droppedGuns.take(player);
                } else {
                    fixtures.use(player);
                }
            }
            case Input.INSPECT -> {
                if (Activity.of(player) == Activity.READY && !player.arms.is(Arms.BURST_LEFT)) {
                    activities.begin(player, Activity.INSPECT, INSPECT_TICKS, WeaponAction.Kind.INSPECT);
                }
            }
            case Input.FIRST_SKILL -> cast(player, Arms.FIRST_SKILL);
            case Input.SECOND_SKILL -> cast(player, Arms.SECOND_SKILL);
            default -> cutShort(player);
        }
    }

    private void reload(PlayerRow player) {
        Activity activity = Activity.of(player);
        boolean idle = activity == Activity.READY || activity == Activity.CAST || activity == Activity.BOLT;
        if (idle && reloading.possible(player) && free(player)) {
            reloading.begin(player);
        }
    }

    /** An empty gun is reloaded. A bolt waits until the trigger is let go, so that the shot can be watched. */
    private void readyNextShot(PlayerRow player, Weapon weapon) {
        if (Activity.of(player) != Activity.READY || player.arms.is(Arms.SETTLE_WAIT)) {
            return;
        }
        if (!player.arms.is(Arms.MAGAZINE)) {
            if (reloading.possible(player)) {
                reloading.begin(player);
            }
        } else if (Reloading.needsBolt(player, weapon)
                && (!player.held(Input.FIRE) || Trigger.mode(player, weapon) == Weapon.FireMode.AUTO)) {
            reloading.workBolt(player);
        }
    }

    private void draw(PlayerRow player, Weapon.Slot slot) {
        boolean stowed = content.weapon(player.arms.get(Arms.STOWED_WEAPON)).slot() == slot;
        if (stowed && content.weapon(player.arms.get(Arms.WEAPON)).slot() != slot && free(player)) {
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
        if (!player.arms.is(place)) {
            return;
        }
        if (player.arms.get(Arms.CASTING) == player.arms.get(place)) {
            free(player);
        } else if (Casting.ready(player, place) && free(player)) {
            casting.begin(player, place);
        }
    }

    /** The trigger or a sprint ends a skill's recovery, and a reload if there is something to fire. An open gun is closed first. */
    private void cutShort(PlayerRow player) {
        boolean sprints = player.pressed(Input.SPRINT) && Input.move(player.input()) != Input.STILL;
        if (sprints || player.pressed(Input.FIRE)) {
            Activity activity = Activity.of(player);
            boolean loaded = activity.reloading() && activity != Activity.CLOSE && player.arms.is(Arms.MAGAZINE);
            if (loaded && (activity == Activity.OPEN || activity == Activity.LOAD_ROUND)) {
                reloading.close(player);
            } else if (loaded || casting.recovering(player)) {
                free(player);
            }
        }
    }

    /** Frees the hands if the player may choose to, and says whether they are free. */
    private boolean free(PlayerRow player) {
        if (Activity.of(player) == Activity.CAST) {
            return casting.cancel(player);
        }
        if (Activities.committed(player)) {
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
        } else if (activity.reloading()) {
            activities.announce(player, WeaponAction.Kind.RELOAD_CANCEL, 0);
        }
        Activities.end(player);
    }
}
