package sirocco.render.light;

import java.util.List;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.BreakableLamps;
import sirocco.render.street.Box;
import sirocco.render.street.Lamp;

/** Knows which lights are out, and tells {@code light/dead.glsl} where nothing glows any more. */
final class DeadLamps {
    /** The shader has room for as many. They are the nearest. */
    private static final int MOST = 48;

    /** Metres by which what glows may stand out of a lamp's glass. */
    private static final float MARGIN = 0.2f;

    private final List<BreakableLamps.Glass> glasses;
    private final int[] fixtures;
    private final UniformBlock block;
    private final Nearest nearest = new Nearest(MOST);

    DeadLamps(Gpu gpu, BreakableLamps breakable, List<Lamp> lamps) {
        glasses = breakable.glasses();
        fixtures = breakable.fixturesOf(lamps);
        block = new UniformBlock(gpu, "DeadLampBlock", 1 + 2 * MOST);
    }

    /** Whether a light is out, by its place among the dressing's. */
    boolean has(int lamp, Frame frame) {
        return fixtures[lamp] != Fixture.NONE && isBroken(fixtures[lamp], frame);
    }

    void send(Frame frame) {
        nearest.clear();
        for (int i = 0; i < glasses.size(); i++) {
            if (isBroken(glasses.get(i).fixture(), frame)) {
                nearest.offer(i, glasses.get(i).box().distance(frame.view.eye.x, frame.view.eye.y, frame.view.eye.z));
            }
        }
        block.put(nearest.size(), 0, 0, 0);
        for (int i = 0; i < nearest.size(); i++) {
            Box box = glasses.get(nearest.item(i)).box();
            block.put(box.minX() - MARGIN, box.minY() - MARGIN, box.minZ() - MARGIN, 0)
                    .put(box.maxX() + MARGIN, box.maxY() + MARGIN, box.maxZ() + MARGIN, 0);
        }
        block.send();
    }

    private static boolean isBroken(int fixture, Frame frame) {
        return frame.scene.fixtures.phase(fixture) == FixturePhase.BROKEN;
    }
}
