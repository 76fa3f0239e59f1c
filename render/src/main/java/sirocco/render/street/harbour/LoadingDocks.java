package sirocco.render.street.harbour;

import static sirocco.render.street.pen.ShapeCurves.QUARTER;
import static sirocco.render.street.pen.ShapeCurves.ramp;

import java.util.stream.Stream;
import sirocco.render.street.harbour.steel.HarbourPaints;
import sirocco.render.street.harbour.steel.Steelwork;
import sirocco.render.street.kit.Floors;
import sirocco.render.street.pen.Pen;
import sirocco.render.street.site.Neighbours;
import sirocco.render.street.site.Plot;
import sirocco.render.street.site.Skin;

/** The kit's platforms and stairs, with their edges marked as a port's rules demand. Pens are at the map's origin. */
final class LoadingDocks {
    /** Metres from one of a dock's rubber buffers to the next, and the height of the lowest dock that has any. */
    private static final float BUFFERS = 1.8f;

    private static final float LOWEST_DOCK = 0.8f;

    /** Metres across the yellow edge of a step. */
    private static final float NOSING = 0.07f;

    private LoadingDocks() {}

    static void platform(Pen map, Neighbours town, Plot plot) {
        new Floors(town, plot, HarbourDressing.SURFACING).platform(map);
        for (int side = 0; side < 4 && plot.height() >= LOWEST_DOCK; side++) {
            Pen edge = plot.outside(map, side).at(0, plot.height(), 0);
            float[] xs = Skin.lines(0, plot.length(side), BUFFERS, Stream.empty());
            for (int i = 1; i < xs.length; i++) {
                float middle = (xs[i - 1] + xs[i]) / 2;
                if (!town.isBuilt(edge.world(middle, -0.4f, 0.2f))) {
                    Steelwork.hazard(edge, xs[i - 1], -0.2f, xs[i], 0, 0.04f);
                    HarbourPaints.hollow(edge)
                            .near(own -> own.block(middle - 0.12f, -0.7f, 0, middle + 0.12f, -0.25f, 0.1f, 0.02f));
                }
            }
        }
    }

    static void stairs(Pen map, Neighbours town, Plot plot) {
        new Floors(town, plot, HarbourDressing.SURFACING).stairs(map);
        int steps = Floors.steps(plot);
        float half = Math.max(NOSING, plot.width() / 2);
        HarbourPaints.steel(plot.enter(map), HarbourPaints.YELLOW)
                .worn((x, y, z) -> 0.06f + 0.25f * ramp(half, 0, Math.abs(x)))
                .near(own -> {
                    for (int step = 1; step < steps; step++) {
                        Pen nose = own.at(
                                0, plot.height() * step / steps, plot.depth() * (0.5f - (float) step / steps) + 0.04f);
                        Steelwork.plate(nose, -half, -0.04f, half, 0.02f, 0);
                        Steelwork.plate(nose.turnX(-QUARTER), -half, 0, half, NOSING, 0.02f);
                    }
                });
    }
}
