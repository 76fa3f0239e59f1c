package sirocco.tools.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.app.wiring.Simulations;
import sirocco.core.data.DataFiles;
import sirocco.core.image.Image;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.SealedTick;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.SpawnPoint;
import sirocco.core.level.Surface;
import sirocco.core.match.Difficulty;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.math.Fixed;
import sirocco.core.state.PlayerRow;
import sirocco.core.vocabulary.Topics;

/** What {@code botcheck} and the heat map make of a scene on a floor 50 m square, with a low wall near its west edge. */
class ObserversTest {
    private static final Level FLOOR = new Level(
            box(-25, -1, -25, 25, 20, 25).bounds(),
            List.of(box(-25, -1, -25, 25, 0, 25), box(-24, 0, 19, -16, 3, 20)),
            List.of(),
            List.of(
                    new SpawnPoint(Fixed.of(23), 0, Fixed.of(23), 0, 0),
                    new SpawnPoint(Fixed.of(-23), 0, Fixed.of(-23), 0, 1)),
            List.of());

    private final Simulations simulations = new Simulations();
    private final Simulation simulation = simulations.withBots(new MatchSetup(
            1, MatchRules.unlimited(Mode.TDM).withDifficulty(Difficulty.HARD), DataFiles.builtIn(), FLOOR));
    private final SealedTick tick = new SealedTick();

    @Test
    void aPlayerWhoPushesAgainstAWallCountsAsStuck() {
        add(0, false, Fixed.of(-20), Fixed.centimetres(2050));
        tick.inputs[0] = Input.of(0, 0, Input.FORWARD, 0, Input.NO_ACTION);
        StuckDetector progress = new StuckDetector(FLOOR.bounds());

        for (int i = 0; i < 600; i++) {
            step();
            progress.observe(simulation.state());
        }

        assertThat(progress.longestStuck).isGreaterThan(590);
        assertThat(progress.stuckTicks).isEqualTo(progress.longestStuck);
    }

    @Test
    void theHeatMapShowsWhereABotWalkedAndWhereSomeoneDied() {
        HeatMap map = HeatMap.of(simulation, simulations.navigation(FLOOR));
        add(0, true, Fixed.of(10), 0);
        PlayerRow victim = add(1, false, Fixed.of(10), Fixed.of(-5));
        Image before = map.draw();

        do {
            step();
            map.observe();
        } while (victim.alive() && simulation.state().tick() < 6000);
        Image after = map.draw();

        assertThat(after.get(280, 160)).isEqualTo(0xffff3b30);
        assertThat(after.get(280, 200)).isNotEqualTo(before.get(280, 200));
        assertThat(after.get(40, 40)).isEqualTo(before.get(40, 40));
    }

    /** The player faces north, and has the slot with their team's number. */
    private PlayerRow add(int team, boolean bot, int x, int z) {
        tick.commands.add(new Command.Join(
                team, "Player " + team, team, bot, DataFiles.builtIn().tuning().loadout()));
        tick.commands.add(new Command.Place(team, x, 0, z, 0));
        return simulation.state().player(team);
    }

    private void step() {
        tick.number++;
        simulation.advance(simulation.bus().ask(Topics.AI_INPUTS, tick));
        tick.commands.clear();
    }

    /** In metres. */
    private static Brush box(int x0, int y0, int z0, int x1, int y1, int z1) {
        Bounds bounds = new Bounds(Fixed.of(x0), Fixed.of(y0), Fixed.of(z0), Fixed.of(x1), Fixed.of(y1), Fixed.of(z1));
        return new Brush(bounds, List.of(), Surface.STONE, Brush.SOLID);
    }
}
