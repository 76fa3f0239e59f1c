package sirocco.ai;

import static org.assertj.core.api.Assertions.assertThat;
import static sirocco.ai.BotYard.*;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import sirocco.ai.ground.Lattice;
import sirocco.ai.ground.Patches;
import sirocco.ai.ground.PathFinder;
import sirocco.ai.ground.Route;
import sirocco.core.level.Brush;
import sirocco.core.level.Level;
import sirocco.core.level.Space;
import sirocco.core.match.Difficulty;
import sirocco.core.math.Fixed;
import sirocco.core.state.Arms;
import sirocco.core.state.Body;
import sirocco.core.state.PlayerRow;
import sirocco.world.Maps;

class NavigationTest {
    @Test
    void reachesLedgesByMantlingAndLeavesThemByDropping() {
        Patches map =
                survey(box(0, 0, 0, 400, 160, 400), box(200, 160, 0, 400, 320, 400), box(-900, 0, 0, -500, 190, 400));
        int ground = map.lattice.cellAt(at(1000, 0, 1000));
        int top = map.lattice.cellAt(at(300, 320, 200));

        assertThat(leaps(map, ground, top)).isEqualTo(2);
        assertThat(leaps(map, top, ground)).isEqualTo(1);
        assertThat(map.lattice.cellAt(at(-700, 190, 200))).isEqualTo(Lattice.NONE);
    }

    @Test
    void knowsAPitThatCannotBeLeftAndPlansNoWayIn() {
        Patches map = survey(
                box(-200, 0, 0, 0, 130, 500),
                box(0, 0, 0, 100, 250, 500),
                box(400, 0, 0, 500, 250, 500),
                box(100, 0, 0, 400, 250, 100),
                box(100, 0, 400, 400, 250, 500));
        int pit = map.lattice.cellAt(at(250, 0, 250));

        assertThat(map.escapable(map.of(pit))).isFalse();
        assertThat(new PathFinder(map, cell -> true)
                        .find(map.lattice.cellAt(at(1000, 0, 0)), pit, PathFinder.FREE, new Route()))
                .isFalse();
    }

    @Test
    void aStraightLineCrossesOpenFloorOnly() {
        Lattice lattice = survey(box(-100, 0, -5, 100, 300, 5)).lattice;

        assertThat(lattice.straight(lattice.cellAt(at(-50, 0, 400)), lattice.cellAt(at(100, 0, -400))))
                .isFalse();
        assertThat(lattice.straight(lattice.cellAt(at(150, 0, 400)), lattice.cellAt(at(400, 0, -400))))
                .isTrue();
    }

    @Test
    void aBotGetsThroughAWindowOrUnderABarToAShotThatItHeard() {
        for (int[] opening : new int[][] {{90, 250}, {0, 125}}) {
            BotYard yard = new BotYard(
                    Difficulty.NORMAL,
                    box(-2500, 0, -40, 940, 600, 0),
                    box(1060, 0, -40, 2500, 600, 0),
                    box(940, -50, -40, 1060, opening[0], 0),
                    box(940, opening[1], -40, 1060, 600, 0),
                    box(-2500, 0, -400, 1500, 600, -380));
            PlayerRow bot = yard.bot(0, 500, 300, 180);
            yard.fire(yard.dummy(1, 500, -600, 90), true);
            yard.step();
            bot.arms.set(Arms.FRAGS, 0);

            assertThat(yard.secondsUntil(() -> bot.body.get(Body.Z) < -Fixed.ONE, 20))
                    .isLessThan(20);
        }
    }

    @Test
    void theStreetHasNoTrapAndEveryRoomAndLaneIsReached() {
        Level street = Maps.market();
        Patches map = navigation(street).patches();
        Lattice lattice = map.lattice;

        assertThat(IntStream.range(0, map.size())).allMatch(map::escapable);
        assertThat(street.areas())
                .filteredOn(area -> area.space() == Space.ROOM || area.bounds().minY() <= 0)
                .allMatch(area -> IntStream.range(0, lattice.size())
                        .anyMatch(cell -> area.bounds().contains(lattice.x(cell), lattice.y(cell), lattice.z(cell))));
    }

    private static Patches survey(Brush... brushes) {
        return navigation(level(brushes)).patches();
    }

    private static long leaps(Patches map, int from, int to) {
        Route route = new Route();
        assertThat(new PathFinder(map, cell -> true).find(from, to, PathFinder.FREE, route))
                .isTrue();
        return IntStream.range(0, route.size()).filter(route::leap).count();
    }
}
