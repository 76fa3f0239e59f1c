package sirocco.tools.bots;

import java.util.SortedMap;
import java.util.TreeMap;
import sirocco.app.wiring.Simulations;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.WaveStatus;
import sirocco.core.vocabulary.Topics;

/** One match of normal bots against waves, played until they fall or an hour has passed, and what is measured in it. */
final class WaveTrial {
    static final int HOUR = 3600 * Config.TICK_RATE;

    final StuckDetector progress;

    /** The defenders that each kind of enemy put down or killed. */
    final SortedMap<String, Integer> felled = new TreeMap<>();

    int waves;
    int ticks;
    boolean fell;
    int longestWave;
    int downs;
    int revives;
    int purchases;

    private int waveBegunAt;

    private WaveTrial(MatchSetup setup) {
        progress = new StuckDetector(setup.level().bounds());
        setup.mode().survival().orElseThrow().enemies().forEach(kind -> felled.put(kind.name(), 0));
    }

    static WaveTrial play(Simulations simulations, MatchSetup setup) {
        WaveTrial trial = new WaveTrial(setup);
        try (Simulation simulation = simulations.withBots(setup)) {
            trial.listenTo(simulation.bus(), simulation.state());
            trial.run(simulation);
        }
        return trial;
    }

    private void listenTo(EventBus bus, MatchState state) {
        bus.on(Topics.WAVE_BEGUN, wave -> waveBegunAt = state.tick());
        bus.on(Topics.SHOP_SOLD, sale -> purchases++);
        bus.on(Topics.PLAYER_REVIVED, up -> revives += up.value == Config.NOBODY ? 0 : 1);
        bus.on(Topics.PLAYER_DOWNED, down -> {
            downs++;
            credit(state.player(down.value));
        });
        bus.on(Topics.PLAYER_KILLED, kill -> {
            if (!state.player(kill.victim).enemy()) {
                credit(state.player(kill.actor));
            }
        });
    }

    private void credit(PlayerRow attacker) {
        if (attacker.enemy()) {
            felled.merge(attacker.name(), 1, Integer::sum);
        }
    }

    private void run(Simulation simulation) {
        MatchState state = simulation.state();
        SealedTick tick = new SealedTick();
        for (int slot = 0; slot < simulation.setup().mode().seats(); slot++) {
            tick.commands.add(new Command.Join(slot, "Bot " + slot, Command.Join.ANY_TEAM, true, Loadout.DEFAULT));
        }
        for (tick.number = 1; tick.number <= HOUR && !fell; tick.number++) {
            simulation.advance(simulation.bus().ask(Topics.AI_INPUTS, tick));
            tick.commands.clear();
            progress.observe(state);
            longestWave = WaveStatus.inBreak(state) ? longestWave : Math.max(longestWave, state.tick() - waveBegunAt);
            fell = state.match.is(MatchField.OVER_AT);
        }
        waves = state.match.get(MatchField.ROUNDS);
        ticks = state.tick();
    }
}
