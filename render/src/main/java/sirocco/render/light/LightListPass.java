package sirocco.render.light;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.scene.Light;
import sirocco.core.scene.Pool;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.frame.View;
import sirocco.render.geometry.Sight;
import sirocco.render.gl.Format;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.LampMaps;
import sirocco.render.street.Lamp;

/** Chooses the frame's local lights: every flash and fire in sight, and then the nearest lamps that there is room for. */
public final class LightListPass implements Pass {
    /** {@code light/lamps.glsl} has room for as many. */
    private static final int MAX_LIGHTS = 128;

    /** Metres over which a lamp fades before a nearer one takes its place. */
    private static final float FADE = 5;

    private static final int NO_SHADOW = -1;

    private final List<Lamp> lamps;
    private final Sight sight;
    private final IndirectLight indirect;
    private final int budget;
    private final UniformBlock block;
    private final LightTiles tiles = new LightTiles();

    /** The lamps in sight, nearest first, and their distances. */
    private final int[] nearest;

    private final float[] distances;
    private float lampsOn;
    private int count;

    public LightListPass(Setup setup, LampMaps maps, Sight sight, IndirectLight indirect) {
        this.sight = sight;
        this.indirect = indirect;
        lamps = maps.lamps();
        budget = switch (setup.graphics().preset()) {
            case LOW -> 16;
            case MEDIUM -> 64;
            case HIGH, ULTRA -> MAX_LIGHTS;
        };
        nearest = new int[lamps.size()];
        distances = new float[lamps.size()];
        Gpu gpu = setup.gpu();
        block = new UniformBlock(gpu, "LightBlock", 2 * MAX_LIGHTS + LightTiles.COUNT);
        Texture shadows = gpu.textureArray(Format.R16F, LampMaps.SIZE, LampMaps.SIZE, Math.max(1, lamps.size()));
        gpu.share("lampMaps", shadows.upload(maps.distances()).nearest());
    }

    @Override
    public String name() {
        return "lights";
    }

    @Override
    public List<Target> inputs() {
        return List.of();
    }

    @Override
    public List<Target> outputs() {
        return List.of();
    }

    @Override
    public void relight(Daylight daylight) {
        lampsOn = daylight.lampsOn;
    }

    @Override
    public void run(Frame frame) {
        count = 0;
        tiles.clear();
        Pool<Light> flashes = frame.scene.lights;
        for (int i = 0; i < flashes.size() && count < budget / 2; i++) {
            Light flash = flashes.get(i);
            if (isInSight(flash.position, flash.radius)) {
                add(flash.position, flash.radius, flash.colour, 1, NO_SHADOW, frame.view);
            }
        }
        addLamps(frame.view);
        block.skipTo(2 * MAX_LIGHTS).put(tiles.sets).send();
        indirect.follow(frame);
    }

    private void addLamps(View view) {
        int seen = sortLamps(view);
        int room = Math.min(seen, budget - count);
        float cutOff = room < seen ? distances[room] : Float.MAX_VALUE;
        for (int i = 0; i < room; i++) {
            Lamp lamp = lamps.get(nearest[i]);
            float strength = (lamp.byDay() ? 1 : lampsOn) * Math.min(1, (cutOff - distances[i]) / FADE);
            add(lamp.position(), lamp.radius(), lamp.colour(), strength, nearest[i], view);
        }
    }

    private int sortLamps(View view) {
        int seen = 0;
        for (int index = 0; index < lamps.size(); index++) {
            Lamp lamp = lamps.get(index);
            if ((lamp.byDay() || lampsOn > 0) && isInSight(lamp.position(), lamp.radius())) {
                float distance = lamp.position().distance(view.eye) - lamp.radius();
                int place = seen++;
                for (; place > 0 && distances[place - 1] > distance; place--) {
                    distances[place] = distances[place - 1];
                    nearest[place] = nearest[place - 1];
                }
                distances[place] = distance;
                nearest[place] = index;
            }
        }
        return seen;
    }

    private boolean isInSight(Vector3fc position, float radius) {
        return radius > 0 && sight.admits(position.x(), position.y(), position.z(), radius, radius, radius);
    }

    private void add(Vector3fc position, float radius, Vector3fc colour, float strength, int shadowLayer, View view) {
        block.put(position, radius)
                .put(colour.x() * strength, colour.y() * strength, colour.z() * strength, shadowLayer);
        tiles.add(count++, position, radius, view);
    }
}
