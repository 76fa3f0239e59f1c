package sirocco.render;

import java.util.List;
import java.util.function.Supplier;
import sirocco.core.config.Preset;
import sirocco.core.mesh.Mesh;
import sirocco.render.cache.BakeCache;
import sirocco.render.effects.EffectTextures;
import sirocco.render.frame.LoadingJob;
import sirocco.render.geometry.Movers;
import sirocco.render.gl.Gpu;
import sirocco.render.sky.SkyMaps;

/** What a preset draws every level with. Its sprites are shared with the shaders by name. */
record PresetAssets(SkyMaps sky, Movers movers) {
    /** Adds the steps that make them to a job. */
    static Supplier<PresetAssets> load(LoadingJob job, Gpu gpu, Preset preset, BakeCache cache, List<Mesh> meshes) {
        EffectTextures.load(job, gpu, preset, cache);
        return job.make(
                "Painting the sky", 1, () -> new PresetAssets(new SkyMaps(gpu, preset), new Movers(gpu, meshes)));
    }
}
