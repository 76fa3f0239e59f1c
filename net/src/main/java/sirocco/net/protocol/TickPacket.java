package sirocco.net.protocol;

import sirocco.core.config.Config;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;

/** The head of the server's usual packet. Coded ticks follow it to the end, each behind its length. */
public final class TickPacket {
    /** Parts of a tick in which {@link #lateness} is sent. */
    private static final int FRACTIONS = 16;

    public int epoch;

    /** The newest tick that the server has sealed. */
    public int sealed;

    /** The ticks, with their fraction, by which the server's clock has passed {@link #sealed}. */
    public double lateness;

    /** The newest tick for which the server has this client's input. */
    public int inputsUpTo;

    /** The most view lag that this client may claim. */
    public int lagLimit;

    /** The number of the first tick that follows. */
    public int first;

    public void write(BitWriter out) {
        out.bits(epoch, Byte.SIZE).number(sealed).bits(Math.min(0xff, Math.round(lateness * FRACTIONS)), Byte.SIZE);
        out.signed(inputsUpTo - (long) sealed).number(lagLimit).signed(sealed - (long) first);
    }

    public void read(BitReader in) {
        epoch = in.small(Byte.SIZE);
        sealed = in.number(Integer.MAX_VALUE);
        lateness = (double) in.small(Byte.SIZE) / FRACTIONS;
        inputsUpTo = sealed + in.signedInt();
        lagLimit = in.number(Config.MAX_VIEW_LAG);
        first = sealed - in.signedInt();
    }
}
