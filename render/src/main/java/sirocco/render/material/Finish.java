package sirocco.render.material;

import java.nio.FloatBuffer;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;

/** What the shader must know of a material beside its textures. Its setters read as a description in {@link Finishes}. */
final class Finish {
    /** The floats of one entry of the {@code Finishes} uniform block. */
    static final int FLOATS = 24;

    /** How a texture's repeats are hidden. The shader knows the order. */
    enum Shuffle {
        NONE,
        /** Irregular patches each show another part of it. */
        PATCHES,
        /** Each level course shows another course, slid along. */
        COURSES,
        /** Each upright board shows another board, slid along. */
        BOARDS
    }

    final Material material;

    /** Metres along the side of the texture. */
    final float span;

    final Vector3f albedo = new Vector3f();

    /** Metres from the deepest point to the highest. */
    float depth = 0.001f;

    /** The courses or boards in the texture. */
    int strips = 1;

    /** The steps along its length by which a strip may be slid. */
    int slides = 1;

    private Shuffle shuffle = Shuffle.NONE;
    private Material under;
    private final Vector3f rim = new Vector3f();
    private float rimWidth;
    private float age;
    private float chipping;
    private float metalness;
    private float dust;
    private float porosity = 0.5f;
    private float mottle;
    private float translucency;
    private boolean paving;
    private boolean glows;
    private boolean lamp;

    Finish(Material material, float span) {
        this.material = material;
        this.span = span;
        under = material;
    }

    Finish albedo(double red, double green, double blue) {
        albedo.set(red, green, blue);
        return this;
    }

    /** Nearly white, so that the vertex gives the colour. */
    Finish dyed() {
        return albedo(0.9, 0.9, 0.9);
    }

    Finish relief(double millimetres) {
        depth = (float) millimetres / 1000;
        return this;
    }

    Finish patches() {
        shuffle = Shuffle.PATCHES;
        return this;
    }

    Finish courses(int count, int steps) {
        shuffle = Shuffle.COURSES;
        strips = count;
        slides = steps;
        return this;
    }

    Finish boards(int count, int steps) {
        courses(count, steps);
        shuffle = Shuffle.BOARDS;
        return this;
    }

    /**
     * Wear lays another material bare.
     *
     * @param inChips from 0, in large sheets, to 1, in small chips
     * @param always the share that is lost even where no vertex asks for wear
     */
    Finish over(Material bare, double inChips, double always) {
        under = bare;
        chipping = (float) inChips;
        age = (float) always;
        return this;
    }

    /** The undercoat that shows round a worn patch, and its width as a share of wear. */
    Finish undercoat(double red, double green, double blue, double width) {
        rim.set(red, green, blue);
        rimWidth = (float) width;
        return this;
    }

    Finish metal() {
        metalness = 1;
        return this;
    }

    /**
     * How the weather takes to it, each from 0 to 1.
     *
     * @param dusty how much dust settles on it
     * @param porous how much damp and dirt darken it
     * @param mottled how much its colour drifts over metres
     */
    Finish weathers(double dusty, double porous, double mottled) {
        dust = (float) dusty;
        porosity = (float) porous;
        mottle = (float) mottled;
        return this;
    }

    /** Where it faces up, wear is drifted sand and grime ends in puddles. */
    Finish paving() {
        paving = true;
        return this;
    }

    Finish translucent(double share) {
        translucency = (float) share;
        return this;
    }

    Finish glows() {
        glows = true;
        return this;
    }

    Finish lamp() {
        lamp = true;
        return this;
    }

    /** Writes the entry in the order of the shader's {@code Finish}. */
    void pack(FloatBuffer into) {
        into.put(albedo.x).put(albedo.y).put(albedo.z).put(metalness);
        into.put(1 / span).put(shuffle.ordinal()).put(strips).put(slides);
        into.put(under.ordinal()).put(age).put(chipping).put(depth);
        into.put(rim.x).put(rim.y).put(rim.z).put(rimWidth);
        into.put(dust).put(porosity).put(mottle).put(paving ? 1 : 0);
        into.put(translucency).put(glows ? 1 : 0).put(lamp ? 1 : 0).put(0);
    }
}
