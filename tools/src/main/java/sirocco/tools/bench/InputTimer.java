package sirocco.tools.bench;

import java.net.InetSocketAddress;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import sirocco.net.protocol.InputPacket;
import sirocco.net.protocol.Link;
import sirocco.net.protocol.TickPacket;
import sirocco.net.protocol.Timing;
import sirocco.net.transport.SimulatedLan;
import sirocco.net.wire.BitReader;

/** Reads the packets on a link with no delay, to time each input from its arrival to its tick's broadcast. */
final class InputTimer {
    private static final int HEAD_BYTES = Link.OVERHEAD_BYTES - Long.BYTES;

    private final BitReader in = new BitReader();
    private final InputPacket inputs = new InputPacket();
    private final TickPacket ticks = new TickPacket();
    private final Map<InetSocketAddress, NavigableMap<Integer, Long>> waiting = new HashMap<>();
    private final List<Double> delays = new ArrayList<>();
    private double onTimeMax;
    private int largest;
    private boolean timing;

    void startTiming() {
        timing = true;
    }

    int largest() {
        return largest;
    }

    /** What was timed so far. Timing stops. */
    NetworkBench.Delay delay() {
        timing = false;
        Collections.sort(delays);
        return new NetworkBench.Delay(onTimeMax, delays.get(delays.size() / 2), delays.get(delays.size() - 1));
    }

    void hear(SimulatedLan.Datagram datagram, long now) {
        byte[] data = datagram.data();
        largest = Math.max(largest, data.length);
        in.open(data, HEAD_BYTES, data.length - Link.OVERHEAD_BYTES);
        if (timing && data[0] == Link.Kind.INPUTS.ordinal()) {
            inputs.read(in);
            for (int i = 0; i < inputs.count; i++) {
                inputsOf(datagram.from()).putIfAbsent(inputs.first + i, now);
            }
        } else if (timing && data[0] == Link.Kind.TICKS.ordinal()) {
            ticks.read(in);
            Map<Integer, Long> sent = inputsOf(datagram.to()).headMap(ticks.sealed, true);
            sent.forEach((tick, arrival) -> time(Timing.ticks(now - arrival), ticks.sealed - tick));
            sent.clear();
        }
    }

    private void time(double delay, int ticksSinceSealed) {
        delays.add(delay);
        onTimeMax = Math.max(onTimeMax, Math.min(delay, Timing.JITTER_BUFFER + (double) ticksSinceSealed));
    }

    private NavigableMap<Integer, Long> inputsOf(InetSocketAddress client) {
        return waiting.computeIfAbsent(client, address -> new TreeMap<>());
    }
}
