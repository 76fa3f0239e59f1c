package sirocco.tools.bots;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.ai.AiSubsystem;
import sirocco.ai.BotOptions;
import sirocco.ai.Navigation;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.event.Damage;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.query.BotPlans;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;

/** One match of bots, and all that is measured in it. A side is a team, or in free-for-all every other slot. */
final class Trial {
    private static final int SPAWN_WINDOW = 3 * Config.TICK_RATE;

    /** Ticks between two looks at what the bots have chosen. */
    private static final int CHOICE_PERIOD = 60;

    final StuckDetector progress;
    final Footprints footprints;
    final FirstContacts firstContacts = new FirstContacts();
    final ObjectiveTally objectives = new ObjectiveTally();
    final int[] kills = new int[Config.TEAMS];
    final SortedMap<String, Integer> weaponKills = new TreeMap<>();
    final SortedMap<String, Integer> casts = new TreeMap<>();
    final SortedMap<String, Integer> choices = new TreeMap<>();
    int deaths;
    int spawnDeaths;
    int grenadeKills;
    int blowKills;

    /** By how much the first side leads: in rounds or in points where objectives score, and otherwise, or if level, in kills. */
    int lead;

    final MatchSetup setup;
    private final int[] spawnedAt = new int[Config.MAX_PLAYERS];
    private final BotPlans plans = new BotPlans();

    private Trial(MatchSetup setup, Navigation navigation) {
        this.setup = setup;
        progress = new StuckDetector(setup.level().bounds());
        footprints = new Footprints(navigation.patches().lattice);
        if (setup.mode().issuesGuns()) {
            setup.mode()
                    .ladder()
                    .forEach(gun -> weaponKills.put(setup.content().weapon(gun).name(), 0));
        } else {
            setup.content().weapons().forEach(weapon -> weaponKills.put(weapon.name(), 0));
            setup.content().skills().forEach(skill -> casts.put(skill.name(), 0));
        }
    }

    static Trial play(Simulations simulations, MatchSetup setup, BotOptions options, int ticks) {
        return play(simulations, setup, options, Config.MAX_PLAYERS, ticks);
    }

    static Trial play(Simulations simulations, MatchSetup setup, BotOptions options, int bots, int ticks) {
        Navigation navigation = simulations.navigation(setup.level());
        Trial trial = new Trial(setup, navigation);
        try (Simulation simulation =
                simulations.with(setup, match -> List.of(new AiSubsystem(navigation, match, options)))) {
            trial.listenTo(simulation.bus(), simulation.state());
            trial.run(simulation, bots, ticks);
        }
        return trial;
    }

    private void listenTo(EventBus bus, MatchState state) {
        firstContacts.listenTo(bus, state);
        objectives.listenTo(bus);
        bus.on(Topics.PLAYER_SPAWN, spawn -> spawnedAt[spawn.actor] = state.tick());
        bus.on(Topics.DAMAGE_DEALT, damage -> {
            if (damage.killed) {
                countDeath(damage, state);
            }
        });
        bus.on(Topics.SKILL_PHASE, phase -> {
            if (phase.phase == 0) {
                casts.merge(setup.content().skill(phase.skill).name(), 1, Integer::sum);
            }
        });
    }

    private void run(Simulation simulation, int bots, int ticks) {
        MatchState state = simulation.state();
        SealedTick tick = new SealedTick();
        for (int slot = 0; slot < bots; slot++) {
            tick.commands.add(new Command.Join(slot, "Bot " + slot, slot % Config.TEAMS, true, Loadout.DEFAULT));
        }
        for (tick.number = 1; tick.number <= ticks; tick.number++) {
            simulation.advance(simulation.bus().ask(Topics.AI_INPUTS, tick));
            tick.commands.clear();
            progress.observe(state);
            footprints.observe(state);
            objectives.observe(state);
            if (tick.number % CHOICE_PERIOD == 0) {
                countChoices(simulation.bus());
            }
        }
        int ahead = scoreOf(0, state) - scoreOf(1, state);
        lead = state.objectiveCount() > 0 && ahead != 0 ? ahead : kills[0] - kills[1];
    }

    private int scoreOf(int team, MatchState state) {
        return state.match.get(setup.mode().hasRounds() ? MatchField.roundsOf(team) : MatchField.scoreOf(team));
    }

    private void countChoices(EventBus bus) {
        for (BotPlans.Plan plan : bus.ask(Topics.AI_PLANS, plans).plans) {
            if (!plan.choice.isEmpty()) {
                choices.merge(plan.choice, 1, Integer::sum);
            }
        }
    }

    private void countDeath(Damage damage, MatchState state) {
        deaths++;
        spawnDeaths += state.tick() - spawnedAt[damage.victim] <= SPAWN_WINDOW ? 1 : 0;
        if (damage.actor == damage.victim || damage.actor == Config.NOBODY) {
            return;
        }
        kills[damage.actor % Config.TEAMS]++;
        grenadeKills += damage.cause == Cause.GRENADE ? 1 : 0;
        blowKills += damage.cause == Cause.MELEE ? 1 : 0;
        if (damage.cause == Cause.BULLET) {
            weaponKills.merge(setup.content().weapon(damage.source).name(), 1, Integer::sum);
        }
    }
}
