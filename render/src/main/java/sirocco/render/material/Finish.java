package sirocco.render.material;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.joml.Vector3f;
import sirocco.core.mesh.Material;
import sirocco.render.paint.Sheet;

/** A material's recipe and what the shader must know beside its textures. Its setters read as a description. */
final class Finish {
    /** The bytes of one entry of the {@code Finishes} uniform block. */
    static final int BYTES = 32;

    /** The entries that the block has room for. */
    static final int TABLE_ROWS = 48;

    /** How a texture's repeats are hidden. The shader knows the order. */
    enum Shuffle {
        NONE,
        /** Irregular patches each show another part of it. */
        PATCHES,
        /** It is a grid of blocks. Each block of a wall shows any of them, and the courses are staggered. */
        BLOCKS,
        /** Each upright board shows another board, slid along. */
        BOARDS
    }

    /** What sets a material apart from the rest. The shader knows the order. */
    private enum Kind {
        ORDINARY,
        /** Where it faces up, wear is drifted sand and grime ends in puddles. */
        PAVING,
        /** The water pass shades it. */
        WATER,
        /** At full wear it is a cable, which is never drawn thinner than a pixel. */
        RUBBER,
        /** At full wear it is a window, and shows a room. So does a lamp. */
        GLASS,
        GLOW,
        LAMP
    }

    final Material material;
    final Consumer<Sheet> recipe;

    /** Centimetres along the side of the texture. */
    final int span;

    final Vector3f albedo = new Vector3f();
    float roughness = 0.85f;

    /** Millimetres from the deepest point to the highest. */
    float relief = 1;

    private Shuffle shuffle = Shuffle.NONE;
    private int rows = 1;
    private int columns = 1;
    private float stagger;
    private Kind kind = Kind.ORDINARY;
    private Material under;
    private final Vector3f undercoat = new Vector3f();
    private float undercoatWidth;
    private float age;
    private float chipping = 0.6f;
    private float metal;
    private float grain;
    private float dust;
    private float porosity = 0.5f;
    private float mottle;
    private float translucency;

    Finish(Material material, int span, Consumer<Sheet> recipe) {
        this.material = material;
        this.span = span;
        this.recipe = recipe;
        under = material;
    }

    /** The mean linear colour, which the recipe's colours are scaled to. */
    Finish albedo(double red, double green, double blue) {
        albedo.set(red, green, blue);
        return this;
    }

    /** Nearly white, so that the vertex gives the colour. */
    Finish dyed() {
        return albedo(0.9, 0.9, 0.9);
    }

    Finish rough(double mean) {
        roughness = (float) mean;
        return this;
    }

    /** The depth of its relief in millimetres, and from 0 to 1 how gritty it is from close by. */
    Finish relief(double millimetres, double gritty) {
        relief = (float) millimetres;
        grain = (float) gritty;
        return this;
    }

    Finish patches() {
        shuffle = Shuffle.PATCHES;
        return this;
    }

    /** Each course is slid by a share of a block from the one below. */
    Finish blocks(int courses, int toACourse, double slide) {
        shuffle = Shuffle.BLOCKS;
        rows = courses;
        columns = toACourse;
        stagger = (float) slide;
        return this;
    }

    Finish boards(int count) {
        shuffle = Shuffle.BOARDS;
        columns = count;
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

    /** The colour that shows round a worn patch, and its width in deviations of the pattern of wear. */
    Finish undercoat(double red, double green, double blue, double width) {
        undercoat.set(red, green, blue);
        undercoatWidth = (float) width;
        return this;
    }

    Finish metal() {
        metal = 1;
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

    Finish paving() {
        kind = Kind.PAVING;
        return this;
    }

    Finish water() {
        kind = Kind.WATER;
        return this;
    }

    Finish rubber() {
        kind = Kind.RUBBER;
        return this;
    }

    Finish glass() {
        kind = Kind.GLASS;
        return this;
    }

    Finish translucent(double share) {
        translucency = (float) share;
        return this;
    }

    Finish glows() {
        kind = Kind.GLOW;
        return this;
    }

    Finish lamp() {
        kind = Kind.LAMP;
        return this;
    }

    /** The materials whose textures the shader may read for this one. */
    List<Material> layers() {
        return kind == Kind.PAVING ? List.of(material, under, Material.SAND) : List.of(material, under);
    }

    /** Writes the entry as {@code finishOf} in {@code material/finish.glsl} reads it, four bytes to a word. */
    void pack(ByteBuffer into) {
        word(into, root(albedo.x), root(albedo.y), root(albedo.z), share(roughness));
        word(into, span, shuffle.ordinal(), rows, columns);
        word(into, Math.round(stagger * 256), Math.round(relief * 4), share(metal), share(grain));
        word(into, share(dust), share(porosity), share(mottle), share(translucency));
        word(into, under.ordinal(), share(age), share(chipping), kind.ordinal());
        word(into, root(undercoat.x), root(undercoat.y), root(undercoat.z), share(undercoatWidth));
        word(into, Material.SAND.ordinal(), 0, 0, 0);
        word(into, 0, 0, 0, 0);
    }

    private static void word(ByteBuffer into, int first, int second, int third, int fourth) {
        into.putInt(first | (second << 8) | (third << 16) | (fourth << 24));
    }

    private static int share(float value) {
        return Math.round(value * 255);
    }

    private static int root(float value) {
        return share((float) Math.sqrt(value));
    }
}
