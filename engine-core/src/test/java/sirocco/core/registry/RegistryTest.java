package sirocco.core.registry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import sirocco.core.bus.EventBus;

class RegistryTest {
    private final List<String> log = new ArrayList<>();
    private final List<Long> firstDraws = new ArrayList<>();

    @Test
    void startsByNeedThenIdAndStopsInReverse() {
        start(part("a", "z"), part("z"), part("m")).close();
        assertThat(log).containsExactly("+m", "+z", "+a", "-a", "-z", "-m");
    }

    @Test
    void aCycleIsNamedByItsChain() {
        assertThatThrownBy(() -> start(part("a", "b"), part("b", "c"), part("c", "a")))
                .hasMessageContaining("a -> b -> c -> a");
    }

    @Test
    void aMissingIdIsNamedByItsChain() {
        assertThatThrownBy(() -> start(part("a", "b"), part("b", "gone")))
                .hasMessageContainingAll("gone is missing", "a -> b -> gone");
    }

    @Test
    void aFailedStartStopsThoseBeforeIt() {
        assertThatThrownBy(() -> start(part("a"), part("broken"), part("c"))).hasMessage("broken");
        assertThat(log).containsExactly("+a", "-a");
    }

    @Test
    void addingASubsystemLeavesTheDrawsOfTheOthersAlone() {
        start(part("m")).close();
        start(part("a"), part("m")).close();
        assertThat(firstDraws.get(0)).isEqualTo(firstDraws.get(2)).isNotEqualTo(firstDraws.get(1));
    }

    private static Registry start(Subsystem... subsystems) {
        return Registry.start(EventBus.forLogic(), 1, List.of(subsystems));
    }

    private Subsystem part(String id, String... needs) {
        return new Subsystem() {
            @Override
            public String id() {
                return id;
            }

            @Override
            public List<String> needs() {
                return List.of(needs);
            }

            @Override
            public void start(Context context) {
                if (id.equals("broken")) {
                    throw new IllegalStateException(id);
                }
                log.add("+" + id);
                firstDraws.add(context.random().nextU32());
            }

            @Override
            public void stop() {
                log.add("-" + id);
            }
        };
    }
}
