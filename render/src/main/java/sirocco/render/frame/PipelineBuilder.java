package sirocco.render.frame;

import static org.lwjgl.opengl.GL41C.*;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sirocco.render.daylight.Daylight;
import sirocco.render.display.Display;

/**
 * Builds pipelines a pass at a time, so that a slow compiler never holds up the window for more than one pass. Drivers
 * finish a program only at its first draw, so one pixel is then drawn of a few frames that nobody sees.
 */
public final class PipelineBuilder {
    private static final String STAGE = "Compiling shaders";

    /** A driver's code for a program also depends on the state that earlier frames left, so once is not enough. */
    private static final int REHEARSALS = 4;

    /** A frame with a scope runs the passes in another order, and so leaves other states. */
    private static final int SCOPED_REHEARSALS = 2;

    private final Display display;
    private final FrameBlock block;
    private final FrameMeter meter;
    private final Pass overlay;

    /** Every pipeline ends with the overlay. */
    public PipelineBuilder(Display display, FrameBlock block, FrameMeter meter, Pass overlay) {
        this.display = display;
        this.block = block;
        this.meter = meter;
        this.overlay = overlay;
    }

    /** Adds the steps to a job. */
    public Supplier<Pipeline> plan(LoadingJob job, Setup setup, List<Supplier<Pass>> recipes, Daylight daylight) {
        List<Supplier<Pass>> passes =
                recipes.stream().map(recipe -> job.make(STAGE, 1, recipe)).toList();
        Frame rehearsal = new Frame();
        rehearsal.rehearsal = true;
        rehearsal.cut = true;
        rehearsal.fresh = true;
        Supplier<Pipeline> pipeline = job.make(STAGE, 4, () -> assemble(setup, passes, daylight, rehearsal));
        for (int index = 0; index <= passes.size(); index++) {
            int pass = index;
            job.then(STAGE, 2, () -> unseen(() -> pipeline.get().drawPass(rehearsal, pass)));
        }
        for (int repeat = 1; repeat < REHEARSALS + SCOPED_REHEARSALS; repeat++) {
            boolean scoped = repeat >= REHEARSALS;
            job.then(STAGE, 1, () -> {
                rehearsal.age++;
                rehearsal.scene.camera.surroundFieldOfView = scoped ? 1 : 0;
                unseen(() -> pipeline.get().draw(rehearsal, daylight));
            });
        }
        return pipeline;
    }

    private Pipeline assemble(Setup setup, List<Supplier<Pass>> passes, Daylight daylight, Frame rehearsal) {
        List<Pass> all = Stream.concat(passes.stream().map(Supplier::get), Stream.of(overlay))
                .toList();
        Pipeline pipeline = new Pipeline(setup, block, all, meter);
        pipeline.relight(daylight);
        rehearsal.width = Math.max(1, display.width());
        rehearsal.height = Math.max(1, display.height());
        pipeline.fit(rehearsal.width, rehearsal.height, 1);
        pipeline.describe(rehearsal, daylight);
        return pipeline;
    }

    private static void unseen(Runnable drawing) {
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, 1, 1);
        drawing.run();
        glDisable(GL_SCISSOR_TEST);
        glFinish();
    }
}
