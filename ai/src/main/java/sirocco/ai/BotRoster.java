package sirocco.ai;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import sirocco.ai.bot.Bot;
import sirocco.ai.bot.BotNumbers;
import sirocco.ai.bot.BotWorld;
import sirocco.ai.bot.Contact;
import sirocco.ai.tactics.Squads;
import sirocco.ai.tactics.StandardTactics;
import sirocco.ai.tactics.Tactic;
import sirocco.ai.tactics.TacticChooser;
import sirocco.ai.waves.WaveTactics;
import sirocco.core.config.Config;
import sirocco.core.input.Input;
import sirocco.core.match.Difficulty;
import sirocco.core.query.BotPlans;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Seat;
import sirocco.core.state.Vitals;

/** Keeps a bot for each slot that is a bot's, and spreads their thinking evenly over the ticks. */
final class BotRoster {
    /** The points of a bot's cycle at which it does each job. */
    private static final int LOOK = 0;

    private static final int THINK = 1;
    private static final int FIRST_FOOTING = 3;
    private static final int SECOND_LOOK = 6;
    private static final int SECOND_FOOTING = 9;

    private final BotWorld world;
    private final BotOptions options;
    private final Xoshiro random;
    private final BotNumbers numbers = BotNumbers.builtIn();
    private final List<Bot> bots = new ArrayList<>();
    private final @Nullable Seated[] seats = new Seated[Config.MAX_PLAYERS];
    private final Map<Integer, Squads> teams = new TreeMap<>();

    private static final class Seated {
        final Bot bot;
        final TacticChooser mind;
        /** The kind of a wave's enemy that the mind was made for, as {@link Seat#ENEMY} has it. */
        final int enemy;

        int life;

        Seated(Bot bot, TacticChooser mind) {
            this.bot = bot;
            this.mind = mind;
            enemy = bot.self.seat.get(Seat.ENEMY);
        }
    }

    BotRoster(BotWorld world, BotOptions options, Xoshiro random) {
        this.world = world;
        this.options = options;
        this.random = random;
    }

    /** The bots in play, as a view that stays up to date. */
    List<Bot> bots() {
        return bots;
    }

    /** Fills in the input of every slot that is a bot's, and leaves the others alone. */
    void play(long[] inputs) {
        world.beginTick();
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            PlayerRow player = world.state.player(slot);
            if (player.seat.is(Seat.BOT)) {
                Seated seated = seat(player);
                boolean playing = player.alive() && MatchPhase.of(world.state).inPlay();
                inputs[slot] = playing ? play(seated) : Input.neutral(player.input());
            }
        }
    }

    void dismiss(int slot) {
        seats[slot] = null;
        bots.removeIf(bot -> bot.self.slot == slot);
    }

    void describe(BotPlans plans) {
        for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
            BotPlans.Plan plan = plans.plans.get(slot);
            Seated seated = seats[slot];
            plan.choice = "";
            plan.target = Config.NOBODY;
            plan.corners = 0;
            if (seated != null && seated.bot.self.alive()) {
                plan.choice = seated.mind.choice();
                seated.bot.walker.describe(plan);
                Contact target = seated.bot.memory.target();
                if (target != null) {
                    plan.target = target.slot;
                    plan.believedAt.set(target.feet);
                }
            }
        }
    }

    private long play(Seated seated) {
        Bot bot = seated.bot;
        if (seated.life != bot.self.vitals.get(Vitals.SPAWNS)) {
            seated.life = bot.self.vitals.get(Vitals.SPAWNS);
            bot.beginLife();
            seated.mind.beginLife();
        }
        bot.locate();
        switch ((world.now() + bot.self.slot) % Bot.CYCLE) {
            case LOOK -> {
                bot.lookRound();
                bot.ears.callOut(bots);
            }
            case THINK -> {
                seated.mind.think();
                bot.handleWeapons();
            }
            case SECOND_LOOK -> bot.keepWatch();
            case FIRST_FOOTING, SECOND_FOOTING -> bot.findFooting();
            default -> {}
        }
        return bot.act();
    }

    private Seated seat(PlayerRow player) {
        Seated seated = seats[player.slot];
        if (seated == null || seated.bot.team() != player.team() || seated.enemy != player.seat.get(Seat.ENEMY)) {
            dismiss(player.slot);
            Difficulty difficulty = options.difficultyOf(player.team());
            Bot bot = new Bot(world, player, numbers.of(difficulty), random.fork());
            Squads squads = teams.computeIfAbsent(player.team(), team -> new Squads(world, team));
            Tactic[] tactics = world.mode.hasWaves() ? WaveTactics.of(bot, squads) : StandardTactics.of(bot, squads);
            seated = new Seated(bot, new TacticChooser(bot, squads, tactics, numbers, difficulty));
            seats[player.slot] = seated;
            bots.add(bot);
        }
        return seated;
    }
}
