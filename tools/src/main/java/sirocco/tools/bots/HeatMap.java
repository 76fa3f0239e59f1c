package sirocco.tools.bots;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import sirocco.ai.Navigation;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Patches;
import sirocco.core.image.Image;
import sirocco.core.level.Bounds;
import sirocco.core.match.Simulation;
import sirocco.core.math.Fixed;
import sirocco.core.math.Vec;
import sirocco.core.state.MatchState;
import sirocco.core.vocabulary.Topics;

/**
 * A map of a match from above, north at the top. Floor that nobody trod is grey, lighter where it is higher; trodden
 * floor runs from blue to yellow with the time spent on it; a red cross is a death. The ground floor is on the left
 * and whatever lies above it on the right. A place with no way back out is magenta.
 */
public final class HeatMap {
    private static final int CELL_PIXELS = 4;
    private static final int CROSS_ARM = 4;

    /** A floor this high is drawn on the right. */
    private static final int UPSTAIRS = Fixed.centimetres(220);

    private static final int WALL = 0x0d0f12;
    private static final int BELOW = 0x1c2026;
    private static final int DEATH = 0xff3b30;
    private static final int TRAP = 0xe040fb;
    private static final int[] HEAT = {0x27408b, 0x1f8a9e, 0x4fc16b, 0xd8e219, 0xfff7d6};

    /** The hottest colour stands for this many times the mean of the trodden cells. */
    private static final int HOTTEST = 12;

    private final MatchState state;
    private final Bounds bounds;
    private final Patches patches;
    private final Footprints footprints;
    private final List<Vec> deaths = new ArrayList<>();

    private HeatMap(Simulation simulation, Navigation navigation) {
        state = simulation.state();
        bounds = simulation.setup().level().bounds();
        patches = navigation.patches();
        footprints = new Footprints(patches.lattice);
    }

    /** An empty map that marks the simulation's deaths from now on. */
    public static HeatMap of(Simulation simulation, Navigation navigation) {
        HeatMap map = new HeatMap(simulation, navigation);
        simulation.bus().on(Topics.DAMAGE_DEALT, damage -> {
            if (damage.killed) {
                map.deaths.add(map.state.player(damage.victim).position(new Vec()));
            }
        });
        return map;
    }

    /** Notes where everyone stands. Call it after every tick. */
    public void observe() {
        footprints.observe(state);
    }

    public Image draw() {
        Image image = Image.filled(2 * panelWidth(), pixels(bounds.maxZ() - bounds.minZ()), WALL);
        Lattice lattice = patches.lattice;
        double mean = Arrays.stream(footprints.samples)
                .filter(count -> count > 0)
                .average()
                .orElse(1);
        IntStream.range(0, lattice.size())
                .boxed()
                .sorted(Comparator.comparingInt(lattice::y))
                .forEach(cell -> {
                    Vec place = lattice.place(cell, new Vec());
                    fill(image, column(place), row(place), colourOf(cell, mean));
                    if (place.y < UPSTAIRS) {
                        fill(image, column(place) + panelWidth(), row(place), BELOW);
                    }
                });
        deaths.forEach(place -> cross(image, column(place), row(place)));
        return image;
    }

    private int colourOf(int cell, double mean) {
        int samples = footprints.samples[cell];
        if (!patches.escapable(patches.of(cell))) {
            return TRAP;
        }
        if (samples == 0) {
            int grey = 64 + 14 * patches.lattice.y(cell) / Fixed.ONE;
            return Image.rgb(grey, grey, grey);
        }
        double heat = Math.min(1, Math.log(samples) / Math.log(HOTTEST * mean)) * (HEAT.length - 1);
        int stop = Math.min((int) heat, HEAT.length - 2);
        return blend(HEAT[stop], HEAT[stop + 1], heat - stop);
    }

    private static int blend(int from, int to, double fraction) {
        IntUnaryOperator channel =
                shift -> (int) (((from >> shift) & 0xff) * (1 - fraction) + ((to >> shift) & 0xff) * fraction);
        return Image.rgb(channel.applyAsInt(16), channel.applyAsInt(8), channel.applyAsInt(0));
    }

    private static void fill(Image image, int x, int y, int colour) {
        for (int pixel = 0; pixel < CELL_PIXELS * CELL_PIXELS; pixel++) {
            image.set(x - CELL_PIXELS / 2 + pixel % CELL_PIXELS, y - CELL_PIXELS / 2 + pixel / CELL_PIXELS, colour);
        }
    }

    private static void cross(Image image, int x, int y) {
        for (int along = -CROSS_ARM; along <= CROSS_ARM; along++) {
            for (int across = 0; across < 2; across++) {
                image.set(x + along + across, y + along, DEATH);
                image.set(x + along + across, y - along, DEATH);
            }
        }
    }

    private int column(Vec place) {
        return pixels(place.x - bounds.minX()) + (place.y < UPSTAIRS ? 0 : panelWidth());
    }

    private int row(Vec place) {
        return pixels(place.z - bounds.minZ());
    }

    private int panelWidth() {
        return pixels(bounds.maxX() - bounds.minX());
    }

    private static int pixels(int length) {
        return length * CELL_PIXELS / Lattice.SPACING;
    }
}
