package sirocco.core.bus;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

class EventBusTest {
    private static final Topic<String> SAID = new Topic<>("said", String.class, 0);
    private static final Query<StringBuilder> ASKED = new Query<>("asked", StringBuilder.class, 1);

    private final EventBus bus = EventBus.forLogic();
    private final List<String> heard = new ArrayList<>();

    @Test
    void onceHearsOneEventAndOffHearsNoMore() {
        Consumer<String> listener = heard::add;
        bus.once(SAID, text -> heard.add("once " + text));
        bus.on(SAID, listener);
        bus.emit(SAID, "a");
        bus.emit(SAID, "b");
        bus.off(SAID, listener);
        bus.emit(SAID, "c");
        assertThat(heard).containsExactly("once a", "a", "b");
    }

    @Test
    void aListenerMayUnsubscribeItselfAndAnotherDuringAnEmit() {
        List<Subscription> doomed = new ArrayList<>();
        doomed.add(bus.on(SAID, text -> doomed.forEach(Subscription::cancel)));
        doomed.add(bus.on(SAID, text -> heard.add("cancelled")));
        bus.on(SAID, heard::add);
        bus.emit(SAID, "a");
        assertThat(heard).containsExactly("a");
    }

    @Test
    void logicFailsLoudlyAfterTheOtherListenersHaveRun() {
        bus.on(SAID, EventBusTest::fail);
        bus.on(SAID, heard::add);
        assertThatThrownBy(() -> bus.emit(SAID, "a")).hasMessageContaining("said");
        assertThat(heard).containsExactly("a");
    }

    @Test
    void presentationGoesOnAfterAFailure() {
        EventBus lenient = EventBus.forPresentation();
        lenient.on(SAID, EventBusTest::fail);
        lenient.on(SAID, heard::add);
        lenient.emit(SAID, "a");
        lenient.emit(SAID, "b");
        assertThat(heard).containsExactly("a", "b");
    }

    @Test
    void aQueryHasExactlyOneResponder() {
        assertThatThrownBy(() -> bus.ask(ASKED, new StringBuilder()))
                .hasMessageContaining("No subsystem answers asked");
        bus.answer(ASKED, reply -> reply.append("yes"));
        assertThat(bus.ask(ASKED, new StringBuilder())).hasToString("yes");
        assertThatThrownBy(() -> bus.answer(ASKED, reply -> {})).hasMessageContaining("already");
    }

    private static void fail(String text) {
        throw new IllegalStateException(text);
    }
}
