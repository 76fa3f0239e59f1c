package sirocco.net.legacy;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.input.Input;
import sirocco.core.state.Extent;
import sirocco.core.state.StateLayout;
import sirocco.net.wire.BitReader;
import sirocco.net.wire.BitWriter;
import sirocco.net.wire.InputCoder;

class LogicOneTest {
    private static final int LEANS = Input.LEAN_LEFT | Input.LEAN_RIGHT;

    /** This fails when a field is put into the middle of an enum. Move it to the end. */
    @Test
    void eachOfItsRowsEndsInTheFieldThatItAlwaysDid() {
        Stream<String> lastFields = LogicOne.LOGIC.layout().owned().stream().map(LogicOneTest::lastField);

        assertThat(lastFields)
                .containsExactly(
                        "team_1_score",
                        "next_second_skill",
                        "ground_y",
                        "grenade_events",
                        "events",
                        "distance",
                        "points",
                        "letters",
                        "passed",
                        "radius",
                        "ends_at",
                        "effort",
                        "stance");
    }

    @Test
    void aFullInputIsAFlagSixteenBitsOfKeysAndTheAimAndCanLeanBothWays() {
        int keys = ((Input.DIRECTIONS * 9 + Input.SECOND_SKILL) << 8) | LEANS;
        BitWriter out = new BitWriter().flag(true).bits(keys, 16).bits(1234, 16).bits(Input.MAX_PITCH - 7, 15);

        assertThat(new InputCoder(LogicOne.LOGIC).read(BitReader.of(out.toArray())))
                .isEqualTo(Input.of(1234, -7, Input.DIRECTIONS, 0, Input.SECOND_SKILL) | Input.buttonBits(LEANS));
    }

    private static String lastField(Extent extent) {
        return StateLayout.TABLES.stream()
                .filter(table -> table.name().equals(extent.table()))
                .findFirst()
                .orElseThrow()
                .fields()
                .get(extent.fields() - 1);
    }
}
