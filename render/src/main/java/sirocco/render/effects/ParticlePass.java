package sirocco.render.effects;

import static org.lwjgl.opengl.GL41C.GL_TRIANGLE_STRIP;

import java.util.List;
import org.joml.Vector3f;
import sirocco.core.config.Preset;
import sirocco.core.level.WeatherKind;
import sirocco.core.scene.Burst;
import sirocco.core.scene.Camera;
import sirocco.core.scene.Cloud;
import sirocco.core.scene.Effects;
import sirocco.core.scene.ParticleStyle;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Blend;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Program;
import sirocco.render.gl.VertexArray;
import sirocco.render.paint.PaintCurves;

/** Lays particles and clouds over the lit scene, from far to near. Both fade where they meet a surface. */
public final class ParticlePass implements Pass {
    /** The nearest so many clouds are drawn. */
    private static final int MOST_CLOUDS = 16;

    /** A cloud is sorted as if it were this share of its radius nearer, so that it hides what is deep inside it. */
    private static final float CLOUD_FRONT = 0.4f;

    /** Metres within which particles are always over clouds: one's own muzzle flash shows even inside smoke. */
    private static final float ARMS_LENGTH = 1.2f;

    /** In its radii, how far a cloud reaches in {@code effects/cloud.glsl}: by itself, and with its shade. */
    private static final float BILLOWS_REACH = 1.55f;

    private static final float SHADE_REACH = 4;

    private static final ParticleStyle.FloatRange ONE = new ParticleStyle.FloatRange(1, 1);

    private final Preset preset;
    private final ViewCuller sight;
    private final ParticleBatch particles;
    private final Program cloudProgram;
    private final VertexArray noVertices;
    private final FarToNear order = new FarToNear(MOST_CLOUDS);

    public ParticlePass(Setup setup, ViewCuller sight, WeatherKind weather) {
        Gpu gpu = setup.gpu();
        preset = setup.graphics().preset();
        this.sight = sight;
        particles = new ParticleBatch(setup, sight, weather);
        cloudProgram = gpu.program("effects/cloud.vert.glsl", "effects/cloud.frag.glsl");
        noVertices = gpu.vertexArray();
    }

    @Override
    public String name() {
        return "particles";
    }

    @Override
    public List<Target> inputs() {
        return List.of(Target.DISTANCE);
    }

    @Override
    public List<Target> outputs() {
        return List.of(Target.COLOUR);
    }

    @Override
    public void run(Frame frame) {
        Camera camera = frame.scene.camera;
        Effects effects = frame.rehearsal ? understudies(camera, frame.age) : frame.scene.effects;
        particles.load(effects.bursts, camera);
        order.clear();
        for (int i = 0; i < effects.clouds.size(); i++) {
            Cloud cloud = effects.clouds.get(i);
            if (sight.admits(
                    cloud.centre, cloud.radius * (preset.atLeast(Preset.HIGH) ? SHADE_REACH : BILLOWS_REACH))) {
                order.add(i, cloud.centre.distance(camera.position) - CLOUD_FRONT * cloud.radius);
            }
        }
        for (int place = 0; place < order.size(); place++) {
            particles.drawBeyond(Math.max(ARMS_LENGTH, order.distance(place)));
            draw(effects.clouds.get(order.item(place)));
        }
        particles.drawBeyond(-1);
        // Mesa refuses to draw into several targets while a two-source blend is set, even with blending off.
        Blend.PREMULTIPLIED.apply();
    }

    private void draw(Cloud cloud) {
        Vector3f centre = cloud.centre;
        Vector3f colour = cloud.colour;
        Layering.STEADY.apply(preset);
        cloudProgram
                .use()
                .set("ball", centre.x, centre.y, centre.z, cloud.radius)
                .set("matter", colour.x, colour.y, colour.z, cloud.density)
                .set("state", cloud.heat, cloud.decay, cloud.churn, PaintCurves.hash(cloud.seed, 0))
                .set("thrust", cloud.thrust);
        noVertices.draw(GL_TRIANGLE_STRIP, 0, 4, 1);
    }

    /** One particle in front of one cloud, and in every other frame the cloud alone. */
    private static Effects understudies(Camera camera, int age) {
        Vector3f grey = new Vector3f(0.5f);
        Burst burst = new Burst(new ParticleStyle(
                ParticleStyle.Sprite.PUFF,
                ParticleStyle.Facing.CAMERA,
                1,
                new ParticleStyle.Launch(ONE, 0, ONE, ONE, ONE),
                new ParticleStyle.Motion(1, 0, 0, 0),
                new ParticleStyle.Look(1, 1, 1, grey, 1, grey, 0, 0, 1)));
        camera.rotation.transform(burst.origin.set(0, 0, -4)).add(camera.position);
        burst.count = 1;
        burst.age = 0.1f;
        Cloud cloud = new Cloud();
        camera.rotation.transform(cloud.centre.set(0, 0, -9)).add(camera.position);
        cloud.radius = 1;
        Effects effects = new Effects();
        if (age % 2 == 0) {
            effects.bursts.add(burst);
        }
        effects.clouds.add(cloud);
        return effects;
    }
}
