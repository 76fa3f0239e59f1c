package sirocco.tools.balance;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import sirocco.ai.AiSubsystem;
import sirocco.ai.BotOptions;
import sirocco.ai.Navigation;
import sirocco.ai.bot.BotKit;
import sirocco.app.wiring.Simulations;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.content.Weapon;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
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
import sirocco.core.math.Angle;
import sirocco.core.math.Fixed;
import sirocco.core.random.Xoshiro;
import sirocco.core.state.MatchPhase;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;
import sirocco.core.state.Row;
import sirocco.core.vocabulary.Topics;

/** Two pens on open ground, a range apart. A hard bot can dodge from side to side in its pen, but come no nearer. */
final class DuelGround {
    /** A pen's measures, in centimetres. Its fence stops bodies alone. */
    private static final int HALF_WIDTH = 250;

    private static final int HALF_DEPTH = 75;
    private static final int FENCE = 25;
    private static final int FENCE_HEIGHT = 400;

    /** The ground goes on this far round the pens, for rockets to land on. */
    private static final int APRON = 600;

    /** A duel that lasts longer is a draw. */
    private static final int LONGEST = Config.ticks(6000);

    /** Duels come in sets, which stop once one gun's lead is this many times what chance would give. */
    private static final int SET = 15;

    private static final int CLEAR = 3;

    private static final int SIDES = 2;

    private final Simulations simulations;
    private final Content content;
    private final Level level;
    private final Navigation navigation;

    DuelGround(Simulations simulations, Content content, int metres) {
        this.simulations = simulations;
        this.content = content;
        int north = -100 * metres;
        int reach = HALF_WIDTH + APRON;
        List<Brush> brushes = new ArrayList<>();
        brushes.add(new Brush(box(-reach, -100, north - APRON, reach, 0, APRON), List.of(), Surface.DIRT, Brush.SOLID));
        brushes.addAll(fence(0));
        brushes.addAll(fence(north));
        List<SpawnPoint> spawns =
                List.of(new SpawnPoint(0, 0, 0, 0, 0), new SpawnPoint(0, 0, Fixed.centimetres(north), Angle.HALF, 1));
        level = new Level(
                box(-reach, -100, north - APRON, reach, 2 * FENCE_HEIGHT, APRON),
                brushes,
                List.of(),
                spawns,
                List.of());
        navigation = simulations.navigation(level);
    }

    /** The first gun's share of at most so many duels, in per cent. A draw counts as half, and the guns change ends. */
    double fight(Weapon first, Weapon second, int duels) {
        int fought = 0;
        int lead = 0;
        while (fought < duels && lead * lead <= CLEAR * CLEAR * fought) {
            int set = Math.min(SET, duels - fought);
            lead += fought / SET % 2 == 0 ? lead(first, second, fought, set) : -lead(second, first, fought, set);
            fought += set;
        }
        return 50 + 50.0 * lead / fought;
    }

    /** How many more of the duels the southern gun wins than the northern. */
    private int lead(Weapon south, Weapon north, int fought, int duels) {
        MatchSetup setup = new MatchSetup(
                Integer.toUnsignedLong(Xoshiro.mix(Xoshiro.mix(south.id()) + north.id()) + fought),
                MatchRules.unlimited(Mode.TDM),
                content,
                level);
        BotOptions options = new BotOptions(Difficulty.HARD, Difficulty.HARD, BotKit.DUEL);
        List<Weapon> guns = List.of(south, north);
        try (Simulation simulation =
                simulations.with(setup, match -> List.of(new AiSubsystem(navigation, match, options)))) {
            SealedTick tick = new SealedTick();
            for (int side = 0; side < SIDES; side++) {
                int id = guns.get(side).id();
                tick.commands.add(new Command.Join(side, "Bot " + side, side, true, new Loadout(id, id, 0, 0)));
            }
            // A mode from the data files may open with a warm-up or a countdown.
            do {
                step(simulation, tick);
            } while (MatchPhase.of(simulation.state()) != MatchPhase.LIVE);
            int lead = 0;
            for (int duel = 0; duel < duels; duel++) {
                lead += duel(simulation, tick, guns);
            }
            return lead;
        }
    }

    /** Gives 1 if the south wins, -1 if the north does, and otherwise 0. */
    private int duel(Simulation simulation, SealedTick tick, List<Weapon> guns) {
        MatchState state = simulation.state();
        state.bullets.forEach(Row::clear);
        state.drops.forEach(Row::clear);
        state.droppedGuns.forEach(Row::clear);
        for (int side = 0; side < SIDES; side++) {
            SpawnPoint spot = level.spawns().get(side);
            tick.commands.add(new Command.Place(side, spot.x(), spot.y(), spot.z(), spot.yaw()));
            // A sidearm is drawn in the time that a bot needs to notice its enemy.
            int draw = guns.get(side).slot() == Weapon.Slot.SECONDARY ? Input.SECONDARY : Input.NO_ACTION;
            tick.inputs[side] = Input.of(spot.yaw(), 0, Input.STILL, 0, draw);
        }
        step(simulation, tick);
        PlayerRow south = state.player(0);
        PlayerRow north = state.player(1);
        for (int ticks = 0; ticks < LONGEST && south.alive() && north.alive(); ticks++) {
            step(simulation, simulation.bus().ask(Topics.AI_INPUTS, tick));
        }
        return Boolean.compare(south.alive(), north.alive());
    }

    private static void step(Simulation simulation, SealedTick tick) {
        tick.number = simulation.state().tick() + 1;
        simulation.advance(tick);
        tick.commands.clear();
    }

    private static List<Brush> fence(int z) {
        int east = HALF_WIDTH + FENCE;
        int north = z - HALF_DEPTH;
        int south = z + HALF_DEPTH;
        return Stream.of(
                        box(-east, 0, north - FENCE, east, FENCE_HEIGHT, north),
                        box(-east, 0, south, east, FENCE_HEIGHT, south + FENCE),
                        box(-east, 0, north, -HALF_WIDTH, FENCE_HEIGHT, south),
                        box(HALF_WIDTH, 0, north, east, FENCE_HEIGHT, south))
                .map(side -> new Brush(side, List.of(), Surface.METAL, Brush.BODIES))
                .toList();
    }

    private static Bounds box(int x0, int y0, int z0, int x1, int y1, int z1) {
        return new Bounds(
                Fixed.centimetres(x0),
                Fixed.centimetres(y0),
                Fixed.centimetres(z0),
                Fixed.centimetres(x1),
                Fixed.centimetres(y1),
                Fixed.centimetres(z1));
    }
}
