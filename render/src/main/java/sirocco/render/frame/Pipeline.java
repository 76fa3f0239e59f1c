package sirocco.render.frame;

import static org.lwjgl.opengl.GL41C.*;

import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import sirocco.core.config.Graphics;
import sirocco.core.image.Image;
import sirocco.render.daylight.Daylight;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Framebuffer;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Texture;

/**
 * Runs a list of passes in order, each with its targets bound. Beside a scope, the passes before the one that reads
 * {@link Target#SURROUND} are first run for the wider view, into small targets of their own.
 */
public final class Pipeline {
    /** How many of the scene's pixels lie along one of the surround's. */
    private static final int SURROUND_SHRINK = 3;

    private final Gpu gpu;
    private final FrameMeter meter;
    private final List<Step> steps;
    private final Set<Target> written = EnumSet.noneOf(Target.class);
    private final Targets targets;
    private final Targets surroundTargets;
    private final List<Step> surroundSteps;
    private final View surround = new View(true);
    private final FrameBlock block;
    private final boolean temporal;
    private Gpu displayScope;
    private Gpu sceneScope;
    private int width;
    private int height;
    private int sceneWidth;
    private int sceneHeight;

    private static final class Step {
        final Pass pass;
        final List<Target> twins;
        List<Framebuffer> framebuffers = List.of();

        Step(Pass pass) {
            this.pass = pass;
            this.twins = pass.outputs().stream().filter(Target::isTwin).toList();
        }
    }

    Pipeline(Setup setup, FrameBlock block, List<Pass> passes, FrameMeter meter) {
        this.gpu = setup.gpu();
        this.block = block;
        this.meter = meter;
        steps = passes.stream().map(Step::new).toList();
        passes.forEach(this::checkOrder);
        targets = new Targets(gpu, written);
        surroundTargets = new Targets(gpu, written);
        boolean scoped = passes.stream().anyMatch(pass -> pass.inputs().contains(Target.SURROUND));
        surroundSteps = passes.stream()
                .takeWhile(pass -> scoped && !pass.inputs().contains(Target.SURROUND))
                .map(Step::new)
                .toList();
        temporal = setup.graphics().has(Graphics.Effect.TEMPORAL_ANTIALIASING);
        displayScope = gpu.scope();
        sceneScope = gpu.scope();
        meter.watch(passes.stream().map(Pass::name).toList());
    }

    private void checkOrder(Pass pass) {
        for (Target input : pass.inputs()) {
            if (!input.isTwin() && input != Target.SURROUND && !written.contains(input)) {
                throw new IllegalArgumentException(
                        "The pass " + pass.name() + " reads " + input + ", which no pass before it writes");
            }
        }
        written.addAll(pass.outputs());
    }

    /**
     * Fits the targets to a display, with the scene drawn at a share of its size.
     *
     * @return whether the last frame was lost by it
     */
    public boolean fit(int newWidth, int newHeight, float scale) {
        boolean resized = newWidth != width || newHeight != height;
        if (resized) {
            resizeDisplay(newWidth, newHeight);
        }
        int scaledWidth = Math.max(1, Math.round(width * scale));
        int scaledHeight = Math.max(1, Math.round(height * scale));
        if (resized || scaledWidth != sceneWidth || scaledHeight != sceneHeight) {
            resizeScene(scaledWidth, scaledHeight);
        }
        return resized;
    }

    private void resizeDisplay(int newWidth, int newHeight) {
        width = newWidth;
        height = newHeight;
        displayScope.close();
        displayScope = gpu.scope();
        targets.make(displayScope, Target.Size.DISPLAY, width, height);
        targets.make(displayScope, Target.Size.HALF_DISPLAY, width / 2, height / 2);
        targets.make(displayScope, Target.Size.ONE_TEXEL, 1, 1);
        steps.forEach(step -> step.pass.resize(displayScope, width, height));
    }

    private void resizeScene(int newWidth, int newHeight) {
        sceneWidth = newWidth;
        sceneHeight = newHeight;
        sceneScope.close();
        sceneScope = gpu.scope();
        if (!surroundSteps.isEmpty()) {
            surroundTargets.make(
                    sceneScope, Target.Size.SCENE, sceneWidth / SURROUND_SHRINK, sceneHeight / SURROUND_SHRINK);
            surroundSteps.forEach(
                    step -> step.framebuffers = surroundTargets.framebuffers(sceneScope, step.pass.outputs()));
            gpu.share(Target.SURROUND.sampler, surroundTargets.latest(Target.COLOUR));
        }
        targets.make(sceneScope, Target.Size.SCENE, sceneWidth, sceneHeight);
        steps.forEach(step -> step.framebuffers = targets.framebuffers(sceneScope, step.pass.outputs()));
    }

    void relight(Daylight daylight) {
        for (Step step : steps) {
            resetState();
            step.pass.relight(daylight);
        }
    }

    public void draw(Frame frame, Daylight daylight) {
        frame.secondView = false;
        if (frame.scene.camera.scoped()) {
            drawSurround(frame, daylight);
            frame.secondView = true;
        }
        describe(frame, daylight);
        for (int i = 0; i < steps.size(); i++) {
            meter.beginPass();
            run(steps.get(i), frame, targets);
            meter.endPass(i);
        }
        resetState();
    }

    private void drawSurround(Frame frame, Daylight daylight) {
        View main = frame.view;
        frame.view = surround;
        Texture picture = surroundTargets.latest(Target.COLOUR);
        block.fill(frame, daylight, false, picture.width(), picture.height());
        surroundTargets.share(Target.Size.SCENE);
        for (int i = 0; i < surroundSteps.size(); i++) {
            run(surroundSteps.get(i), frame, surroundTargets);
        }
        targets.share(Target.Size.SCENE);
        frame.view = main;
    }

    /** Tells the shaders about a frame. */
    void describe(Frame frame, Daylight daylight) {
        block.fill(frame, daylight, temporal, sceneWidth, sceneHeight);
    }

    /** Runs one pass of the frame that was last described. */
    void drawPass(Frame frame, int index) {
        run(steps.get(index), frame, targets);
        resetState();
    }

    private static void run(Step step, Frame frame, Targets targets) {
        resetState();
        frame.outputs = step.framebuffers.isEmpty() ? null : step.framebuffers.get(targets.state(step.twins));
        if (frame.outputs != null) {
            frame.bindOutputs();
        }
        step.pass.run(frame);
        targets.swap(step.twins);
    }

    private static void resetState() {
        Blend.REPLACE.apply();
        Depth.IGNORE.apply();
        glDisable(GL_CULL_FACE);
    }

    /** The last frame. It waits for the GPU. */
    public Image screenshot() {
        return targets.latest(Target.SCREEN).readImage();
    }

    /** The targets that hold a value that is not a finite number. It waits for the GPU. */
    public List<Target> spoiledTargets() {
        return written.stream()
                .filter(target -> target.format.isFloat()
                        && !isFinite(targets.latest(target).readFloats()))
                .toList();
    }

    private static boolean isFinite(float[] values) {
        for (float value : values) {
            if (!Float.isFinite(value)) {
                return false;
            }
        }
        return true;
    }
}
