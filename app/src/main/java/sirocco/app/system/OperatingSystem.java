package sirocco.app.system;

/** The families of system that differ in what the game needs. */
public enum OperatingSystem {
    WINDOWS,
    MAC_OS,
    /** Linux, and whatever else follows its conventions. */
    UNIX;

    public static OperatingSystem current() {
        return named(System.getProperty("os.name", ""));
    }

    static OperatingSystem named(String name) {
        if (name.startsWith("Windows")) {
            return WINDOWS;
        }
        return name.startsWith("Mac") ? MAC_OS : UNIX;
    }
}
