package sirocco.ai.bot;

import sirocco.core.config.Config;
import sirocco.core.content.Weapon;
import sirocco.core.input.Input;
import sirocco.core.level.Brush;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Arms;
import sirocco.core.state.DroppedGun;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;

/** Handles what a bot carries: which gun to hold, when to aim, fire, reload and strike, and the pin of a grenade. */
public final class WeaponControl {
    /** The other gun is drawn when it is worth this per cent of the one in hand. */
    private static final int WORTH_A_SWAP = 170;

    private static final int SWAP_PERIOD = Config.ticks(2500);

    /** With an enemy this close, drawing is better than reloading or working a bolt. */
    private static final int TOO_CLOSE_TO_RELOAD = Fixed.of(22);

    /** Beyond this range shots are aimed, and wait until the sights are this far up. */
    private static final int HIP_RANGE = Fixed.of(6);

    private static final int SIGHTS_UP = Fixed.ratio(7, 10);

    /** After this long with nobody in sight, a magazine that is less full than the per cent given is changed. */
    private static final int LULL = Config.ticks(1600);

    private static final int TOP_UP_BELOW = 65;

    /** Someone whose body shows from this height up can be shot at the feet. */
    private static final int KNEES = Fixed.centimetres(30);

    /** A team-mate this near to the line of fire is in it. */
    private static final int LINE_OF_FIRE = Fixed.centimetres(55);

    private final Bot bot;
    private final Row<Arms> arms;
    private final FireControl trigger;
    private final Skills skills;
    private final Vec line = new Vec();
    private final Vec mate = new Vec();

    private final Vec knees = new Vec();
    private Weapon weapon;
    private int gun;
    private int action;
    private int swappedAt = BotWorld.NEVER;
    private int foughtAt = BotWorld.NEVER;
    private int cookUntil = BotWorld.NEVER;
    private boolean mayFire;
    private boolean aimsLow;

    WeaponControl(Bot bot) {
        this.bot = bot;
        arms = bot.self.arms;
        trigger = new FireControl(bot);
        skills = new Skills(bot);
        weapon = bot.world.content.weapons().get(0);
    }

    public Weapon weapon() {
        return weapon;
    }

    /** How full the magazine is, in per cent. */
    public int loaded() {
        return 100 * arms.get(Arms.MAGAZINE) / weapon.magazine();
    }

    public boolean reloading() {
        return Activity.of(bot.self).reloading();
    }

    /** Whether it is better to run closer than to shoot. A duellist cannot. */
    public boolean outranged() {
        return !bot.world.kit.duelling() && WeaponRatings.outranged(weapon, bot.memory.range());
    }

    public boolean free() {
        return Activity.of(bot.self) == Activity.READY;
    }

    /** The longest reach among the skills that are ready to be cast at an enemy, or zero. */
    public int skillReach() {
        return skills.readyReach();
    }

    /** Pulls the pin of a frag grenade, and lets go after so many ticks. */
    public void cook(int ticks) {
        cookUntil = bot.world.now() + ticks;
    }

    public boolean cooking() {
        return bot.world.now() < cookUntil;
    }

    public void throwSmoke() {
        action = Input.SMOKE;
    }

    /** Asks for an action, unless another is waiting. */
    void press(int code) {
        action = action == Input.NO_ACTION && !cooking() ? code : action;
    }

    public void throwFlashbang() {
        action = Input.FLASHBANG;
    }

    /** Whether a gun on the ground is worth the bot's own of that slot, which is running out. */
    public boolean wants(Row<DroppedGun> dropped) {
        if (!dropped.is(DroppedGun.WEAPON) || keepsToOneGun()) {
            return false;
        }
        Weapon found = bot.world.content.weapon(dropped.get(DroppedGun.WEAPON));
        return dropped.is(DroppedGun.RESERVE)
                && !arms.is(found.slot() == weapon.slot() ? Arms.RESERVE : Arms.STOWED_RESERVE);
    }

    boolean aimsLow() {
        return aimsLow;
    }

    void reset() {
        cookUntil = BotWorld.NEVER;
        foughtAt = BotWorld.NEVER;
        action = Input.NO_ACTION;
        noticeWeapon();
    }

    /** Decides on anything but the trigger. */
    void think() {
        noticeWeapon();
        Contact target = bot.memory.target();
        boolean fighting = target != null && target.inSight;
        foughtAt = fighting ? bot.world.now() : foughtAt;
        mayFire = target != null
                && (fighting || bot.orders.suppress)
                && !bot.orders.strike
                && !outranged()
                && !WeaponRatings.tooNear(weapon, bot.memory.range())
                && !mateInTheWay(target);
        aimsLow = target != null && mayFire && weapon.bullet().explosive() && showsKnees(target);
        if (action == Input.NO_ACTION && !cooking()) {
            action = choose(fighting);
        }
    }

