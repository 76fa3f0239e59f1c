package sirocco.app.system;

/**
 * Windows wakes a waiting thread only every 15.6 ms, which is nearly two ticks, unless its process asks for better. Java
 * asks for 1 ms for as long as one of its threads is in a {@code Thread.sleep} that is no multiple of 10 ms.
 */
final class FineTimer {
    private FineTimer() {}

    /** From here on the process's waits end within about a millisecond. */
    static void hold() {
        BackgroundThread.factory("fine-timer")
                .newThread(FineTimer::sleepForEver)
                .start();
    }

    private static void sleepForEver() {
        try {
            Thread.sleep(Long.MAX_VALUE);
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
    }
}
