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
import sirocco.core.level.WeatherKind;
import sirocco.render.LoadedLevel.Lighting;
import sirocco.render.daylight.Air;
import sirocco.render.effects.DecalPass;
import sirocco.render.effects.ParticlePass;
import sirocco.render.effects.ShimmerPass;
import sirocco.render.frame.Pass;
import sirocco.render.frame.ScreenPass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.CullingPass;
import sirocco.render.geometry.GeometryPass;
import sirocco.render.geometry.Movers;
import sirocco.render.gl.Depth;
import sirocco.render.gl.Gpu;
import sirocco.render.glass.PanePass;
import sirocco.render.light.LampPass;
import sirocco.render.light.LightListPass;
import sirocco.render.post.BloomPass;
import sirocco.render.post.ExposurePass;
import sirocco.render.post.OpticPass;
import sirocco.render.shadow.BlobShadowPass;
import sirocco.render.shadow.ShadowPass;
import sirocco.render.street.site.GroundHeights;
import sirocco.render.weather.ShaderSwitches;
import sirocco.render.weather.StreakPass;

/** The passes of a frame, in their order. Each says what it reads and what it writes. */
final class PassList {
    private final Setup setup;

    /** The same for the passes that depend on the weather, and for those that also depend on the level's ground. */
    private final Setup inWeather;

    private final Setup onGround;
    private final Air air;
    private final boolean hasWater;
    private final Gpu gpu;
    private final Graphics graphics;
    private final List<Supplier<Pass>> recipes = new ArrayList<>();
    private final Set<Target> written = EnumSet.noneOf(Target.class);

    private PassList(Setup setup, Air air, GroundHeights ground) {
        this.setup = setup;
        this.inWeather = setup.with(ShaderSwitches.forWeather(air));
        this.onGround = inWeather.with(ShaderSwitches.forGround(air.theme(), ground));
        this.air = air;
        this.hasWater = ShaderSwitches.hasWater(ground);
        this.gpu = setup.gpu();
        this.graphics = setup.graphics();
    }

    /** Says how to make each pass. They are to be made in their order, once what they are given has loaded. */
    static List<Supplier<Pass>> plan(
            Setup setup, Supplier<PresetAssets> assets, LoadedLevel level, Supplier<Lighting> lighting, Air air) {
        PassList list = new PassList(setup, air, level.ground);
        list.drawSurfaces(() -> assets.get().movers(), level, lighting);
        list.light();
        list.drawTransparent(level);
        list.add(() -> new OpticPass(setup.gpu(), assets.get().movers()));
        list.film();
        return list.recipes;
    }

    private void drawSurfaces(Supplier<Movers> movers, LoadedLevel level, Supplier<Lighting> lighting) {
        add(() -> new CullingPass(level.culler(), movers.get()));
        add(() -> new LightListPass(
                setup,
                lighting.get().lamps(),
                level.lamps,
                level.culler(),
                lighting.get().indirect()));
        add(() -> new ShadowPass(inWeather, level.bounds, level.scenery(), movers.get()));
        add(() -> new GeometryPass(onGround, level.scenery(), movers.get(), level.culler()));
        if (graphics.preset() == Preset.LOW) {
            add(() -> screen(onGround, "materials", "geometry/shade")
                    .reading(SAMPLE, DISTANCE)
                    .writing(ALBEDO, NORMAL, FINISH));
        }
        add(() -> new DecalPass(setup, level.culler()));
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
        if (graphics.has(Effect.LIGHT_SHAFTS) && air.weather() == WeatherKind.CLEAR) {
            add(() ->
                    screen(onGround, "shafts", "light/shafts").reading(DISTANCE).writing(SHAFTS));
        }
        add(() -> screen(inWeather, "lighting", "light/lighting")
                .reading(ifWritten(ALBEDO, NORMAL, FINISH, DISTANCE, VELOCITY, OCCLUSION, REFLECTION, SHAFTS))
                .writing(COLOUR, DEPTH)
                .testing(Depth.BEHIND));
        if (!graphics.has(Effect.AMBIENT_OCCLUSION)) {
            add(() -> new BlobShadowPass(gpu));
        }
        if (hasWater) {
            add(() -> screen(onGround, "water", "water/water")
                    .reading(waterInputs())
                    .writing(COLOUR, DEPTH)
                    .testing(Depth.BEHIND));
        }
        if (graphics.preset().atLeast(Preset.MEDIUM)) {
            add(() -> new LampPass(onGround.gpu()));
        }
        add(() -> screen(inWeather, "sky", "sky/sky")
                .reading(ifWritten(SHAFTS))
                .writing(COLOUR, DEPTH)
                .testing(Depth.TEST));
    }

    private void drawTransparent(LoadedLevel level) {
        add(() -> new PanePass(inWeather, level.fixtures, level.culler()));
        add(() -> new ParticlePass(inWeather, level.culler(), air.weather()));
        add(() -> new ShimmerPass(setup, level.culler()));
    }

    /** From the medium preset up, water mirrors the last frame. */
    private Target[] waterInputs() {
        Stream<Target> lastFrame = graphics.preset().atLeast(Preset.MEDIUM) ? Stream.of(HISTORY) : Stream.empty();
        return Stream.concat(Stream.of(ifWritten(ALBEDO, NORMAL, FINISH, DISTANCE, SHAFTS)), lastFrame)
                .toArray(Target[]::new);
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
        add(() -> new ScreenPass("tone", gpu, gpu.program("post/tone.vert.glsl", "post/tone.frag.glsl"))
                .reading(ifWritten(COLOUR, RESOLVED, BLOOM, EXPOSURE))
                .writing(SCREEN));
        if (air.weather() == WeatherKind.RAIN || air.weather() == WeatherKind.DUST) {
            add(() -> new StreakPass(inWeather));
        }
    }

    private void add(Supplier<Pass> recipe) {
        recipes.add(() -> {
            Pass pass = recipe.get();
            written.addAll(pass.outputs());
            return pass;
        });
    }

    private ScreenPass screen(String name, String shader) {
        return screen(setup, name, shader);
    }

    private static ScreenPass screen(Setup setup, String name, String shader) {
        return new ScreenPass(name, setup.gpu(), shader + ".frag.glsl");
    }

    /** Those of some targets that the passes so far write. */
    private Target[] ifWritten(Target... targets) {
        return Stream.of(targets).filter(written::contains).toArray(Target[]::new);
    }
}
