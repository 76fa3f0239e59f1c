package sirocco.tools.bots;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import sirocco.ai.ground.Lattice;
import sirocco.core.config.Config;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.state.PlayerRow;

/** Counts the time that living players spend on each cell of a level's walkable floor. */
final class Footprints {
    /** Ticks between samples. A sprint covers less than a cell in that time. */
    private static final int PERIOD = 6;

    /** A square metre of floor is told from the one above it by this much height. */
    private static final int STOREY = Fixed.of(2);

    final Lattice lattice;
    final int[] samples;

    /** For each cell, the number of the square metre of floor that it lies in. */
    private final int[] squares;

    private final int area;
    private final Vec feet = new Vec();

    private record Square(int x, int storey, int z) {}

    Footprints(Lattice lattice) {
        this.lattice = lattice;
        samples = new int[lattice.size()];
        Map<Square, Integer> numbers = new HashMap<>();
        squares = new int[lattice.size()];
        for (int cell = 0; cell < squares.length; cell++) {
            Square square = new Square(
                    Math.floorDiv(lattice.x(cell), Fixed.ONE),
                    Math.floorDiv(lattice.y(cell), STOREY),
                    Math.floorDiv(lattice.z(cell), Fixed.ONE));
            numbers.putIfAbsent(square, numbers.size());
            squares[cell] = numbers.getOrDefault(square, 0);
        }
        area = numbers.size();
    }

    void observe(MatchState state) {
        for (int slot = 0; slot < Config.MAX_PLAYERS && state.tick() % PERIOD == 0; slot++) {
            PlayerRow player = state.player(slot);
            int cell = player.alive() ? lattice.cellAt(player.position(feet)) : Lattice.NONE;
            if (cell != Lattice.NONE) {
                samples[cell]++;
            }
        }
    }

    void add(Footprints other) {
        Arrays.setAll(samples, cell -> samples[cell] + other.samples[cell]);
    }

    /** The per cent of the walkable square metres that someone has stood in. */
    double visited() {
        long trodden = IntStream.range(0, samples.length)
                .filter(cell -> samples[cell] > 0)
                .map(cell -> squares[cell])
                .distinct()
                .count();
        return 100.0 * trodden / Math.max(1, area);
    }
}
