package sirocco.core.data;

/** What data files may not exceed. The modding page states the same figures. */
final class Limits {
    static final int FILE_BYTES = 1 << 20;

    /** All the files of a folder together, and the canonical form that replays and joiners are given. */
    static final int TOTAL_BYTES = 4 << 20;

    static final int FILES = 512;
    static final int FOLDER_DEPTH = 8;
    static final int NESTING = 16;
    static final int NUMBER_LENGTH = 64;
    static final int DECIMAL_PLACES = 6;

    /** Weapons, skills and buffs, each, with the built-in ones. */
    static final int ENTRIES = 128;

    static final int PROBLEMS = 500;

    private Limits() {}
}
