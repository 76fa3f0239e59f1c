package sirocco.net.protocol;

import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.InputCoder;

/** A client's usual packet: how far it has the server's ticks, and all of its inputs that are not acknowledged. */
public final class InputPacket {
    public static final int MAX_INPUTS = 128;

    private static final int LOSS_STEPS = 255;

    private final InputCoder coder = new InputCoder();

    public int epoch;

    /** The {@link Participant#id} that the inputs are for. */
    public int id;

    /** The client has every tick up to this one, and asks for the missing ones after it. */
    public int have;

    public final TickGaps gaps = new TickGaps();

    /** The share of the server's packets that the client misses. */
    public float loss;

    public int viewLag;

    /** The inputs are for {@link #count} ticks from this one on. */
    public int first;

    public int count;
    public final long[] inputs = new long[MAX_INPUTS];

    public void write(BitWriter out) {
        out.bits(epoch, Byte.SIZE).number(id).number(have);
        gaps.write(out, have);
        out.bits(Math.round(Math.min(1, loss) * LOSS_STEPS), Byte.SIZE).number(viewLag);
        out.signed(first - (long) have).number(count);
        coder.reset();
        for (int i = 0; i < count; i++) {
            coder.write(out, inputs[i]);
        }
    }

    /** Reads what was sent, which may be any nonsense that fits the fields. */
    public void read(BitReader in) {
        epoch = in.small(Byte.SIZE);
        id = in.number(Integer.MAX_VALUE);
        have = in.number(Integer.MAX_VALUE);
        gaps.read(in, have);
        loss = (float) in.small(Byte.SIZE) / LOSS_STEPS;
        viewLag = in.number(Integer.MAX_VALUE);
        first = have + in.signedInt();
        count = in.number(MAX_INPUTS);
        coder.reset();
        for (int i = 0; i < count; i++) {
            inputs[i] = coder.read(in);
        }
    }
}
