package sirocco.core.json;

/** What data files may not exceed. The modding page states the same figures. */
public final class Limits {
    public static final int FILE_BYTES = 1 << 20;

    /** All the files of a folder together, and the canonical form that replays and joiners are given. */
    public static final int TOTAL_BYTES = 4 << 20;

    public static final int FILES = 512;
    public static final int FOLDER_DEPTH = 8;
    public static final int NESTING = 16;
    public static final int NUMBER_LENGTH = 64;
    public static final int DECIMAL_PLACES = 6;

    /** The entries of each kind that a mod may add to the built-in ones. */
    public static final int ENTRIES = 128;

    public static final int PROBLEMS = 500;

    private Limits() {}
}
