package sirocco.net.view;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import sirocco.core.bus.EventBus;
import sirocco.core.config.Config;
import sirocco.core.event.Cause;
import sirocco.core.input.SealedTick;
import sirocco.core.match.MatchRules;
import sirocco.core.match.MatchSetup;
import sirocco.core.match.Mode;
import sirocco.core.match.Simulation;
import sirocco.core.state.Seat;
import sirocco.core.view.Snapshot;
import sirocco.net.Toy;

class ClipPlayerTest {
    private static final int SECOND = Config.TICK_RATE;

    private final MatchSetup setup = Toy.ARENA.setup(1, MatchRules.unlimited(Mode.FFA));
    private final Simulation live = new Toy().logic(setup);
    private final Footage footage = new Footage(live.state().size());
    private final MatchClip clip = new MatchClip(live.state().size());
    private final MatchPresenter screen = new MatchPresenter(EventBus.forLogic(), setup);

    /** A frag that is in nobody's row went off in the hand. */
    @ParameterizedTest
    @CsvSource({"BULLET, EYES", "MELEE, EYES", "GRENADE, EYES", "BUFF, CAUSE", "FIXTURE, CAUSE", "BOMB, CAUSE"})
    void aLateKillIsSeenFromBesideTheVictimLongAfterTheFootageHasMovedOn(Cause cause, Snapshot.Viewpoint atTheKill) {
        live.state().player(0).seat.set(Seat.PRESENT, true);
        run(10 * SECOND);
        assertThat(footage.cut(SECOND, 10 * SECOND, SECOND, clip)).isTrue();
        clip.cause = cause;
        run(20 * SECOND);
        assertThat(footage.cut(SECOND, 10 * SECOND, SECOND, clip)).isFalse();

        ClipPlayer player = new ClipPlayer(new Toy().logic(setup), screen);
        Snapshot snapshot = screen.snapshot();
        player.play(clip, MatchClip.LONGEST);
        assertThat(player.show()).isTrue();
        assertThat(snapshot.confirmed.tick()).isEqualTo(10 * SECOND - MatchClip.LONGEST);
        assertThat(snapshot.viewpoint).isEqualTo(Snapshot.Viewpoint.EYES);

        snapshot.dt = (float) (MatchClip.LONGEST - MatchClip.AFTERMATH) / SECOND;
        player.advance();
        assertThat(player.show()).isTrue();
        assertThat(snapshot.viewpoint).isEqualTo(atTheKill);
    }

    private void run(int ticks) {
        SealedTick tick = new SealedTick();
        for (int i = 0; i < ticks; i++) {
            footage.beforeTick(live.state());
            tick.number = live.state().tick() + 1;
            live.advance(tick);
            footage.afterTick(tick);
        }
    }
}
