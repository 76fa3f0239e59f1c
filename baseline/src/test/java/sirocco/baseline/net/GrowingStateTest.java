package sirocco.baseline.net;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import sirocco.app.wiring.Simulations;
import sirocco.core.match.Logic;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Simulation;
import sirocco.core.match.SimulationFactory;
import sirocco.core.state.MatchState;
import sirocco.core.state.ObjectiveField;
import sirocco.core.state.StateLayout;
import sirocco.core.state.Table;
import sirocco.net.match.MatchResources;
import sirocco.net.replay.Replay;
import sirocco.net.replay.Rerun;

/** An old replay does not notice what later versions add to the state. */
class GrowingStateTest {
    private static final MatchResources RESOURCES = new Simulations().arena(null);
    private static final Replay OLD = Replay.read(Path.of("replays", "format-1-logic-1.replay"), RESOURCES);
    private static final SimulationFactory TODAY = RESOURCES.simulations();

    private enum Fixture {
        HEALTH,
        APPENDED
    }

    @Test
    void aFieldInEveryTableAndANewTableChangeNoHashOrCheckpoint() {
        try (Rerun usual = new Rerun(OLD, TODAY);
                Rerun grown = new Rerun(OLD, new Grown())) {
            int[] appended = appendedWords(grown.state());
            long[] words = new long[grown.state().size()];
            assertThat(appended).hasSizeGreaterThan(1000);

            while (usual.step()) {
                grown.state().save(words);
                for (int index : appended) {
                    words[index] = index + 31L * usual.state().tick();
                }
                grown.state().restore(words);
                assertThat(grown.step()).isTrue();
                if (usual.state().tick() % 1000 == 0) {
                    assertThat(grown.checkpoint()).isEqualTo(usual.checkpoint());
                    grown.restore(usual.checkpoint());
                }
            }

            assertThat(grown.step()).isFalse();
            assertThat(grown.fault()).isEmpty();
            assertThat(grown.state().tick()).isEqualTo(OLD.lastTick());
            assertThat(grown.state().hash()).isEqualTo(usual.state().hash());
        }
    }

    @Test
    void itsObjectivesShowInTodaysRowsAlsoAfterASeek() {
        try (Rerun ahead = new Rerun(OLD, TODAY);
                Rerun sought = new Rerun(OLD, TODAY)) {
            while (ahead.state().objectives.get(0).get(ObjectiveField.OWNER) < 0) {
                assertThat(ahead.step()).isTrue();
            }
            sought.restore(ahead.checkpoint());

            assertThat(sought.state().firstDifference(ahead.state())).isEmpty();
            assertThat(sought.state().objectiveCount()).isEqualTo(3);
            assertThat(sought.state().objectives.get(2).get(ObjectiveField.Z))
                    .isEqualTo(OLD.setup().level().objectives().get(2).z());
        }
    }

    private static int[] appendedWords(MatchState state) {
        return IntStream.range(0, state.size())
                .filter(index -> state.nameOf(index).endsWith(".appended"))
                .toArray();
    }

    /** Today's logic over a state with one more field in each table, and one more table. */
    private static final class Grown implements SimulationFactory {
        @Override
        public Simulation logic(MatchSetup setup) {
            List<Table> tables = new ArrayList<>();
            for (Table table : StateLayout.TABLES) {
                List<String> fields = Stream.concat(table.fields().stream(), Stream.of("appended"))
                        .toList();
                tables.add(new Table(table.name(), table.type(), table.groups(), table.rows(), fields));
            }
            tables.add(Table.of("fixture", Fixture.class, 1, 64));
            Logic old = setup.logic();
            Logic grown = new Logic(
                    old.version(), new StateLayout(tables, old.layout().owned()), old.actionCodes(), old.kept());
            return TODAY.logic(
                    new MatchSetup(grown, setup.seed(), setup.rules(), setup.content(), setup.map(), setup.level()));
        }

        @Override
        public Simulation withBots(MatchSetup setup) {
            throw new UnsupportedOperationException("A replay has no bots");
        }
    }
}
