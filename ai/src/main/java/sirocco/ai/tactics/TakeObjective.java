package sirocco.ai.tactics;

import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.TacticKind;
import sirocco.ai.ground.Lattice;
import sirocco.ai.posts.Lookout;
import sirocco.core.config.Config;
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.Row;
import sirocco.core.state.Vitals;

/** Where there are zones, goes with the squad to its objective, stands in it until it is taken, and then guards it. */
final class TakeObjective extends Tactic {
    /** Guards spread out to this many times the objective's radius. */
    private static final int GUARD_RING = 3;

    /** A post is changed this often. */
    private static final int SHIFT = Config.ticks(7000);

    private static final int GUARDING_APPEAL = 55;
    private static final int TRIES = 6;

    /** In this per cent of its lives a bot hunts behind the lines instead, unless it comes near its squad's objective. */
    private static final int RAIDS = 25;

    private static final int NEAR = Fixed.of(15);

    private final Squads squads;
    private final Lookout lookout;
    private final Vec point = new Vec();
    private final Vec centre = new Vec();
    private int life;
    private boolean raiding;
    private int objective;
    private boolean guarding;
    private int arrivedAt;

    TakeObjective(Bot bot, Squads squads) {
        super(TacticKind.OBJECTIVE, bot);
        this.squads = squads;
        lookout = new Lookout(bot);
    }

    @Override
    public int appeal(boolean underWay) {
        if (world.state.objectives.get(0).get(ObjectiveField.KIND) != ObjectiveField.ZONE) {
            return 0;
        }
        if (life != bot.self.vitals.get(Vitals.SPAWNS)) {
            life = bot.self.vitals.get(Vitals.SPAWNS);
            raiding = bot.chance(RAIDS);
        }
        int goal = squads.objectiveOf(bot);
        if (squads.holds(goal)) {
            return raiding ? 0 : GUARDING_APPEAL;
        }
        Row<ObjectiveField> zone = world.state.objectives.get(goal);
        raiding &= !BotWorld.within(bot.feet, zone.read(ObjectiveField.X, point), NEAR);
        return raiding ? 0 : FULL;
    }

    @Override
    public boolean begin() {
        objective = squads.objectiveOf(bot);
        guarding = squads.holds(objective);
        arrivedAt = world.now();
        Row<ObjectiveField> zone = world.state.objectives.get(objective);
        zone.read(ObjectiveField.X, centre);
        int radius = zone.get(ObjectiveField.RADIUS);
        int spread = guarding ? GUARD_RING * radius : radius * 3 / 4;
        for (int i = 0; i < TRIES; i++) {
            point.look(bot.random.nextInt(0, Angle.TURN - 1), 0).scale(bot.random.nextInt(spread / 3, spread));
            int cell = world.lattice.cellAt(point.set(point.x + centre.x, centre.y, point.z + centre.z));
            if (cell != Lattice.NONE && !world.patches.perch(world.patches.of(cell))) {
                return bot.walker.goTo(cell);
            }
        }
        return false;
    }

    @Override
    public boolean act() {
        if (objective != squads.objectiveOf(bot)
                || guarding != squads.holds(objective)
                || world.since(arrivedAt) > SHIFT) {
            return begin();
        }
        if (bot.walker.travelling()) {
            arrivedAt = world.now();
        } else {
            lookout.keepWatch();
        }
        travelWarily();
        bot.orders.crouch = !bot.walker.travelling() && !guarding;
        return !bot.walker.failed();
    }
}
