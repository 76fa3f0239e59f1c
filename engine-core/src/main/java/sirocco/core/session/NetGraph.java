package sirocco.core.session;

/** The health of the link: now, and in a sample for each tenth of the last ten seconds, oldest first. */
public final class NetGraph {
    public static final int SAMPLES = 100;

    public int pingMillis;

    /** The share of the server's packets that are lost, from 0 to 1. */
    public float loss;

    /** Totals for the session. */
    public int corrections;

    public int desyncs;
    public int reconnects;
    public int migrations;

    public final int[] pingHistory = new int[SAMPLES];
    public final float[] lossHistory = new float[SAMPLES];
    public final int[] correctionHistory = new int[SAMPLES];
}
