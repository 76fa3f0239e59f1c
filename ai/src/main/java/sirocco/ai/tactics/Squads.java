package sirocco.ai.tactics;

import java.util.Arrays;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.playbook.Playbook;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.state.Seat;

/** What the bots of one team agree on: where they have been lately, whose turn it is, and which squad goes for which objective. */
public final class Squads {
    private static final int SQUAD_SIZE = 3;
    private static final int SQUADS = Config.MAX_PLAYERS / SQUAD_SIZE + 1;
    private static final int REVIEW_PERIOD = Config.ticks(3000);

    /** What an objective is worth, in metres that a squad would walk for it. */
    private static final int NOT_OURS = 110;

    private static final int BEING_LOST = 130;
    private static final int SAFE = 35;
    private static final int ALREADY_CHOSEN = 20;
    private static final int FOR_EACH_SQUAD_SENT = -55;

    final Playbook playbook;
    public final Turns peeks;
    public final Turns flanks;

    private final BotWorld world;
    private final int team;
    private final int[] visitedAt;
    private final int[] goals = new int[SQUADS];
    private final int[] reviewedAt = new int[SQUADS];
    private final Vec centre = new Vec();

    public Squads(BotWorld world, int team) {
        this.world = world;
        this.team = team;
        playbook = new Playbook(world, team);
        peeks = new Turns(world);
        flanks = new Turns(world);
        visitedAt = new int[world.patches.size()];
        Arrays.fill(visitedAt, BotWorld.NEVER);
        Arrays.fill(reviewedAt, BotWorld.NEVER);
        Arrays.fill(goals, -1);
    }

    void noteVisit(Bot bot) {
        claim(world.patches.of(bot.walker.here()));
    }

    /** Tells the team that a patch has been, or is about to be, looked at. */
    void claim(int patch) {
        visitedAt[patch] = world.now();
    }

    int neglectedFor(int patch) {
        return world.since(visitedAt[patch]);
    }

    /** Whether the team holds an objective and nobody is taking it. */
    boolean holds(int objective) {
        Row<ObjectiveField> zone = world.state.objectives.get(objective);
        return zone.get(ObjectiveField.OWNER) == team
                && zone.get(ObjectiveField.TAKER) < 0
                && !zone.is(ObjectiveField.CONTESTED);
    }

    /** The objective of the bot's squad. Whichever member asks when a review is due chooses for all. */
    int objectiveOf(Bot bot) {
        int squad = squadOf(bot);
        if (world.since(reviewedAt[squad]) > REVIEW_PERIOD) {
            reviewedAt[squad] = world.now();
            int count = world.state.objectiveCount();
            int best = 0;
            for (int objective = 1; objective < count; objective++) {
                best = worth(objective, squad, bot) > worth(best, squad, bot) ? objective : best;
            }
            goals[squad] = best;
        }
        return goals[squad];
    }

    private int squadOf(Bot bot) {
        int before = 0;
        for (int slot = 0; slot < bot.self.slot; slot++) {
            PlayerRow other = world.state.player(slot);
            before += other.seat.is(Seat.BOT) && other.team() == team ? 1 : 0;
        }
        return before / SQUAD_SIZE;
    }

    private int worth(int objective, int squad, Bot bot) {
        Row<ObjectiveField> row = world.state.objectives.get(objective);
        boolean ours = row.get(ObjectiveField.OWNER) == team;
        int worth = holds(objective) ? SAFE : ours ? BEING_LOST : NOT_OURS;
        for (int other = 0; other < SQUADS; other++) {
            if (goals[other] == objective) {
                worth += other == squad ? ALREADY_CHOSEN : FOR_EACH_SQUAD_SENT;
            }
        }
        return worth - BotWorld.distance(bot.feet, row.read(ObjectiveField.X, centre)) / Fixed.ONE;
    }
}
