package sirocco.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.EnumSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Matrix4f;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.Subscription;
import sirocco.core.config.Graphics;
import sirocco.core.config.Graphics.Effect;
import sirocco.core.config.Preset;
import sirocco.core.image.Image;
import sirocco.core.mesh.Material;
import sirocco.core.mesh.Mesh;
import sirocco.core.mesh.MeshBuilder;
import sirocco.core.mesh.Solids;
import sirocco.core.overlay.ModelView;
import sirocco.core.scene.Draw;
import sirocco.core.scene.Light;
import sirocco.core.vocabulary.Topics;

/** What the high preset's frames show. Every frame also fails on an OpenGL error or a NaN. */
@Tag("display")
class PictureTest {
    /** Well over what the grain or a tint can make of a pixel that is not green. */
    private static final int GREEN = 25;

    private static RenderRig rig;

    @BeforeAll
    static void open() {
        rig = new RenderRig(Preset.HIGH, null, true);
    }

    @AfterAll
    static void close() {
        rig.close();
    }

    @Test
    void wallShadesTheGroundBehindIt() {
        Image image = rig.begin(RenderRig.AFTERNOON).look(-4, 9, -1, 0, -89).draw(4);

        int sunlit = rig.pixelAt(image, -4, 0, 2);
        int shaded = rig.pixelAt(image, -4, 0, -1.8f);
        assertThat(RenderRig.green(shaded))
                .isLessThan(RenderRig.green(sunlit) - 40)
                .isGreaterThan(30);
        assertThat(blueShare(shaded)).isGreaterThan(blueShare(sunlit));
    }

    @Test
    void theOverlaysModelStandsUprightInItsBoxAndLooksTheSameAtAnyHour() {
        MeshBuilder builder = new MeshBuilder().material(Material.PLAIN).colour(0.02f, 0.6f, 0.02f);
        Solids.box(builder, 1, 1, 1);
        Mesh cube = builder.build();
        Subscription shown = rig.bus.answer(Topics.RENDER_OVERLAY, overlay -> {
            ModelView model = overlay.canvas.model(cube, 100, 10, 40, 40);
            model.fieldOfView = 1;
            model.toView.translation(0, 0.6f, -3);
        });
        try {
            Image day = rig.begin(RenderRig.AFTERNOON).look(-4, 9, -1, 0, -89).draw(1);
            assertThat(RenderRig.greenness(day.get(120, 20))).isGreaterThan(GREEN);
            assertThat(RenderRig.greenness(day.get(120, 42))).isLessThan(GREEN);
            assertThat(rig.begin(RenderRig.NIGHT).draw(1).get(120, 20)).isEqualTo(day.get(120, 20));
        } finally {
            shown.cancel();
        }
        assertThat(RenderRig.greenness(rig.draw(1).get(120, 20))).isLessThan(GREEN);
    }

    @Test
    void sunlitGroundHasNoAcne() {
        Image image = rig.begin(RenderRig.AFTERNOON).look(-8, 1.7f, 12, 30, -25).draw(1);

        IntSummaryStatistics ground = IntStream.range(0, 200)
                .map(i -> RenderRig.green(rig.pixelAt(image, -7 + i % 10 * 0.1f, 0, 10 - i * 0.02f)))
                .summaryStatistics();
        assertThat(ground.getMin()).isGreaterThan(ground.getMax() - 40);
    }

    @Test
    void sealedRoomIsBlackWhileOneWithAWindowIsLit() {
        Image sealed = rig.begin(RenderRig.AFTERNOON).look(9, 1.6f, 5, -135, 0).draw(3);
        Image windowed =
                rig.begin(RenderRig.AFTERNOON).look(9, 1.6f, -9, -135, 0).draw(3);

        assertThat(Arrays.stream(sealed.pixels()).map(RenderRig::green).max().orElseThrow())
                .isLessThan(25);
        assertThat(RenderRig.brightness(windowed)).isGreaterThan(45);
    }

    @Test
    void nightIsDarkerThanDayButCanBeSeen() {
        double day = RenderRig.brightness(
                rig.begin(RenderRig.AFTERNOON).look(-8, 1.7f, 12, 30, 0).draw(1));
        double night = RenderRig.brightness(rig.begin(RenderRig.NIGHT).draw(1));

        assertThat(night).isBetween(20.0, 0.65 * day);
    }

    @Test
    void flashLightsWhatIsNearItInOneFrame() {
        int before = rig.pixelAt(
                rig.begin(RenderRig.AFTERNOON).look(9, 1.6f, 5, -135, -20).draw(3), 7, 0, 7);
        rig.filler = scene -> {
            Light light = scene.lights.add();
            light.position.set(7, 1, 7);
            light.colour.set(1);
            light.radius = 4;
        };

        assertThat(RenderRig.green(rig.pixelAt(rig.draw(1), 7, 0, 7))).isGreaterThan(RenderRig.green(before) + 100);
    }

    @Test
    void movingThingLeavesNoTrail() {
        rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 5, 0, 0);
        Image image = rig.draw(1);
        for (int step = 0; step < 8; step++) {
            float x = -7 + 0.4f * step;
            rig.filler = scene -> scene.draw(rig.glowingCube, 1).transform.translation(x, 1.5f, 1);
            image = rig.draw(1);
        }

