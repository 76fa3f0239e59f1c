package sirocco.render.glass;

import static org.lwjgl.opengl.GL41C.GL_TRIANGLES;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import sirocco.core.level.Fixture;
import sirocco.core.level.FixturePhase;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Program;
import sirocco.render.gl.VectorTable;
import sirocco.render.gl.VertexArray;
import sirocco.render.paint.PaintCurves;
import sirocco.render.street.site.Plot;

/** Lays the panes in sight over the lit scene, in one draw. They hide so little that their order does not matter. */
public final class PanePass implements Pass {
    private static final int CORNERS = 6;

    /** {@code glass/pane.vert.glsl} reads as many. */
    private static final int VECTORS_A_PANE = 3;

    private final List<Pane> panes;
    private final ViewCuller sight;
    private final Program program;
    private final VectorTable table;
    private final VertexArray noVertices;

    /** @param side from its middle to its edge, along the wall */
    private record Pane(int fixture, Vector3fc middle, Vector3fc side, float halfHeight) {
        static Pane of(int fixture, Plot plot) {
            return new Pane(
                    fixture,
                    new Vector3f(plot.foot()).add(0, plot.height() / 2, 0),
                    new Vector3f(plot.width() / 2, 0, 0).rotateY(plot.turn()),
                    plot.height() / 2);
        }
    }

    public PanePass(Setup setup, List<Fixture> fixtures, ViewCuller sight) {
        this.sight = sight;
        panes = IntStream.range(0, fixtures.size())
                .filter(index -> fixtures.get(index).kind() == Fixture.Kind.PANE)
                .mapToObj(index -> Pane.of(index, Plot.of(fixtures.get(index).piece())))
                .filter(pane -> pane.halfHeight > 0 && pane.side.length() > 0)
                .toList();
        program = setup.gpu().program("glass/pane.vert.glsl", "glass/pane.frag.glsl");
        table = new VectorTable(setup.gpu(), "paneTable", VECTORS_A_PANE * (panes.size() + 1));
        noVertices = setup.gpu().vertexArray();
    }

    @Override
    public String name() {
        return "panes";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR, Target.DEPTH);
    }

    @Override
    public void run(Frame frame) {
        int count = 0;
        for (int i = 0; i < panes.size(); i++) {
            Pane pane = panes.get(i);
            if (inSight(pane)) {
                add(pane, frame.scene.fixtures.phase(pane.fixture) == FixturePhase.BROKEN);
                count++;
            }
        }
        if (frame.rehearsal) {
            add(understudy(frame), false);
            count++;
        }
        table.send();
        if (count > 0) {
            Blend.PREMULTIPLIED.apply();
            Depth.TEST.apply();
            program.use();
            noVertices.draw(GL_TRIANGLES, 0, CORNERS * count, 1);
        }
    }

    private boolean inSight(Pane pane) {
        Vector3fc at = pane.middle;
        return sight.admits(at.x(), at.y(), at.z(), Math.abs(pane.side.x()), pane.halfHeight, Math.abs(pane.side.z()));
    }

    private void add(Pane pane, boolean broken) {
        table.add(pane.middle, pane.halfHeight)
                .add(pane.side, pane.side.length())
                .add(PaintCurves.hash(pane.fixture, 0), broken ? 1 : 0, 0, 0);
    }

    private static Pane understudy(Frame frame) {
        Vector3f ahead = frame.scene.camera.rotation.transform(new Vector3f(0, 0, -1));
        Vector3f side = frame.scene.camera.rotation.transform(new Vector3f(1, 0, 0));
        return new Pane(0, ahead.add(frame.scene.camera.position), side, 1);
    }
}
