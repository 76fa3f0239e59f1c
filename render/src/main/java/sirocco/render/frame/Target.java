package sirocco.render.frame;

import sirocco.render.gl.TexelFormat;

/** The pictures that passes hand to one another. Shaders sample each by its name here. */
public enum Target {
    /** On the low preset, what the materials are shaded from, as {@code geometry/sample.glsl} packs it. */
    SAMPLE("sampleTarget", TexelFormat.RGBA32UI, Size.SCENE),
    /** The square root of the linear albedo; occlusion in alpha. */
    ALBEDO("albedoTarget", TexelFormat.RGBA8, Size.SCENE),
    /** The world normal, halved and centred; in alpha, whether it is the street, a moving thing or in hand. */
    NORMAL("normalTarget", TexelFormat.RGB10_A2, Size.SCENE),
    /** Roughness, metal, emission and translucency. */
    FINISH("finishTarget", TexelFormat.RGBA8, Size.SCENE),
    /** Metres along the view axis; zero where there is sky. */
    DISTANCE("distanceTarget", TexelFormat.R32F, Size.SCENE),
    /** The move on screen since the last frame, and the triangle's own normal. The low preset has none. */
    VELOCITY("velocityTarget", TexelFormat.RGBA16F, Size.SCENE),
    /** The depth buffer, only to test against: the weapon in hand has a range of its own in it. */
    DEPTH("depthTarget", TexelFormat.DEPTH24, Size.SCENE),
    /** The shares of ambient light and of sunlight that get past nearby things. */
    OCCLUSION("occlusionTarget", TexelFormat.RG8, Size.SCENE),
    /** What a glossy surface mirrors of the last frame, times the share in alpha that it is trusted with. */
    REFLECTION("reflectionTarget", TexelFormat.RGBA16F, Size.SCENE),
    /** The sunlit dust between the eye and each surface. */
    SHAFTS("shaftTarget", TexelFormat.R16F, Size.SCENE),
    /** Linear light, where the noon sun casts 10; in alpha, its luminance before anything was blended over it. */
    COLOUR("colourTarget", TexelFormat.RGBA16F, Size.SCENE),
    /** Beside a scope, the {@link #COLOUR} of the view that is not magnified. The pipeline draws it, and smaller. */
    SURROUND("surroundTarget", TexelFormat.RGBA16F, Size.SCENE),
    /** The average of the frames so far, and in alpha how many it holds. */
    HISTORY("historyTarget", TexelFormat.RGBA16F, Size.DISPLAY),
    /** Light at the display's size, as the post passes hand it on. */
    RESOLVED("resolvedTarget", TexelFormat.RGBA16F, Size.DISPLAY),
    /** Light scattered in the lens. */
    BLOOM("bloomTarget", TexelFormat.RGBA16F, Size.HALF_DISPLAY),
    /** The factor that brings light to the display's range. */
    EXPOSURE("exposureTarget", TexelFormat.R32F, Size.ONE_TEXEL),
    /** The finished frame, in sRGB. */
    SCREEN("screenTarget", TexelFormat.RGBA8, Size.DISPLAY);

    /** The scene may be drawn smaller than the display, to hold the frame rate. */
    enum Size {
        SCENE,
        DISPLAY,
        HALF_DISPLAY,
        ONE_TEXEL
    }

    final String sampler;
    final TexelFormat format;
    final Size size;

    Target(String sampler, TexelFormat format, Size size) {
        this.sampler = sampler;
        this.format = format;
        this.size = size;
    }

    /**
     * Whether it is two textures that are written in turn. A pass can then sample what it replaces, or what the last
     * frame left, but it cannot blend into it.
     */
    boolean isTwin() {
        return this == OCCLUSION || this == HISTORY || this == RESOLVED || this == EXPOSURE;
    }
}
