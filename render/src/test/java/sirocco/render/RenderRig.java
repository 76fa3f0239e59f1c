package sirocco.render;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.registry.Registry;
import sirocco.core.scene.Camera;
import sirocco.core.scene.MeshUpload;
import sirocco.core.scene.Scene;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.render.display.Display;
import sirocco.render.frame.View;

/** A strict renderer on a small display, with a scene that a test fills. */
final class RenderRig implements AutoCloseable {
    static final int WIDTH = 160;
    static final int HEIGHT = 90;
    static final int AFTERNOON = MatchRules.DEFAULT_MINUTE;
    static final int NIGHT = 23 * 60;

    /** A sealed room at (4, 4), one with a window at (4, -10), and a wall along X that ends at the origin. */
    static final Level LEVEL = new TestLevel()
            .room(4, 4, false)
            .room(4, -10, true)
            .box(Surface.BRICK, -10, 0, -0.4f, 0, 3, 0)
            .build();

    final RenderSubsystem render;
    final EventBus bus = EventBus.forPresentation();
    final Camera camera = new Camera();

    /** Handles of a cube a metre wide that glows, a mirror of the same size, and a cube on one bone. */
    final int glowingCube;

    final int mirrorCube;
    final int skinnedCube;
    Consumer<Scene> filler = scene -> {};
    int width = WIDTH;
    int height = HEIGHT;

    /** Whether the display claims to be a window, for which the renderer loads a slice at a time. */
    boolean onScreen;

    int eventFetches;

    final ManualClock clock = new ManualClock();

    private final Display context = Display.offscreen(WIDTH, HEIGHT);
    private final Registry registry;
    private final Loop loop;
    private Snapshot snapshot = new Snapshot(TestLevel.match(LEVEL, AFTERNOON));

    RenderRig(Preset preset, @Nullable Path cache, boolean strict) {
        render = new RenderSubsystem(new Resizable(), Graphics.of(preset), cache);
        bus.answer(Topics.RENDER_SCENE, this::collect);
        registry = Registry.start(bus, 1, List.of(strict ? render.strict() : render));
        loop = new Loop(clock, registry);
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        glowingCube = cube(new MeshBuilder().material(Material.GLOW).colour(0.02f, 3, 0.02f));
        mirrorCube = cube(new MeshBuilder().material(Material.GLASS));
        skinnedCube = cube(new MeshBuilder()
                .material(Material.GLOW)
                .colour(0.02f, 3, 0.02f)
                .bone(0));
    }

    int cube(MeshBuilder mesh) {
        Solids.box(mesh, 1, 1, 1);
        return bus.ask(Topics.RENDER_MESH, new MeshUpload(mesh.build())).handle;
    }

    private void collect(Scene scene) {
        scene.clear();
        scene.camera.position.set(camera.position);
        scene.camera.rotation.set(camera.rotation);
        scene.camera.defocus = camera.defocus;
        filler.accept(scene);
    }

    RenderRig begin(int minute) {
        return begin(LEVEL, minute);
    }

    /** Starts a match with an empty scene. */
    RenderRig begin(Level level, int minute) {
        return begin(TestLevel.match(level, minute));
    }

    RenderRig begin(MatchSetup setup) {
        filler = scene -> {};
        camera.defocus = 0;
        snapshot = new Snapshot(setup);
        snapshot.dt = 1 / 60f;
        bus.emit(Topics.MATCH_BEGIN, snapshot.setup);
        return this;
    }

    /** Places the eye, with its angles in degrees. */
    RenderRig look(float x, float y, float z, float yaw, float pitch) {
        camera.position.set(x, y, z);
        camera.look((float) Math.toRadians(yaw), (float) Math.toRadians(pitch), 0);
        return this;
    }

    /** Stops the match's time. */
    void pause() {
        snapshot.dt = 0;
    }

    void frame(boolean draw) {
        bus.emit(Topics.MATCH_FRAME, snapshot);
        loop.frame(draw);
    }

    Image draw(int frames) {
        for (int frame = 0; frame < frames; frame++) {
            frame(true);
        }
        return render.screenshot();
    }

    /** The pixel that shows a point of the world. */
    int pixelAt(Image image, float x, float y, float z) {
        View view = new View();
        view.follow(camera, (float) width / height, true);
        Vector3f screen = view.world.transformProject(new Vector3f(x, y, z));
        return image.get((int) ((1 + screen.x) / 2 * width), (int) ((1 - screen.y) / 2 * height));
    }

    static int green(int pixel) {
        return (pixel >> 8) & 0xff;
    }

    /** How much more green than red a pixel has, which only the glowing cubes make large. */
    static int greenness(int pixel) {
        return green(pixel) - Math.max((pixel >> 16) & 0xff, pixel & 0xff);
    }

    static double brightness(Image image) {
        return Arrays.stream(image.pixels()).map(RenderRig::green).average().orElseThrow();
    }

    @Override
    public void close() {
        registry.close();
        context.close();
    }

    private final class Resizable implements Display {
        @Override
        public int width() {
            return width;
        }

        @Override
        public int height() {
            return height;
        }

        @Override
        public boolean onScreen() {
            return onScreen;
        }

        @Override
        public void fetchEvents() {
            eventFetches++;
        }

        @Override
        public void present() {
            context.present();
        }

        @Override
        public void close() {
            context.close();
        }
    }
}
