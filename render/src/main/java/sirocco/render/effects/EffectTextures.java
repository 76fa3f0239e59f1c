package sirocco.render.effects;

import sirocco.core.config.Preset;
import sirocco.core.scene.Decal;
import sirocco.core.scene.ParticleStyle;
import sirocco.render.cache.BakeCache;
import sirocco.render.cache.CodeChecksum;
import sirocco.render.frame.LoadingJob;
import sirocco.render.gl.Gpu;
import sirocco.render.gl.TexelFormat;

/** Paints the pictures of particles, decals and smoke, through the cache, and shares them with the effects' shaders. */
public final class EffectTextures {
    private static final String STAGE = "Painting effects";

    private EffectTextures() {}

    /** Adds the steps to a job. */
    public static void load(LoadingJob job, Gpu gpu, Preset preset, BakeCache cache) {
        SpriteAtlas atlas = new SpriteAtlas(preset, cache);
        job.when(
                job.inBackground(() -> atlas.fetch(Decal.Mark.values(), DecalImages.class, DecalImages::paint)),
                STAGE,
                1,
                texels -> gpu.share("marks", atlas.upload(gpu, texels)));
        job.when(
                job.inBackground(() -> atlas.fetch(ParticleStyle.Sprite.values(), Sprites.class, Sprites::paint)),
                STAGE,
                1,
                texels -> gpu.share("sprites", atlas.upload(gpu, texels)));
        job.when(
                job.inBackground(() -> cache.fetch(
                        "billows", CodeChecksum.of(Billows.class), Billows.SIZE * Billows.CHANNELS, Billows::paint)),
                STAGE,
                1,
                texels -> gpu.share(
                        "billows",
                        gpu.volume(TexelFormat.RG8, Billows.SIZE, Billows.SIZE, Billows.SIZE)
                                .upload(texels)
                                .repeating()));
    }
}
