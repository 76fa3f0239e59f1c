package sirocco.render.frame;

import sirocco.render.gl.Format;

/** The pictures that passes hand to one another. Shaders sample each by its name here. */
public enum Target {
    /** The square root of the linear albedo; occlusion in alpha. */
    ALBEDO("albedoTarget", Format.RGBA8, Size.SCENE),
    /** The world normal, halved and centred; in alpha, whether it is the street, a moving thing or in hand. */
    NORMAL("normalTarget", Format.RGB10_A2, Size.SCENE),
    /** Roughness, metal, emission and translucency. */
    FINISH("finishTarget", Format.RGBA8, Size.SCENE),
    /** Metres along the view axis; zero where there is sky. */
    DISTANCE("distanceTarget", Format.R32F, Size.SCENE),
    /** The move on screen since the last frame, and the triangle's own normal. The low preset has none. */
    VELOCITY("velocityTarget", Format.RGBA16F, Size.SCENE),
    /** The depth buffer, only to test against: the weapon in hand has a range of its own in it. */
    DEPTH("depthTarget", Format.DEPTH24, Size.SCENE),
    /** The share of ambient light that gets past nearby things. */
    OCCLUSION("occlusionTarget", Format.RG16F, Size.SCENE),
    /** Linear light, where the noon sun casts 10. */
    COLOUR("colourTarget", Format.RGBA16F, Size.SCENE),
    /** Light at the display's size, as the post passes hand it on. */
    RESOLVED("resolvedTarget", Format.RGBA16F, Size.DISPLAY),
    /** Light scattered in the lens. */
    BLOOM("bloomTarget", Format.RGBA16F, Size.HALF_DISPLAY),
    /** The factor that brings light to the display's range. */
    EXPOSURE("exposureTarget", Format.R32F, Size.ONE_TEXEL),
    /** The finished frame, in sRGB. */
    SCREEN("screenTarget", Format.RGBA8, Size.DISPLAY);

    /** The scene may be drawn smaller than the display, to hold the frame rate. */
    enum Size {
        SCENE,
        DISPLAY,
        HALF_DISPLAY,
        ONE_TEXEL
    }

    final String sampler;
    final Format format;
    final Size size;

    Target(String sampler, Format format, Size size) {
        this.sampler = sampler;
        this.format = format;
        this.size = size;
    }
}
