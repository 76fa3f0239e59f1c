package sirocco.net.client;

import java.util.Arrays;
import sirocco.core.session.NetGraph;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.Timing;

/** Keeps the net graph's figures and their history. */
final class NetGraphRecorder {
    private static final long SAMPLE_INTERVAL = Timing.SECOND / 10;
    private static final int NEWEST = NetGraph.SAMPLES - 1;

    private final NetGraph graph;
    private long sampledAt;
    private int sampledCorrections;

    NetGraphRecorder(NetGraph graph, long now) {
        this.graph = graph;
        this.sampledAt = now;
        graph.pingMillis = 0;
        graph.loss = 0;
        graph.corrections = 0;
        graph.desyncs = 0;
        graph.reconnects = 0;
        Arrays.fill(graph.pingHistory, 0);
        Arrays.fill(graph.lossHistory, 0);
        Arrays.fill(graph.correctionHistory, 0);
    }

    void update(long now, Link link, int corrections) {
        graph.pingMillis = link.measured() ? link.pingMillis() : graph.pingMillis;
        graph.loss = link.loss();
        graph.corrections = corrections;
        sampledAt = Math.max(sampledAt, now - NetGraph.SAMPLES * SAMPLE_INTERVAL);
        for (; now - sampledAt >= SAMPLE_INTERVAL; sampledAt += SAMPLE_INTERVAL) {
            System.arraycopy(graph.pingHistory, 1, graph.pingHistory, 0, NEWEST);
            System.arraycopy(graph.lossHistory, 1, graph.lossHistory, 0, NEWEST);
            System.arraycopy(graph.correctionHistory, 1, graph.correctionHistory, 0, NEWEST);
            graph.pingHistory[NEWEST] = graph.pingMillis;
            graph.lossHistory[NEWEST] = graph.loss;
            graph.correctionHistory[NEWEST] = corrections - sampledCorrections;
            sampledCorrections = corrections;
        }
    }
}
