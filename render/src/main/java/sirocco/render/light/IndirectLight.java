package sirocco.render.light;

import java.util.Objects;
import org.joml.Vector3f;
import org.joml.Vector3fc;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Preset;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Format;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.Bounce;
import sirocco.render.probe.LampMaps;
import sirocco.render.probe.ProbeGrid;
import sirocco.render.probe.Probes;
import sirocco.render.probe.Survey;
import sirocco.render.probe.Tracer;

/** The probe volume on the GPU, as {@code light/probes.glsl} reads it. */
public final class IndirectLight {
    private static final Vector3fc UP = new Vector3f(0, 1, 0);

    /** The shares of the open sky's light overhead between which a place goes from being a room to being outside. */
    private static final float INDOORS = 0.15f;

    private static final float OUTDOORS = 0.45f;

    /** Per second: how fast a room's dust fades in and out as the eye goes through a door. */
    private static final float SHELTER_RATE = 3;

    /** Whether the lamps' own light is in the probes, where it is softer but costs a frame nothing. */
    final boolean holdsLamps;

    private final Survey survey;
    private final Tracer tracer;
    private final LampMaps lamps;
    private final Texture volume;
    private final UniformBlock block;
    private final Vector3f sand = new Vector3f();
    private final Vector3f overhead = new Vector3f();
    private @Nullable Probes probes;
    private float openSky = 1;
    private float shelter;

    public IndirectLight(Gpu gpu, Preset preset, Survey survey, Tracer tracer, LampMaps lamps) {
        this.survey = survey;
        this.tracer = tracer;
        this.lamps = lamps;
        holdsLamps = preset == Preset.LOW;
        ProbeGrid grid = survey.grid();
        volume = gpu.share(
                "probeVolume", gpu.volume(Format.RGBA32UI, grid.across(), grid.high() * Probes.OCTANTS, grid.deep()));
        block = new UniformBlock(gpu, "ProbeBlock", 3);
    }

    public void relight(Daylight daylight) {
        probes = Bounce.light(survey, tracer, lamps, daylight, holdsLamps);
        volume.upload(probes.pack());
        sand.set(Bounce.openSand(daylight));
        openSky = daylight.meanSky.z();
    }

    /** Tells the shaders how enclosed the eye is, judging by the blue of the light from above. */
    void follow(Frame frame) {
        float blue = Objects.requireNonNull(probes).ambient(frame.view.eye, UP, overhead).z / openSky;
        float wanted = Math.max(0, Math.min(1, (OUTDOORS - blue) / (OUTDOORS - INDOORS)));
        shelter = frame.cut ? wanted : shelter + (wanted - shelter) * Math.min(1, SHELTER_RATE * frame.dt);
        ProbeGrid grid = survey.grid();
        block.put(grid.x(), grid.y(), grid.z(), shelter)
                .put(grid.across(), grid.high(), grid.deep(), 0)
                .put(sand, 0)
                .send();
    }
}
