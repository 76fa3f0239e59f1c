package sirocco.ai.bot;

import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.level.Bounds;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Body;
import sirocco.core.state.Grenade;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Sight. This is the only code of a bot that reads where an enemy is, and it keeps nothing that it did not see. */
public final class Eyes {
    private static final int CLEAR_RANGE = Fixed.of(100);

    /** Noticing takes twice as long at this distance. */
    private static final int NOTICE_DOUBLES_AT = Fixed.of(25);

    /** Per cent of the time to notice someone who crouches, keeps still, is off to the side, or is expected. */
    private static final int CROUCHED = 160;

    private static final int STILL = 130;
    private static final int SIDELONG = 170;
    private static final int EXPECTED = 35;
    private static final int EXPECTED_FOR = Config.ticks(2000);
    private static final int STRAIGHT_AHEAD = Angle.cos(Angle.degrees(30));

    /** Past this share of the visibility, dust leaves only a faint shape, which takes this per cent of the time. */
    private static final int PLAIN_SHARE = Fixed.ratio(2, 3);

    private static final int FAINT = 200;

    /** The chest lies at this fraction of the way from the feet to the eye. */
    private static final int CHEST = Fixed.ratio(74, 100);

    /** A grenade this close is heard bouncing even when it is not seen. */
    private static final int GRENADE_EARSHOT = Fixed.of(4);

    /** A fire is seen this far above what burns. */
    private static final int FLAMES = Fixed.centimetres(20);

    private final Bot bot;
    private final BotWorld world;
    private final int viewEdge;
    private final int range;
    private final int faintBeyond;
    private final Vec facing = new Vec();
    private final Vec head = new Vec();
    private final Vec chest = new Vec();
    private final Vec feet = new Vec();
    private final Vec offset = new Vec();

    Eyes(Bot bot) {
        this.bot = bot;
        world = bot.world;
        range = world.setup.visibility().orElse(CLEAR_RANGE);
        faintBeyond = world.setup.visibility().isPresent() ? Fixed.mul(range, PLAIN_SHARE) : Integer.MAX_VALUE;
        viewEdge = Angle.cos(bot.talent.view() / 2);
    }

    /** Whether a point is in the view cone with nothing before it. */
    public boolean see(Vec point) {
        return inCone(point, viewEdge) && world.visible(bot.eye, point);
    }

    /** A flashbang blinds until the glare has half gone. */
    private boolean blinded() {
        int ticksLeft = bot.self.vitals.get(Vitals.BLIND_UNTIL) - world.now();
        return ticksLeft > 0 && world.content.tuning().flashbang().blindness(ticksLeft) > Fixed.HALF;
    }

