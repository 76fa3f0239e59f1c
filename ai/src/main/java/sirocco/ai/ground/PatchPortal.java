package sirocco.ai.ground;

/**
 * The best way from one patch into another: from the first centre to {@code exit}, a step to {@code entry}, and on to
 * the second centre. The cost is that length in metres, plus what the step's trouble is worth. It is
 * {@code barred} if a fixture stands in the entry until it is broken.
 */
record PatchPortal(int to, int exit, int entry, boolean leap, boolean barred, int cost) {}
