package sirocco.ai.bot;

import sirocco.core.body.BodyCapsule;
import sirocco.core.body.DoorReach;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.level.Bounds;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;

/** Deals with the fixtures on a bot's way: it opens doors, and beats down what its route leads through. */
final class Obstacles {
    /** A shut door this far ahead is opened. A bot that sprints barges it, unless it is still shut at the second distance. */
    private static final int DOOR_AHEAD = Fixed.centimetres(140);

    private static final int DOOR_NOT_BARGED = BodyCapsule.RADIUS + Fixed.centimetres(20);

    /** Blows are struck once the aim is this near, at a point this far from the nearest toward the fixture's middle. */
    private static final int ON_AIM = Angle.degrees(6);

    private static final int INWARD = Fixed.ratio(1, 3);

    /** After this long, whatever still stands is given up. */
    private static final int PATIENCE = Config.ticks(4000);

    private final Bot bot;
    private final BotWorld world;
    private final Vec mark = new Vec();
    private final Vec middle = new Vec();

    private int beating = Fixture.NONE;
    private int beganAt;

    Obstacles(Bot bot) {
        this.bot = bot;
        world = bot.world;
    }

    void openDoor(int heading) {
        int reach = bot.self.body.is(Body.SPRINTING) ? DOOR_NOT_BARGED : DOOR_AHEAD;
        int door = world.fixtures.doorAhead(bot.self.chest(mark), heading, reach);
        if (door != Fixture.NONE && DoorReach.find(world.setup, world.state, bot.self) == door) {
            bot.hands.press(Input.USE);
        }
    }

    /** Takes up a fixture that the route leads through, or none, and says whether the bot is to stand and beat it. */
    boolean beat(int fixture) {
        beganAt = fixture == beating ? beganAt : world.now();
        beating = fixture;
        return beating();
    }

    boolean beating() {
        return beating != Fixture.NONE && world.state.fixture(beating).phase() != FixturePhase.BROKEN;
    }

    boolean hopeless() {
        return beating() && world.since(beganAt) > PATIENCE;
    }

    /** Turns to the fixture, and strikes. */
    void swing() {
        Bounds box = world.fixtures.box(beating);
        box.nearest(bot.eye, mark)
                .addScaled(box.middle(middle).subtract(mark), INWARD)
                .subtract(bot.eye);
        int yaw = Angle.yawOf(mark.x, mark.z);
        int pitch = Angle.pitchOf(mark.x, mark.y, mark.z);
        bot.aim.turn(yaw, pitch, true);
        if (bot.aim.near(yaw, pitch, ON_AIM) && bot.hands.free() && bot.self.action() == Input.NO_ACTION) {
            bot.hands.press(Input.MELEE);
        }
    }
}