    /** The buttons of this tick, given whether the aim is following someone. */
    int buttons(boolean tracking) {
        if (cooking()) {
            return Input.GRENADE;
        }
        boolean careful = WeaponRatings.deliberate(weapon);
        boolean far = bot.memory.range() > HIP_RANGE;
        boolean shooting = tracking && mayFire && Activity.of(bot.self) != Activity.CAST && arms.is(Arms.MAGAZINE);
        boolean steady = !far || arms.get(Arms.AIM) >= (careful ? Fixed.ONE : SIGHTS_UP);
        return ((shooting && far) || bot.orders.sights ? Input.AIM : 0)
                | (shooting && steady && trigger.squeeze(weapon) ? Input.FIRE : 0);
    }

    /** The action of this tick, which is given once. */
    int takeAction() {
        int taken = action;
        action = Input.NO_ACTION;
        return taken;
    }

    private void noticeWeapon() {
        if (arms.is(Arms.WEAPON) && arms.get(Arms.WEAPON) != gun) {
            gun = arms.get(Arms.WEAPON);
            weapon = bot.world.content.weapon(gun);
        }
    }

    private int choose(boolean fighting) {
        BotKit kit = bot.world.kit;
        if (kit.weapon() != 0
                && kit.weapon() != weapon.id()
                && bot.world.content.weapon(arms.get(Arms.STOWED_WEAPON)).id() == kit.weapon()) {
            return Input.SWAP;
        }
        if (fighting && bot.memory.range() < bot.world.content.tuning().melee().range() && bot.aim.onTarget(2)) {
            return Input.MELEE;
        }
        boolean caughtEmpty = fighting && (workingBolt() || (reloading() && !arms.is(Arms.MAGAZINE)));
        if (!free()) {
            return caughtEmpty ? swapIfBetter(true) : Input.NO_ACTION;
        }
        int skill = kit.duelling() ? Input.NO_ACTION : skills.choose();
        if (skill != Input.NO_ACTION) {
            return skill;
        }
        if (swapIfBetter(fighting) == Input.SWAP) {
            return Input.SWAP;
        }
        if (arms.is(Arms.GUN_IN_REACH) && wants(bot.world.state.droppedGuns.get(arms.get(Arms.GUN_IN_REACH) - 1))) {
            return Input.USE;
        }
        if (weapon.mode(arms.get(Arms.SELECTOR)) != WeaponRatings.bestMode(weapon, fighting ? bot.memory.range() : 0)) {
            return Input.SELECTOR;
        }
        boolean lull = bot.world.since(foughtAt) > LULL && !bot.orders.suppress;
        boolean due = !arms.is(Arms.MAGAZINE) || bot.orders.reload || (lull && loaded() < TOP_UP_BELOW);
        return due && loaded() < 100 && arms.is(Arms.RESERVE) ? Input.RELOAD : Input.NO_ACTION;
    }

    private boolean keepsToOneGun() {
        return bot.world.kit.keepsToOneGun() || bot.world.mode.issuesGuns();
    }

    private boolean workingBolt() {
        return Activity.of(bot.self) == Activity.BOLT;
    }

    private int swapIfBetter(boolean fighting) {
        if (keepsToOneGun() || bot.world.since(swappedAt) <= SWAP_PERIOD || !otherGunIsBetter(fighting)) {
            return Input.NO_ACTION;
        }
        swappedAt = bot.world.now();
        return Input.SWAP;
    }

    private boolean otherGunIsBetter(boolean fighting) {
        if (!arms.is(Arms.STOWED_MAGAZINE) && (fighting || !arms.is(Arms.STOWED_RESERVE))) {
            return false;
        }
        Weapon other = bot.world.content.weapon(arms.get(Arms.STOWED_WEAPON));
        int range = bot.memory.range();
        if (workingBolt()) {
            return range < TOO_CLOSE_TO_RELOAD;
        }
        if (!arms.is(Arms.MAGAZINE)) {
            return !arms.is(Arms.RESERVE) || (fighting && range < TOO_CLOSE_TO_RELOAD);
        }
        if (!fighting) {
            return other.slot() == Weapon.Slot.PRIMARY && bot.world.since(foughtAt) > LULL;
        }
        int tap = bot.talent.tap();
        return WeaponRatings.worth(other, range, tap) * 100 > WeaponRatings.worth(weapon, range, tap) * WORTH_A_SWAP;
    }

    private boolean showsKnees(Contact target) {
        knees.set(target.feet).y += KNEES;
        return bot.world.clear(bot.eye, knees, Brush.BULLETS);
    }

    private boolean mateInTheWay(Contact target) {
        int range = line.set(target.mark).subtract(bot.eye).normalize();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow other = bot.world.state.player(slot);
            if (bot.isMate(other)) {
                int along = Fixed.narrow(other.eye(mate).subtract(bot.eye).dot(line));
                mate.addScaled(line, -along);
                if (along > 0 && along < range && mate.dot(mate) < (long) LINE_OF_FIRE * LINE_OF_FIRE) {
                    return true;
                }
            }
        }
        return false;
    }
}