    /** Looks for every enemy, live grenade and fire, {@code elapsed} ticks after the last time. */
    void scan(int elapsed) {
        facing.look(bot.aim.yaw(), bot.aim.pitch());
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow other = world.state.player(slot);
            if (other.standing() && bot.opposes(other)) {
                lookAt(other, elapsed);
            } else if (bot.memory.of(slot).knownAt != BotWorld.NEVER) {
                // The kill feed tells everyone.
                bot.memory.of(slot).forget();
            }
        }
        for (int i = 0; i < world.frags.size(); i++) {
            lookAt(world.frags.get(i));
        }
        for (int i = 0; i < world.fixtures.fires; i++) {
            lookAtFire(world.fixtures.burning[i]);
        }
    }

    /** Takes another look at someone who is in sight. */
    void follow(Contact contact) {
        PlayerRow enemy = world.state.player(contact.slot);
        if (enemy.standing()) {
            facing.look(bot.aim.yaw(), bot.aim.pitch());
            lookAt(enemy, 0);
        } else {
            contact.forget();
        }
    }

    private void lookAt(PlayerRow enemy, int elapsed) {
        Contact contact = bot.memory.of(enemy.slot);
        Vec exposed = inCone(enemy.eye(head), viewEdge) ? exposedPart(enemy, contact) : null;
        if (exposed == null) {
            contact.inSight = false;
            contact.glimpsed = Math.max(0, contact.glimpsed - elapsed);
            return;
        }
        contact.glimpsed += elapsed;
        if (contact.inSight || contact.glimpsed >= timeToNotice(enemy, contact)) {
            contact.inSight = true;
            contact.glimpsed = 0;
            contact.locate(feet, world.now());
            contact.seenAt = world.now();
            contact.mark.set(exposed);
            enemy.body.read(Body.VELOCITY_X, contact.velocity);
        }
    }

    /** The part to shoot at, if any shows. Someone not yet glimpsed costs one ray: at head and chest by turns. */
    private @Nullable Vec exposedPart(PlayerRow enemy, Contact contact) {
        enemy.position(feet);
        chest.set(head).subtract(feet).scale(CHEST).add(feet);
        boolean watched = contact.inSight || contact.glimpsed > 0;
        boolean headFirst = watched ? bot.aim.goesForTheHead() : world.now() / Bot.CYCLE % 3 != 0;
        Vec first = headFirst ? head : chest;
        Vec second = headFirst ? chest : head;
        if (world.visible(bot.eye, first, contact)) {
            return first;
        }
        return watched && world.visible(bot.eye, second, contact) ? second : null;
    }

    private int timeToNotice(PlayerRow enemy, Contact contact) {
        int ticks = bot.talent.notice();
        ticks += Fixed.mul(ticks, Fixed.div(BotWorld.distance(bot.eye, head), NOTICE_DOUBLES_AT));
        ticks = BotWorld.distance(bot.eye, head) > faintBeyond ? ticks * FAINT / 100 : ticks;
        ticks = enemy.body.get(Body.CROUCH) > Fixed.HALF ? ticks * CROUCHED / 100 : ticks;
        ticks = enemy.body.is(Body.VELOCITY_X) || enemy.body.is(Body.VELOCITY_Z) ? ticks : ticks * STILL / 100;
        ticks = inCone(head, STRAIGHT_AHEAD) ? ticks : ticks * SIDELONG / 100;
        return world.since(contact.knownAt) < EXPECTED_FOR ? ticks * EXPECTED / 100 : ticks;
    }

    private void lookAt(Row<Grenade> frag) {
        frag.read(Grenade.X, head);
        boolean flying = frag.read(Grenade.VELOCITY_X, chest).length() > Fixed.of(8);
        PlayerRow thrower = world.state.player(frag.get(Grenade.OWNER));
        boolean harmful = thrower.slot == bot.self.slot
                || bot.opposes(thrower)
                || world.setup.rules().friendlyFire();
        if (harmful
                && !flying
                && frag.get(Grenade.KIND) == Grenade.FRAG
                && BotWorld.within(bot.feet, head, world.content.tuning().frag().radius())
                && (BotWorld.within(bot.feet, head, GRENADE_EARSHOT) || see(head))) {
            bot.memory.danger.set(head);
            bot.memory.dangerEndsAt = frag.get(Grenade.ENDS_AT);
        }
    }

    private void lookAtFire(int fixture) {
        Bounds box = world.fixtures.box(fixture);
        box.middle(head).y = box.maxY() + FLAMES;
        int radius = world.content
                .tuning()
                .fixtures()
                .explosive(world.fixtures.kind(fixture))
                .radius();
        if (BotWorld.within(bot.feet, head, radius)
                && (BotWorld.within(bot.feet, head, GRENADE_EARSHOT) || see(head))) {
            bot.memory.danger.set(head);
            bot.memory.dangerEndsAt = world.state.fixture(fixture).dueAt();
        }
    }

    /** Whether the angle from the facing to a point in range has at least this cosine. */
    private boolean inCone(Vec point, int cosine) {
        if (blinded()) {
            return false;
        }
        long square = offset.set(point).subtract(bot.eye).dot(offset);
        long ahead = offset.dot(facing) / cosine;
        return ahead > 0 && ahead * ahead >= square && square < (long) range * range;
    }
}
