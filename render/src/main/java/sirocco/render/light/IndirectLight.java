package sirocco.render.light;

import java.util.Objects;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import sirocco.render.daylight.Daylight;
import sirocco.render.frame.Frame;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;
import sirocco.render.gl.Texture;
import sirocco.render.gl.UniformBlock;
import sirocco.render.probe.Bounce;
import sirocco.render.probe.ProbeGrid;
import sirocco.render.probe.ProbeVolume;

/** The probe volume on the GPU, as {@code light/probes.glsl} reads it. */
public final class IndirectLight {
    /** The shares of the open sky's light overhead between which a place goes from being a room to being outside. */
    private static final float INDOORS = 0.15f;

    private static final float OUTDOORS = 0.45f;

    /** Per second: how fast a room's dust fades in and out as the eye goes through a door. */
    private static final float SHELTER_RATE = 3;

    private final Texture texture;
    private final UniformBlock block;
    private final Vector3f sand = new Vector3f();
    private @Nullable ProbeVolume volume;
    private float openSky = 1;
    private float shelter;

    public IndirectLight(Gpu gpu, ProbeGrid grid) {
        texture = gpu.share(
                "probeVolume",
                gpu.volume(TexelFormat.RGBA32UI, grid.across(), grid.high() * ProbeVolume.OCTANTS, grid.deep()));
        block = new UniformBlock(gpu, "ProbeBlock", 3);
    }

    public void relight(ProbeVolume lit, Daylight daylight) {
        volume = lit;
        texture.upload(lit.texels());
        sand.set(Bounce.openSand(daylight));
        openSky = daylight.meanSky.z();
    }

    /** Tells the shaders how enclosed the eye is, judging by how much of the sky's blue reaches it. */
    void follow(Frame frame) {
        ProbeVolume probes = Objects.requireNonNull(volume);
        float blue = probes.blueFromAbove(frame.view.eye) / openSky;
        float wanted = Math.max(0, Math.min(1, (OUTDOORS - blue) / (OUTDOORS - INDOORS)));
        shelter = frame.cut ? wanted : shelter + (wanted - shelter) * Math.min(1, SHELTER_RATE * frame.dt);
        ProbeGrid grid = probes.grid();
        block.put(grid.x(), grid.y(), grid.z(), shelter)
                .put(grid.across(), grid.high(), grid.deep(), 0)
                .put(sand, 0)
                .send();
    }
}