        assertThat(RenderRig.greenness(rig.pixelAt(image, -4.2f, 1.5f, 1.5f))).isGreaterThan(GREEN);
        assertThat(RenderRig.greenness(rig.pixelAt(image, -4.98f, 1.5f, 1.5f))).isLessThan(0);
    }

    @Test
    void boneCarriesItsMeshIntoView() {
        rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 5, 0, 0);
        List<Matrix4f> bones = List.of(new Matrix4f().translation(-105, 1.5f, 2));
        rig.filler = scene -> {
            Draw draw = scene.draw(rig.skinnedCube, 1);
            draw.transform.translation(100, 0, 0);
            draw.bones = bones;
        };

        assertThat(RenderRig.greenness(rig.pixelAt(rig.draw(1), -5, 1.5f, 2))).isGreaterThan(GREEN);
    }

    @Test
    void weaponInHandIsDrawnOverAWallThatItIsInside() {
        rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 0.35f, 0, 0);
        rig.filler = scene -> scene.draw(rig.glowingCube, 1)
                .transform
                .translation(-5, 1.5f, -0.2f)
                .scale(0.2f);
        assertThat(RenderRig.greenness(rig.pixelAt(rig.draw(1), -5, 1.5f, 0))).isLessThan(0);

        rig.filler = rig.filler.andThen(scene -> scene.draws.get(0).inHand = true);
        assertThat(RenderRig.greenness(rig.pixelAt(rig.draw(1), -5, 1.5f, 0))).isGreaterThan(GREEN);
    }

    @Test
    void ownBodyCastsAShadowButIsNotSeen() {
        Image bare = rig.begin(RenderRig.AFTERNOON).look(-5, 4, 6, 0, -89).draw(1);
        rig.begin(RenderRig.AFTERNOON).filler = scene -> {
            Draw draw = scene.draw(rig.glowingCube, 1);
            draw.transform.translation(-5, 0.5f, 6);
            draw.shadowOnly = true;
        };
        Image shaded = rig.draw(1);

        assertThat(RenderRig.greenness(rig.pixelAt(shaded, -5, 1, 6))).isLessThan(GREEN);
        assertThat(RenderRig.green(rig.pixelAt(shaded, -4.1f, 0, 5.3f)))
                .isLessThan(RenderRig.green(rig.pixelAt(bare, -4.1f, 0, 5.3f)) - 30);
    }

    @Test
    void pictureDoesNotDependOnWhatWasDrawnBefore() {
        Image first = rig.begin(RenderRig.AFTERNOON).look(-8, 1.7f, 12, 30, 0).draw(3);
        rig.begin(RenderRig.NIGHT).look(9, 1.6f, -9, -135, 0).draw(2);
        rig.begin(RenderRig.AFTERNOON).look(-7, 1.7f, 11, 30, 0).draw(2);

        assertThat(rig.begin(RenderRig.AFTERNOON)
                        .look(-8, 1.7f, 12, 30, 0)
                        .draw(3)
                        .pixels())
                .isEqualTo(first.pixels());
    }

    @Test
    void noShaderIsCompiledAfterTheStart() {
        int shaders = rig.render.running().shaders().size();
        busyPicture();
        rig.begin(RenderRig.NIGHT).draw(1);

        assertThat(rig.render.meter().lateCompiles()).isZero();
        assertThat(rig.render.running().shaders()).hasSize(shaders);
    }

    @Test
    void everyEffectShowsAndCanBeSwitchedOff() {
        Set<Effect> off = EnumSet.noneOf(Effect.class);
        Image last = busyPicture();
        try {
            for (Effect effect : EnumSet.complementOf(EnumSet.of(Effect.CAMERA_SHAKE))) {
                off.add(effect);
                rig.bus.emit(
                        Topics.SETTINGS_GRAPHICS, new Graphics(Preset.HIGH, Set.copyOf(off), false, 80, false, 66, 1));
                Image image = busyPicture();
                assertThat(Arrays.equals(image.pixels(), last.pixels()))
                        .as("the same without %s", effect)
                        .isFalse();
                last = image;
            }
        } finally {
            rig.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.HIGH));
            rig.draw(1);
        }
    }

    @Test
    void brightnessLiftsOrLowersThePicture() {
        try {
            assertThat(Stream.of(0.5f, 1f, 1.5f).map(brightness -> {
                        rig.bus.emit(
                                Topics.SETTINGS_GRAPHICS,
                                new Graphics(Preset.HIGH, Set.of(), false, 80, false, 66, brightness));
                        return IntStream.of(busyPicture().pixels())
                                .map(pixel -> pixel >> 8 & 0xff)
                                .sum();
                    }))
                    .isSorted()
                    .doesNotHaveDuplicates();
        } finally {
            rig.bus.emit(Topics.SETTINGS_GRAPHICS, Graphics.of(Preset.HIGH));
        }
    }

    /** Aiming and turning, with something in hand and a mirror that faces the wall. */
    private static Image busyPicture() {
        rig.begin(RenderRig.AFTERNOON).look(-5, 1.5f, 4, 0, -10).camera.defocus = 1;
        rig.filler = scene -> {
            scene.draw(rig.mirrorCube, 1).transform.translation(-5, 0, 1.5f).scale(3, 0.1f, 3);
            Draw held = scene.draw(rig.glowingCube, 2);
            held.transform.translation(-4.9f, 1.4f, 3.8f).scale(0.05f);
            held.inHand = true;
        };
        rig.draw(2);
        return rig.look(-5, 1.5f, 4, 8, -10).draw(1);
    }

    private static float blueShare(int pixel) {
        return (float) (pixel & 0xff) / ((pixel >> 16) & 0xff);
    }
}
