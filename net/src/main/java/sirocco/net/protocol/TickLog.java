package sirocco.net.protocol;

import java.util.Arrays;

/** The coded ticks of the last several seconds, by number. */
public final class TickLog {
    public static final int CAPACITY = 1024;

    /** A larger tick travels as a {@link Message.LargeTick}. */
    public static final int MAX_PACKET_TICK_BYTES = 1000;

    private static final int USUAL_BYTES = 128;

    private final byte[][] coded = new byte[CAPACITY][USUAL_BYTES];
    private final int[] lengths = new int[CAPACITY];
    private final int[] numbers = new int[CAPACITY];

    public void put(int number, byte[] bytes, int offset, int length) {
        int place = number % CAPACITY;
        if (coded[place].length < length) {
            coded[place] = new byte[length];
        }
        System.arraycopy(bytes, offset, coded[place], 0, length);
        lengths[place] = length;
        numbers[place] = number;
    }

    public void clear() {
        Arrays.fill(numbers, 0);
    }

    public boolean has(int number) {
        return number > 0 && numbers[number % CAPACITY] == number;
    }

    /** An array that begins with the tick's bytes. */
    public byte[] bytes(int number) {
        return coded[number % CAPACITY];
    }

    public int length(int number) {
        return lengths[number % CAPACITY];
    }
}
