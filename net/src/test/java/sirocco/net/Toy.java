package sirocco.net;

import java.util.List;
import java.util.OptionalLong;
import sirocco.core.data.DataFiles;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.level.Bounds;
import sirocco.core.level.Level;
import sirocco.core.match.Difficulty;
import sirocco.core.match.Match;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.registry.Context;
import sirocco.core.registry.Subsystem;
import sirocco.core.session.MatchOptions;
import sirocco.core.state.MatchState;
import sirocco.core.state.Score;
import sirocco.core.state.Seat;
import sirocco.core.vocabulary.Topics;
import sirocco.net.match.MatchResources;

/** Logic that only seats players and sums their inputs, for tests of the seam alone. */
public final class Toy implements SimulationFactory {
    public static final MatchResources ARENA = new MatchResources(
            new Toy(),
            new Level(new Bounds(0, 0, 0, 1, 1, 1), List.of(), List.of(), List.of(), List.of()),
            DataFiles.builtIn());

    public static final MatchOptions OPTIONS =
            new MatchOptions(OptionalLong.of(7), MatchRules.unlimited(Mode.TDM), 2, Difficulty.NORMAL);

    @Override
    public Simulation logic(MatchSetup setup) {
        Match match = new Match(setup);
        return new Simulation(match, List.of(new Sums(match.state)));
    }

    @Override
    public Simulation withBots(MatchSetup setup) {
        Simulation simulation = logic(setup);
        simulation.bus().answer(Topics.AI_INPUTS, tick -> tick.inputs[0] = Input.of(tick.number, 0, 0, 0, 0));
        return simulation;
    }

    private record Sums(MatchState state) implements Subsystem {
        @Override
        public String id() {
            return "toy";
        }

        @Override
        public void start(Context context) {
            context.on(Topics.MATCH_COMMAND, command -> {
                if (command instanceof Command.Join || command instanceof Command.Leave) {
                    state.player(command.slot()).seat.set(Seat.PRESENT, command instanceof Command.Join);
                }
            });
        }

        @Override
        public void fixedUpdate() {
            state.players.forEach(player -> player.score.add(Score.DISTANCE, player.input()));
        }
    }
}
