package sirocco.net.wire;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.core.config.Config;
import sirocco.core.input.Command;
import sirocco.core.input.Input;
import sirocco.core.input.Loadout;
import sirocco.core.input.PingKind;
import sirocco.core.input.SealedTick;

class TickCoderTest {
    @Test
    void everyKindOfCommandAndTheHashComeBack() {
        SealedTick tick = new SealedTick();
        tick.number = 31;
        tick.inputs[19] = Input.of(1, 2, 3, 4, 5);
        tick.commands.addAll(List.of(
                new Command.Join(
                        3,
                        "Ἀδα 😀",
                        Command.Join.ANY_TEAM,
                        true,
                        new Loadout(1, -2, 40107, 0, List.of(104, 201), List.of(401))),
                new Command.Leave(19),
                new Command.Buy(5, 15),
                new Command.Loading(6, true),
                new Command.WarmUp(600),
                new Command.CountDown(360),
                new Command.Equip(0, Loadout.DEFAULT),
                new Command.SwitchTeam(1, 1),
                new Command.ViewLag(2, Config.MAX_VIEW_LAG),
                new Command.Ping(3, PingKind.HOLD, 65_535, -900),
                new Command.Place(4, -5, Integer.MAX_VALUE, Integer.MIN_VALUE, 9)));
        BitWriter out = new BitWriter();
        new TickCoder().write(out, tick, -77);
        SealedTick read = new SealedTick();
        read.number = 31;

        assertThat(new TickCoder().read(BitReader.of(out.toArray()), read)).isEqualTo(-77);
        assertThat(read).usingRecursiveComparison().isEqualTo(tick);
        assertThat(read.commands).hasSize(kindsOf(Command.class));
    }

    @Test
    void twentyIdlePlayersTakeThreeBytes() {
        SealedTick tick = new SealedTick();
        tick.number = 2;
        BitWriter out = new BitWriter();

        new TickCoder().write(out, tick, 0);

        assertThat(out.length()).isEqualTo(3);
    }

    private static int kindsOf(Class<?> type) {
        return type.isSealed()
                ? Stream.of(type.getPermittedSubclasses())
                        .mapToInt(TickCoderTest::kindsOf)
                        .sum()
                : 1;
    }
}
