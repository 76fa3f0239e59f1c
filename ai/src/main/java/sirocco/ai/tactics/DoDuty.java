package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.playbook.Duty;
import sirocco.ai.playbook.Job;
import sirocco.ai.playbook.Playbook;
import sirocco.ai.posts.Escort;
import sirocco.ai.posts.PostFinder;
import sirocco.ai.posts.Sentry;
import sirocco.core.body.ObjectiveReach;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.Activity;
import sirocco.core.state.Body;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Vitals;

/** Does the job that the team's plan for a bomb or a flag gives the bot. */
final class DoDuty extends Tactic {
    /** The way is planned again when its end has moved this far, or a quarter of the distance if that is more. */
    private static final int MOVED = Fixed.centimetres(80);

    /** A post is changed this often. */
    private static final int SHIFT = Config.ticks(20_000);

    /** Work that is this far done is finished, whoever comes. */
    private static final int NEARLY_DONE = Fixed.ratio(3, 4);

    /** Work is not begun for this long after an enemy was seen. */
    private static final int CAUTION = Config.ticks(1500);

    /** A bot in haste shoots only at those who are nearer than this. */
    private static final int IN_THE_WAY = Fixed.of(12);

    private final Playbook playbook;
    private final Duty duty = new Duty();
    private final PostFinder posts;
    private final Escort escort;
    private final Sentry sentry;

    /** The job and the place that the goal was chosen for. */
    private Job job = Job.NONE;

    private final Vec place = new Vec();
    private int goal = Lattice.NONE;
    private int life;

    DoDuty(Bot bot, Playbook playbook) {
        super(TacticKind.DUTY, bot);
        this.playbook = playbook;
        posts = new PostFinder(bot);
        escort = new Escort(bot, posts);
        sentry = new Sentry(bot);
    }

    @Override
    public String name() {
        return duty.job.label;
    }

    @Override
    public int appeal(boolean underWay) {
        if (life != bot.self.vitals.get(Vitals.SPAWNS)) {
            life = bot.self.vitals.get(Vitals.SPAWNS);
            duty.job = Job.NONE;
            job = Job.NONE;
        }
        playbook.assign(bot, duty);
        if (duty.job == Job.NONE) {
            return 0;
        }
        return pressed() ? 2 * FULL : bot.memory.enemiesInSight() == 0 ? FULL : 0;
    }

    @Override
    public boolean begin() {
        escort.begin();
        sentry.leave();
        if (stale()) {
            job = duty.job;
            place.set(duty.place);
            goal = world.goalAt(place);
            goal = job.manner == Job.Manner.POST ? posts.near(goal, duty.spread) : goal;
        }
        bot.walker.stop();
        return job.manner == Job.Manner.FOLLOW || bot.walker.goTo(goal) || giveUp();
    }

    @Override
    public boolean act() {
        if (stale() && !begin()) {
            return false;
        }
        if (job.manner == Job.Manner.FOLLOW && !escort.keepUpWith(world.state.player(duty.mate))) {
            return false;
        }
        if (job.manner == Job.Manner.WORK && work()) {
            return true;
        }
        if (bot.walker.travelling()) {
            sentry.leave();
        } else if (job.manner == Job.Manner.GO || job.manner == Job.Manner.WORK) {
            // The bot has stopped short, or been pushed off.
            return giveUp();
        } else if (sentry.isInTheWay()) {
            return giveUp();
        } else {
            sentry.watch(duty.front);
        }
        travelWarily();
        if (duty.urgent && (bot.memory.enemiesInSight() == 0 || bot.memory.range() > IN_THE_WAY)) {
            hurry();
        }
        return (!bot.walker.failed() && sentry.stood() < SHIFT) || giveUp();
    }

    private boolean pressed() {
        int row = Activity.of(bot.self) == Activity.WORK
                ? ObjectiveReach.find(world.state, bot.self, world.walls)
                : ObjectiveField.NO_ROW;
        return duty.urgent
                || (row != ObjectiveField.NO_ROW
                        && world.state.objectives.get(row).get(ObjectiveField.PROGRESS) > NEARLY_DONE);
    }

    private boolean stale() {
        int slack = Math.max(MOVED, BotWorld.distance(bot.feet, duty.place) / 4);
        return job != duty.job || !BotWorld.within(place, duty.place, slack);
    }

    /** The next try chooses its goal afresh. */
    private boolean giveUp() {
        job = Job.NONE;
        return false;
    }

    /** Holds Use once the objective is in reach, and says whether it is. */
    private boolean work() {
        if (ObjectiveReach.find(world.state, bot.self, world.walls) == ObjectiveField.NO_ROW) {
            return false;
        }
        Contact enemy = bot.memory.target();
        boolean safe = enemy == null || world.since(enemy.seenAt) > CAUTION;
        bot.orders.use = safe || duty.urgent || Activity.of(bot.self) == Activity.WORK;
        bot.orders.holdFire = bot.orders.use;
        // Crouching at a sprint would be a slide, out of reach again.
        bot.orders.crouch = !bot.self.body.is(Body.SPRINTING);
        bot.walker.stop();
        if (enemy != null) {
            bot.orders.watch(bot.eye, enemy.mark);
        }
        return true;
    }

    private void hurry() {
        bot.orders.clear();
        bot.orders.sprint = true;
        bot.orders.flatOut = true;
        bot.orders.holdFire = bot.walker.travelling();
    }
}
