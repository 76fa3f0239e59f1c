package sirocco.ai.bot;

import sirocco.ai.ground.Lattice;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.math.Angle;
import sirocco.core.math.Vec;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.Activity;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Vitals;

/** One bot's body: senses that fill its memory, and limbs that turn its orders into an input. */
public final class Bot {
    /** Ticks in which a bot looks round once and thinks once. Each bot does so at its own point of the cycle. */
    public static final int CYCLE = 12;

    /** A glance down a side street lasts this long, comes about this often, and turns at most this far. */
    private static final int GLANCE = Config.ticks(700);

    private static final int GLANCE_PERIOD = Config.ticks(2400);
    private static final int SPRINTING_GLANCE = Angle.degrees(30);
    private static final int WALKING_GLANCE = Angle.degrees(75);

    /** The aim stays where someone went out of sight for this long. */
    private static final int LINGER = Config.ticks(250);

    /** A climb begins once the bot faces within this angle of it. */
    private static final int SQUARE_ON = Angle.degrees(25);

    public final BotWorld world;
    public final PlayerRow self;
    public final DifficultyProfile talent;
    public final Xoshiro random;
    public final Vec feet = new Vec();
    public final Vec eye = new Vec();
    public final BotIntent orders = new BotIntent();
    public final Errand errand;
    public final Memory memory;
    public final Eyes eyes;
    public final Ears ears;
    public final Aim aim;
    public final WeaponControl hands;
    public final Walker walker;

    private final int team;
    private int glanceAt;
    private int glance;
    private int castUntil;

    public Bot(BotWorld world, PlayerRow self, DifficultyProfile talent, Xoshiro random) {
        this.world = world;
        this.self = self;
        this.talent = talent;
        this.random = random;
        team = self.team();
        errand = new Errand(world);
        memory = new Memory(this);
        eyes = new Eyes(this);
        ears = new Ears(this);
        aim = new Aim(this);
        hands = new WeaponControl(this);
        walker = new Walker(this);
    }

    /** The team that the bot was made for. One that is moved to another is made anew. */
    public int team() {
        return team;
    }

    /** In per cent of full health. */
    public int health() {
        return world.content.tuning().life().percent(self.vitals.get(Vitals.HEALTH));
    }

    public boolean opposes(PlayerRow other) {
        return other.team() != team;
    }

    /** Whether a player is a living team-mate. */
    public boolean isMate(PlayerRow other) {
        return other.team() == team && other.slot != self.slot && other.alive();
    }

    public boolean chance(int percent) {
        return random.nextInt(0, 99) < percent;
    }

    /** A number within {@code size} of zero, more often near it than far. */
    public int scatter(int size) {
        return random.nextInt(-size, 0) + random.nextInt(0, size);
    }

    public void beginLife() {
        locate();
        errand.end();
        memory.wipe();
        orders.clear();
        // A bot that takes over in the middle of a match goes on with the work in hand.
        orders.use = Activity.of(self) == Activity.WORK;
        aim.reset(self.body.get(Body.YAW));
        hands.reset();
        walker.reset();
    }

    public void locate() {
        self.position(feet);
        self.eye(eye);
    }

    public void lookRound() {
        eyes.scan(CYCLE);
        memory.review();
    }

    /** A second look at the target in each cycle, which keeps the aim on someone who turns. */
    public void keepWatch() {
        Contact target = memory.target();
        if (target != null && target.inSight) {
            eyes.follow(target);
        }
    }

    public void handleWeapons() {
        hands.think();
    }

    public void findFooting() {
        walker.survey();
    }

    /** This tick's input. */
    public long act() {
        walker.steer();
        boolean tracking = look();
        int heading = walker.heading();
        int move = heading == Walker.STILL ? Input.STILL : Input.moveToward(heading - aim.yaw());
        int buttons = hands.buttons(tracking) | stance(tracking);
        return Input.of(aim.yaw(), aim.pitch(), move, buttons, action());
    }

    /** The hands come first. Prone is a toggle, so it is asked for again only once the last request has had its turn. */
    private int action() {
        int action = hands.takeAction();
        if (orders.use) {
            return Input.USE;
        }
        boolean toggle = orders.prone != self.body.is(Body.LYING) && Input.action(self.input()) != Input.PRONE;
        return action == Input.NO_ACTION && toggle ? Input.PRONE : action;
    }

    /** A skill that is cast at a point lands where the eye meets the level, so the bot looks at the target's feet. */
    void aimAtFeetFor(int ticks) {
        castUntil = world.now() + ticks;
    }

    /** Turns the aim, and says whether it is following an enemy. */
    private boolean look() {
        Contact target = memory.target();
        if (walker.climbing()) {
            aim.turn(walker.heading(), 0, true);
        } else if (orders.gaze == BotIntent.Gaze.FIXED) {
            aim.turn(orders.yaw, orders.pitch, true);
        } else if (target != null && world.now() < castUntil) {
            Vec spot = target.feet;
            aim.turn(BotWorld.yaw(eye, spot), Angle.pitchOf(spot.x - eye.x, spot.y - eye.y, spot.z - eye.z), true);
        } else if (target != null && shootsAt(target) && aim.track(target)) {
            return true;
        } else if (walker.obstacles.beating()) {
            walker.obstacles.swing();
        } else if (orders.gaze == BotIntent.Gaze.WATCH) {
            aim.turn(orders.yaw, orders.pitch, target != null);
        } else {
            lookAhead();
        }
        return false;
    }

    private boolean shootsAt(Contact target) {
        return !orders.holdFire && (target.inSight || orders.suppress || world.since(target.seenAt) < LINGER);
    }

    private void lookAhead() {
        int heading = walker.heading() == Walker.STILL ? aim.yaw() : walker.heading();
        if (world.now() >= glanceAt + GLANCE && walker.here() != Lattice.NONE) {
            glanceAt = world.now() + GLANCE_PERIOD + scatter(GLANCE_PERIOD / 2);
        } else if (world.now() == glanceAt && walker.here() != Lattice.NONE) {
            int arc = orders.sprint ? SPRINTING_GLANCE : WALKING_GLANCE;
            glance = world.outlooks.pick(world.patches.of(walker.here()), heading, arc, random);
        }
        boolean glancing = world.now() >= glanceAt && Math.abs(Angle.between(heading, glance)) <= WALKING_GLANCE;
        aim.turn(glancing ? glance : heading, 0, false);
    }

    private int stance(boolean tracking) {
        boolean climbing = walker.climbing() && aim.near(walker.heading(), aim.pitch(), SQUARE_ON);
        boolean jumping = (climbing || walker.hopping()) && !(self.held(Input.JUMP) && self.body.is(Body.GROUNDED));
        // A fresh press of sprint would break off a reload.
        boolean sprinting = orders.sprint && !tracking && (self.held(Input.SPRINT) || !hands.reloading());
        // A tactical sprint takes a second tap, so the bot lets go for a tick.
        boolean tapping = orders.flatOut && self.body.is(Body.SPRINTING) && !self.body.is(Body.TACTICAL_REST);
        return (sprinting && !(tapping && !hands.reloading()) ? Input.SPRINT : 0)
                | (orders.crouch || walker.ducking() ? Input.CROUCH : 0)
                | (jumping ? Input.JUMP : 0)
                | (orders.lean < 0 ? Input.LEAN_LEFT : 0)
                | (orders.lean > 0 ? Input.LEAN_RIGHT : 0);
    }
}
