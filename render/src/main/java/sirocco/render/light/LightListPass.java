package sirocco.render.light;

import java.util.List;
import org.joml.Vector3fc;
import sirocco.core.level.WeatherKind;
import sirocco.core.scene.Light;
import sirocco.core.scene.Pool;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.frame.Pass;
import sirocco.render.frame.Setup;
import sirocco.render.frame.Target;
import sirocco.render.frame.View;
import sirocco.render.geometry.ViewCuller;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.BreakableLamps;
import sirocco.render.probe.LampMaps;
import sirocco.render.street.Lamp;

/** Chooses the frame's local lights: the nearest flashes and fires in sight, and then the nearest lamps. */
public final class LightListPass implements Pass {
    /** {@code light/lamps.glsl} has room for as many. */
    private static final int MAX_LIGHTS = 128;

    /** On the low preset the lighting pass itself adds this many, and there are no others. */
    private static final int LOW_LIGHTS = 3;

    /** Metres over which a lamp fades before a nearer one takes its place. */
    private static final float FADE = 5;

    /** The share of their light that lamps cast on a rainy day. */
    private static final float IN_RAIN = 0.4f;

    private static final int NO_SHADOW = -1;

    private final List<Lamp> lamps;
    private final DeadLamps dead;
    private final ViewCuller sight;
    private final IndirectLight indirect;
    private final int budget;
    private final UniformBlock block;
    private final LightTiles tiles = new LightTiles();

    private final Nearest nearest = new Nearest(MAX_LIGHTS + 1);
    private float lampsOn;
    private int count;

    public LightListPass(
            Setup setup, LampMaps maps, BreakableLamps breakable, ViewCuller sight, IndirectLight indirect) {
        this.sight = sight;
        this.indirect = indirect;
        lamps = maps.lamps();
        dead = new DeadLamps(setup.gpu(), breakable, lamps);
        budget = switch (setup.graphics().preset()) {
            case LOW -> LOW_LIGHTS;
            case MEDIUM -> 64;
            case HIGH, ULTRA -> MAX_LIGHTS;
        };
        Gpu gpu = setup.gpu();
        block = new UniformBlock(gpu, "LightBlock", 2 * MAX_LIGHTS + LightTiles.COUNT);
        Texture shadows = gpu.textureArray(TexelFormat.R16F, LampMaps.SIZE, LampMaps.SIZE, Math.max(1, lamps.size()));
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
        // The low preset shows lamps glow on a rainy day, and spares itself their light.
        boolean gloomy = daylight.air.weather() == WeatherKind.RAIN && budget > LOW_LIGHTS;
        lampsOn = Math.max(daylight.lampsOn, gloomy ? IN_RAIN : 0);
    }

    @Override
    public void run(Frame frame) {
        count = 0;
        tiles.clear();
        addFlashes(frame.scene.lights, frame.view);
        addLamps(frame);
        for (int unused = count; unused < LOW_LIGHTS; unused++) {
            block.put(0, 0, 0, 1).put(0, 0, 0, NO_SHADOW);
        }
        block.skipTo(2 * MAX_LIGHTS).put(tiles.sets).send();
        dead.send(frame);
        indirect.follow(frame);
    }

    private void addFlashes(Pool<Light> flashes, View view) {
        nearest.clear();
        for (int index = 0; index < flashes.size(); index++) {
            Light flash = flashes.get(index);
            offer(index, flash.position, flash.radius, view);
        }
        for (int i = 0; i < Math.min(nearest.size(), budget); i++) {
            Light flash = flashes.get(nearest.item(i));
            add(flash.position, flash.radius, flash.colour, 1, NO_SHADOW, view);
        }
    }

    private void addLamps(Frame frame) {
        View view = frame.view;
        nearest.clear();
        for (int index = 0; index < lamps.size(); index++) {
            Lamp lamp = lamps.get(index);
            if ((lamp.byDay() || lampsOn > 0) && !dead.has(index, frame)) {
                offer(index, lamp.position(), lamp.radius(), view);
            }
        }
        int room = Math.min(nearest.size(), budget - count);
        float cutOff = room < nearest.size() ? nearest.distance(room) : Float.MAX_VALUE;
        for (int i = 0; i < room; i++) {
            Lamp lamp = lamps.get(nearest.item(i));
            float strength = (lamp.byDay() ? 1 : lampsOn) * Math.min(1, (cutOff - nearest.distance(i)) / FADE);
            add(lamp.position(), lamp.radius(), lamp.colour(), strength, nearest.item(i), view);
        }
    }

    private void offer(int index, Vector3fc position, float radius, View view) {
        if (radius > 0 && sight.admits(position, radius)) {
            nearest.offer(index, position.distance(view.eye) - radius);
        }
    }

    private void add(Vector3fc position, float radius, Vector3fc colour, float strength, int shadowLayer, View view) {
        block.put(position, radius)
                .put(colour.x() * strength, colour.y() * strength, colour.z() * strength, shadowLayer);
        tiles.add(count++, position, radius, view);
    }
}
