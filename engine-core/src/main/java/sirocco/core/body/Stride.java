package sirocco.core.body;

/** The length of a step. Logic counts footfalls by it, and the feet are animated to land on them. */
public final class Stride {
    public static final int SHORTEST_CENTIMETRES = 55;

    /** A step is longer by the distance covered in this time at the present speed. */
    public static final int EXTRA_MILLISECONDS = 210;

    private Stride() {}
}
