package sirocco.app.doctor;

import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Graphics;
import sirocco.core.config.Preset;
import sirocco.core.data.DataFiles;
import sirocco.core.image.Image;
import sirocco.core.level.Bounds;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Surface;
import sirocco.core.loop.Loop;
import sirocco.core.loop.ManualClock;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.math.Fixed;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.registry.Registry;
import sirocco.core.scene.MeshUpload;
import sirocco.core.vocabulary.Topics;
import sirocco.render.RenderSubsystem;
import sirocco.render.display.Display;

/** A green cube that glows over a patch of sand, drawn by the game's renderer with all of a preset's passes. */
final class TestScene {
    static final int WIDTH = 128;
    static final int HEIGHT = 72;

    private static final float EYE_HEIGHT = 1.5f;
    private static final float CUBE_DISTANCE = 3;

    /** By how many levels of 255 a colour's own channel must stand out. */
    private static final int MARGIN = 8;

    private static final Level SAND = new Level(
            square(4),
            List.of(new Brush(square(0), List.of(), Surface.SAND, Brush.SOLID)),
            List.of(),
            List.of(),
            List.of());

    private TestScene() {}

    /** Throws where a shader does not compile, OpenGL reports an error, or a pixel is not a number. */
    static Image draw(Display display, Preset preset) {
        EventBus bus = EventBus.forLogic();
        RenderSubsystem render = new RenderSubsystem(display, Graphics.of(preset), null).strict();
        try (Registry registry = Registry.start(bus, 0, List.of(render))) {
            MeshBuilder mesh = new MeshBuilder().material(Material.GLOW).colour(0.02f, 3, 0.02f);
            Solids.box(mesh, 1, 1, 1);
            int cube = bus.ask(Topics.RENDER_MESH, new MeshUpload(mesh.build())).handle;
            bus.answer(Topics.RENDER_SCENE, scene -> {
                scene.clear();
                scene.camera.position.set(0, EYE_HEIGHT, 0);
                scene.draw(cube, 1).transform.translation(0, EYE_HEIGHT, -CUBE_DISTANCE);
            });
            bus.emit(Topics.MATCH_BEGIN, new MatchSetup(0, MatchRules.unlimited(Mode.TDM), DataFiles.builtIn(), SAND));
            Loop loop = new Loop(new ManualClock(), registry);
            // The second frame also runs what the passes do with the one before.
            loop.frame(true);
            loop.frame(true);
            return render.screenshot();
        }
    }

    /** What is wrong with a frame of this scene. Drivers differ in the last digits, so it goes by hue. */
    static Optional<String> fault(Image frame) {
        return expect(frame.get(WIDTH / 8, 2), "the sky is not blue", Channel.BLUE, Channel.RED)
                .or(() -> expect(frame.get(WIDTH / 8, HEIGHT - 3), "the sand is not yellow", Channel.RED, Channel.BLUE))
                .or(() -> expect(frame.get(WIDTH / 2, HEIGHT / 2), "the cube is not green", Channel.GREEN, Channel.RED))
                .or(() ->
                        expect(frame.get(WIDTH / 2, HEIGHT / 2), "the cube is not green", Channel.GREEN, Channel.BLUE));
    }

    private static Optional<String> expect(int pixel, String fault, Channel strong, Channel weak) {
        return strong.of(pixel) > weak.of(pixel) + MARGIN
                ? Optional.empty()
                : Optional.of(
                        fault + " but #" + HexFormat.of().toHexDigits(pixel).substring(2));
    }

    /** From a metre below the ground to this height. */
    private static Bounds square(int top) {
        int half = Fixed.of(6);
        return new Bounds(-half, Fixed.of(-1), -half, half, Fixed.of(top), half);
    }

    private enum Channel {
        RED(16),
        GREEN(8),
        BLUE(0);

        private final int shift;

        Channel(int shift) {
            this.shift = shift;
        }

        int of(int pixel) {
            return (pixel >> shift) & 0xff;
        }
    }
}
