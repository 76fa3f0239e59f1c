package sirocco.render;

import static sirocco.render.frame.Target.*;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import sirocco.core.config.Graphics;
import sirocco.core.config.Graphics.Effect;
import sirocco.core.config.Preset;
import sirocco.render.LoadedLevel.Lighting;
import sirocco.render.effects.DecalPass;
import sirocco.render.effects.ParticlePass;
import sirocco.render.frame.Pass;
import sirocco.render.frame.ScreenPass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.CullingPass;
import sirocco.render.geometry.GeometryPass;
import sirocco.render.geometry.Movers;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.light.LampPass;
import sirocco.render.light.LightListPass;
import sirocco.render.post.BloomPass;
import sirocco.render.post.ExposurePass;
import sirocco.render.shadow.ShadowPass;

/** The passes of a frame, in their order. Each says what it reads and what it writes. */
final class PassList {
    private final Setup setup;
    private final Gpu gpu;
    private final Graphics graphics;
    private final List<Supplier<Pass>> recipes = new ArrayList<>();
    private final Set<Target> written = EnumSet.noneOf(Target.class);

    private PassList(Setup setup) {
        this.setup = setup;
        this.gpu = setup.gpu();
        this.graphics = setup.graphics();
    }

    /** Says how to make each pass. They are to be made in their order, once what they are given has loaded. */
    static List<Supplier<Pass>> plan(
            Setup setup, Supplier<PresetAssets> assets, LoadedLevel level, Supplier<Lighting> lighting) {
        PassList list = new PassList(setup);
        list.drawSurfaces(() -> assets.get().movers(), level, lighting);
        list.light();
        list.film();
        return list.recipes;
    }

    private void drawSurfaces(Supplier<Movers> movers, LoadedLevel level, Supplier<Lighting> lighting) {
        add(() -> new CullingPass(level.culler(), movers.get()));
        add(() -> new LightListPass(
                setup, lighting.get().lamps(), level.culler(), lighting.get().indirect()));
        add(() -> new ShadowPass(setup, level.bounds, level.scenery(), movers.get()));
        add(() -> new GeometryPass(setup, level.scenery(), movers.get(), level.culler()));
        add(() -> new DecalPass(setup));
    }

    private void light() {
        if (graphics.has(Effect.AMBIENT_OCCLUSION)) {
            add(() -> screen("occlusion", "light/occlusion")
                    .reading(DISTANCE, NORMAL, VELOCITY)
                    .writing(OCCLUSION));
            add(() -> screen("denoise", "light/denoise")
                    .reading(OCCLUSION, DISTANCE, VELOCITY)
                    .writing(OCCLUSION));
        }
        if (graphics.has(Effect.REFLECTIONS)) {
            add(() -> screen("reflections", "light/reflection")
                    .reading(DISTANCE, NORMAL, FINISH, VELOCITY, HISTORY)
                    .writing(REFLECTION));
        }
        if (graphics.has(Effect.LIGHT_SHAFTS)) {
            add(() -> screen("shafts", "light/shafts").reading(DISTANCE).writing(SHAFTS));
        }
        add(() -> screen("lighting", "light/lighting")
                .reading(ifWritten(ALBEDO, NORMAL, FINISH, DISTANCE, VELOCITY, OCCLUSION, REFLECTION, SHAFTS))
                .writing(COLOUR, DEPTH)
                .testing(Depth.BEHIND));
        if (graphics.preset().atLeast(Preset.MEDIUM)) {
            add(() -> new LampPass(gpu));
        }
        add(() -> screen("sky", "sky/sky")
                .reading(ifWritten(SHAFTS))
                .writing(COLOUR, DEPTH)
                .testing(Depth.TEST));
        add(() -> new ParticlePass(setup));
    }

    private void film() {
        if (graphics.preset().atLeast(Preset.MEDIUM)) {
            add(() -> screen("antialiasing", "post/temporal")
                    .reading(COLOUR, DISTANCE, VELOCITY, HISTORY, EXPOSURE)
                    .writing(HISTORY, RESOLVED));
        }
        if (graphics.has(Effect.DEPTH_OF_FIELD)) {
            add(() -> screen("depth of field", "post/focus")
                    .reading(RESOLVED, DISTANCE, NORMAL)
                    .writing(RESOLVED));
        }
        if (graphics.has(Effect.MOTION_BLUR)) {
            add(() -> screen("motion blur", "post/motion")
                    .reading(RESOLVED, DISTANCE, NORMAL, VELOCITY)
                    .writing(RESOLVED));
        }
        if (graphics.has(Effect.BLOOM)) {
            add(() -> new BloomPass(gpu));
        }
        add(() -> new ExposurePass(gpu));
        add(() -> screen("tone", "post/tone")
                .reading(ifWritten(COLOUR, RESOLVED, BLOOM, EXPOSURE))
                .writing(SCREEN));
    }

    private void add(Supplier<Pass> recipe) {
        recipes.add(() -> {
            Pass pass = recipe.get();
            written.addAll(pass.outputs());
            return pass;
        });
    }

    private ScreenPass screen(String name, String shader) {
        return new ScreenPass(name, gpu, shader + ".frag.glsl");
    }

    /** Those of some targets that the passes so far write. */
    private Target[] ifWritten(Target... targets) {
        return Stream.of(targets).filter(written::contains).toArray(Target[]::new);
    }
}
