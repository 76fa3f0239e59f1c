package sirocco.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.LongStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Input;
import sirocco.core.random.Xoshiro;

class InputCoderTest {
    @Property(tries = 200, seed = "1")
    void anyInputsComeBackAndNoneTakesMoreThanSixBytes(@ForAll int seed, @ForAll @IntRange(max = 15) int wildness) {
        Xoshiro random = new Xoshiro(seed);
        InputCoder writer = new InputCoder();
        BitWriter out = new BitWriter();
        long[] inputs = new long[300];
        long last = 0;
        for (int i = 0; i < inputs.length; i++) {
            last = next(last, random, 1 << wildness);
            inputs[i] = last;
            int before = out.bitLength();
            writer.write(out, last);
            assertThat(out.bitLength() - before).isLessThanOrEqualTo(48);
        }

        InputCoder reader = new InputCoder();
        BitReader in = BitReader.of(out.toArray());
        assertThat(LongStream.generate(() -> reader.read(in))
                        .limit(inputs.length)
                        .toArray())
                .isEqualTo(inputs);
    }

    @Test
    void everyMoveActionAndSetOfButtonsComesBackInSixBytes() {
        for (int keys = 0; keys < (Input.DIRECTIONS + 1) * Input.ACTION_CODES * 256; keys++) {
            int codes = keys / 256;
            long flick = Input.of(30_000, -9000, codes / Input.ACTION_CODES, keys, codes % Input.ACTION_CODES);
            BitWriter out = new BitWriter();
            new InputCoder().write(out, flick);

            assertThat(out.bitLength()).isEqualTo(48);
            assertThat(new InputCoder().read(BitReader.of(out.toArray()))).isEqualTo(flick);
        }
    }

    @Test
    void anIdlePlayerCostsOneBit() {
        InputCoder coder = new InputCoder();
        long input = Input.of(5, -5, Input.FORWARD, Input.FIRE, Input.RELOAD);
        coder.write(new BitWriter(), input);
        BitWriter out = new BitWriter();

        coder.write(out, input);

        assertThat(out.bitLength()).isEqualTo(1);
    }

    @Test
    void aPitchPastStraightUpIsReadAsInvalidRatherThanClamped() {
        BitWriter out = new BitWriter().flag(true).bits(0, 32).bits(0x7fff, 15);

        assertThat(Input.valid(new InputCoder().read(BitReader.of(out.toArray()))))
                .isFalse();
    }

    private static long next(long last, Xoshiro random, int reach) {
        boolean rekeyed = random.nextInt(0, 3) == 0;
        return Input.of(
                Input.yaw(last) + random.nextInt(-reach, reach),
                Input.pitch(last) + random.nextInt(-reach, reach),
                rekeyed ? random.nextInt(0, Input.DIRECTIONS) : Input.move(last),
                rekeyed ? random.nextInt(0, 255) : Input.buttons(last),
                rekeyed ? random.nextInt(0, Input.ACTION_CODES - 1) : Input.action(last));
    }
}
