package sirocco.ui.course;

import sirocco.core.content.Content;
import sirocco.core.content.Tuning;
import sirocco.core.content.Weapon;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.math.Fixed;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** What a step of the course waits for. Each is known by what the soldier does, and never by a key. */
public enum Move {
    WALK,
    SPRINT,
    TACTICAL_SPRINT,
    SLIDE,
    JUMP,
    MANTLE,
    CROUCH,
    PRONE,
    OPEN_DOOR,
    KILL,
    AIMED_KILL,
    HEADSHOT,
    LEANING_KILL,
    SIDEARM_KILL,
    RELOAD,
    FIRE_MODE,
    INSPECT,
    MELEE,
    FRAG,
    SMOKE,
    FLASHBANG,
    SKILL,
    PING;

    /** Whether the player's state shows it. What has been thrown or cast already counts, as there may be no more. */
    boolean shownBy(PlayerRow player, Tuning tuning) {
        Row<Body> body = player.body;
        Row<Arms> arms = player.arms;
        return switch (this) {
            case WALK -> body.is(Body.VELOCITY_X) || body.is(Body.VELOCITY_Z);
            case SPRINT -> body.is(Body.SPRINTING);
            case TACTICAL_SPRINT -> body.is(Body.TACTICAL_TICKS);
            case SLIDE -> body.is(Body.SLIDE_TICKS);
            case JUMP -> body.is(Body.MANTLE) || (!body.is(Body.GROUNDED) && body.get(Body.VELOCITY_Y) > 0);
            case MANTLE -> body.is(Body.MANTLE);
            case CROUCH -> body.get(Body.CROUCH) == Fixed.ONE;
            case PRONE -> body.get(Body.PRONE) > Fixed.HALF;
            case RELOAD -> Activity.of(player).reloading();
            case INSPECT -> Activity.of(player) == Activity.INSPECT;
            case SMOKE -> arms.get(Arms.SMOKES) < tuning.smoke().count();
            case FLASHBANG -> arms.get(Arms.FLASHBANGS) < tuning.flashbang().count();
            case SKILL -> arms.is(Arms.FIRST_COOLDOWN) || arms.is(Arms.SECOND_COOLDOWN);
            default -> false;
        };
    }

    /** Whether the player made it by hurting a target so. */
    boolean shownBy(Damage damage, PlayerRow player, Content content) {
        boolean shotDead = damage.killed && damage.cause == Cause.BULLET;
        return switch (this) {
            case KILL -> damage.killed;
            case AIMED_KILL -> shotDead && player.arms.get(Arms.AIM) > Fixed.HALF;
            case HEADSHOT -> damage.headshot;
            case LEANING_KILL -> shotDead && Math.abs(player.body.get(Body.LEAN)) > Fixed.HALF;
            case SIDEARM_KILL -> shotDead && content.weapon(damage.source).slot() == Weapon.Slot.SECONDARY;
            case MELEE -> damage.killed && damage.cause == Cause.MELEE;
            case FRAG -> damage.cause == Cause.GRENADE;
            default -> false;
        };
    }
}
