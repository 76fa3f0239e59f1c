package sirocco.render.light;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.joml.Vector3f;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.Bounce;
import sirocco.render.probe.LampShares;
import sirocco.render.probe.ProbeDimmer;
import sirocco.render.probe.ProbeGrid;
import sirocco.render.probe.ProbeVolume;

/** The probe volume on the GPU, as {@code light/probes.glsl} reads it. */
public final class IndirectLight {
    /** The shares of the open sky's light overhead between which a place goes from being a room to being outside. */
    private static final float INDOORS = 0.15f;

    private static final float OUTDOORS = 0.45f;

    /** Per second: how fast a room's dust fades in and out as the eye goes through a door. */
    private static final float SHELTER_RATE = 3;

    private final ProbeVolume probes;
    private final ProbeDimmer dimmer;
    private final IntConsumer uploadSlice;
    private final UniformBlock block;
    private final Vector3f sand;
    private final float openSky;
    private float shelter;

    public IndirectLight(Gpu gpu, ProbeVolume probes, LampShares lampShares, Daylight daylight) {
        this.probes = probes;
        dimmer = new ProbeDimmer(probes, lampShares);
        ProbeGrid grid = probes.grid();
        Texture volume = gpu.share(
                "probeVolume",
                gpu.volume(TexelFormat.RGBA32UI, grid.across(), grid.high() * ProbeVolume.OCTANTS, grid.deep()));
        int[] texels = new int[probes.sliceSize()];
        uploadSlice = slice -> {
            dimmer.volume().fill(slice, texels);
            volume.uploadLayer(slice, texels);
        };
        IntStream.range(0, grid.deep()).forEach(uploadSlice);
        block = new UniformBlock(gpu, "ProbeBlock", 3);
        sand = Bounce.openSand(daylight);
        openSky = daylight.meanSky.z();
    }

    /** The height of the level's lowest floor, to the nearest metre. */
    public float ground() {
        return probes.grid().bottom();
    }

    /** Dims what broken lamps lit, and tells the shaders how enclosed the eye is, judging by how much of the sky's blue reaches it. */
    void follow(Frame frame) {
        dimmer.follow(frame.scene.fixtures, uploadSlice);
        float blue = probes.blueFromAbove(frame.view.eye) / openSky;
        float wanted = Math.max(0, Math.min(1, (OUTDOORS - blue) / (OUTDOORS - INDOORS)));
        shelter = frame.cut ? wanted : shelter + (wanted - shelter) * Math.min(1, SHELTER_RATE * frame.eyeDt);
        ProbeGrid grid = probes.grid();
        block.put(grid.x(), grid.y(), grid.z(), shelter)
                .put(grid.across(), grid.high(), grid.deep(), 1 / grid.spacing())
                .put(sand, 0)
                .send();
    }
}
