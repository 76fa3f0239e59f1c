package sirocco.app.system;

/** What both programs do before anything else. */
public final class Startup {
    private Startup() {}

    public static void prepareProcess() {
        Natives.chooseMemoryAccess();
        if (OperatingSystem.current() == OperatingSystem.WINDOWS) {
            FineTimer.hold();
        }
    }
}
