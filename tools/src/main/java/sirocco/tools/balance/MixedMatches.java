package sirocco.tools.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.event.Cause;
import sirocco.core.input.Command;
import sirocco.core.input.Loadout;
import sirocco.core.input.SealedTick;
import sirocco.core.level.NamedLevel;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.vocabulary.Topics;

/** Ordinary matches of bots, with the guns and attachments that they are dealt. */
final class MixedMatches {
    private static final int TICKS = 120 * Config.TICK_RATE;

    private MixedMatches() {}

    /** The kills with each weapon, by its id, in matches with the seeds from 1 on. */
    static Map<Integer, Integer> kills(Simulations simulations, Content content, NamedLevel map, int matches) {
        return IntStream.rangeClosed(1, matches)
                .parallel()
                .mapToObj(seed -> play(
                        simulations,
                        new MatchSetup(seed, MatchRules.unlimited(Mode.TDM), content, map.name(), map.level())))
                .flatMap(List::stream)
                .collect(Collectors.toMap(id -> id, id -> 1, Integer::sum));
    }

    /** The weapon of each kill. */
    private static List<Integer> play(Simulations simulations, MatchSetup setup) {
        List<Integer> kills = new ArrayList<>();
        try (Simulation simulation = simulations.withBots(setup)) {
            simulation.bus().on(Topics.PLAYER_KILLED, kill -> {
                if (kill.cause == Cause.BULLET && kill.actor != kill.victim) {
                    kills.add(setup.content().weapon(kill.source).id());
                }
            });
            SealedTick tick = new SealedTick();
            for (int slot = 0; slot < Config.MAX_PLAYERS; slot++) {
                tick.commands.add(new Command.Join(slot, "Bot " + slot, slot % Config.TEAMS, true, Loadout.DEFAULT));
            }
            for (tick.number = 1; tick.number <= TICKS; tick.number++) {
                simulation.advance(simulation.bus().ask(Topics.AI_INPUTS, tick));
                tick.commands.clear();
            }
        }
        return kills;
    }
}
