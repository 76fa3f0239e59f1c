package sirocco.ui.course;

import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.event.Damage;
import sirocco.core.event.FixtureChange;
import sirocco.core.event.MatchEvent;
import sirocco.core.event.TeamPing;
import sirocco.core.event.WeaponAction;
import sirocco.core.level.Fixture;
import sirocco.core.level.Marker;
import sirocco.core.match.MatchSetup;
import sirocco.core.math.Vec;
import sirocco.core.state.PlayerRow;
import sirocco.core.view.Snapshot;

/** One run over the course: the step that the player is at, and their time. */
public final class CourseRun {
    private final Course course;
    private final Content content;
    private final List<Marker> targets;

    /** By their place among the targets, those on which this step's move has been made. */
    private final BitSet struck = new BitSet();

    private @Nullable Snapshot snapshot;
    private int index;
    private boolean moved;
    private int skipped;

    /** The clock starts with the player's first step, so that reading the first prompt is free. */
    private int startTick = -1;

    private int tick;
    private int stepTick = -1;

    public CourseRun(Course course, MatchSetup setup) {
        this.course = course;
        content = setup.content();
        targets = setup.level().markers(Marker.Role.TARGET);
    }

    public Course course() {
        return course;
    }

    public boolean finished() {
        return index == course.steps().size();
    }

    /** The step to do; once all are done, the last. */
    public CourseStep step() {
        return course.steps().get(Math.min(index, course.steps().size() - 1));
    }

    public int stepsDone() {
        return index;
    }

    /** Whether no step was skipped, so that the time counts. */
    public boolean whole() {
        return skipped == 0;
    }

    public int milliseconds() {
        return startTick < 0 ? 0 : (int) ((tick - startTick) * 1000L / Config.TICK_RATE);
    }

    public void skip() {
        if (!finished()) {
            skipped++;
            advance();
        }
    }

    public void follow(Snapshot frame) {
        snapshot = frame;
        PlayerRow player = player();
        if (player == null || finished()) {
            return;
        }
        tick = frame.confirmed.tick();
        if (startTick < 0 && (index > 0 || Move.WALK.shownBy(player, content.tuning()))) {
            startTick = tick;
        }
        CourseStep step = step();
        moved |= player.alive() && step.move().shownBy(player, content.tuning());
        if (moved && (step.goal().isEmpty() || step.goal().get().holds(player))) {
            advance();
        }
    }

    public void hurt(Damage damage) {
        PlayerRow player = player();
        if (snapshot == null || player == null || damage.actor != player.slot || damage.victim == player.slot) {
            return;
        }
        int target = targetAt(snapshot.confirmed.player(damage.victim));
        if (isWanted(target) && step().move().shownBy(damage, player, content)) {
            struck.set(target);
            moved = struck.cardinality() >= step().count();
        }
    }

    public void handled(WeaponAction action) {
        moved |= step().move() == Move.FIRE_MODE && action.kind == WeaponAction.Kind.SELECTOR && isOwn(action);
    }

    public void pinged(TeamPing ping) {
        moved |= step().move() == Move.PING && isOwn(ping);
    }

    public void changed(FixtureChange change) {
        moved |= step().move() == Move.OPEN_DOOR
                && change.kind == Fixture.Kind.DOOR
                && !change.withstood
                && isOwn(change);
    }

    /** Whether the step's move has been made, so that only its goal is left. */
    boolean moved() {
        return moved;
    }

    int struck() {
        return struck.cardinality();
    }

    /** Seconds since the last step was done. */
    float sinceStep() {
        return stepTick < 0 ? Float.MAX_VALUE : (float) (tick - stepTick) / Config.TICK_RATE;
    }

    List<Marker> targets() {
        return targets;
    }

    /** Whether the step is still to be done on the target at this place in the list. */
    boolean isWanted(int target) {
        return !moved && !struck.get(target) && targets.get(target).name().equals(step().targets());
    }

    private void advance() {
        index++;
        moved = false;
        struck.clear();
        stepTick = tick;
    }

    private boolean isOwn(MatchEvent event) {
        PlayerRow player = player();
        return player != null && event.actor == player.slot;
    }

    private @Nullable PlayerRow player() {
        return snapshot == null || snapshot.local == Config.NOBODY || snapshot.killCam
                ? null
                : snapshot.confirmed.player(snapshot.local);
    }

    private int targetAt(PlayerRow victim) {
        Vec feet = victim.position(new Vec());
        return IntStream.range(0, targets.size())
                .boxed()
                .min(Comparator.comparingLong(at -> feet.distanceSquared(new Vec()
                        .set(
                                targets.get(at).x(),
                                targets.get(at).y(),
                                targets.get(at).z()))))
                .orElseThrow();
    }
}
