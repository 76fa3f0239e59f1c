package sirocco.ui.progress;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import sirocco.core.bus.EventBus;
import sirocco.core.bus.Topic;
import sirocco.core.config.Config;
import sirocco.core.content.Content;
import sirocco.core.look.CamouflageChoices;
import sirocco.core.match.MatchSetup;
import sirocco.core.overlay.Canvas;
import sirocco.core.registry.Context;
import sirocco.core.session.ChatLine;
import sirocco.core.session.MatchOptions;
import sirocco.core.session.MatchReport;
import sirocco.core.session.Profile;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchState;
import sirocco.core.view.Finale;
import sirocco.core.view.Snapshot;
import sirocco.core.vocabulary.Topics;
import sirocco.ui.career.Career;
import sirocco.ui.career.CareerKeeper;
import sirocco.ui.career.CareerSupply;
import sirocco.ui.career.MatchRecorder;
import sirocco.ui.challenge.Challenge;
import sirocco.ui.course.Course;
import sirocco.ui.course.CoursePrompt;
import sirocco.ui.course.CourseRun;
import sirocco.ui.input.SessionLink;

/** Follows the session for all that lasts: it counts matches, judges missions, runs the course and tells fx of camouflages. */
public final class Progress {
    /** A mission is left so long before the next match would begin. */
    private static final int LEAVING_TICKS = Config.TICK_RATE / 2;

    private final EventBus bus;
    private final SessionLink link;
    private final CareerSupply supply;
    private final CareerKeeper keeper;
    private final MatchRecorder recorder;
    private final CoursePrompt prompt;
    private final boolean offersCourse;

    private Content content;
    private CamouflageChoices worn = CamouflageChoices.BARE;
    private @Nullable Career wornFor;
    private Career beforeMatch = Career.NEW;
    private @Nullable Debrief debrief;

    private @Nullable Mission mission;
    private @Nullable Mission left;
    private boolean judged;
    private boolean overstayed;
    private boolean leaving;
    private @Nullable CourseRun run;
    private @Nullable CourseResult result;

    /** How a run over the course ended. {@code best} is the time that stood before it. */
    public record CourseResult(int milliseconds, boolean whole, Optional<Integer> best) {}

    public Progress(
            Context context,
            SessionLink link,
            CareerSupply supply,
            Content content,
            List<String> namedMaps,
            CoursePrompt prompt) {
        bus = context.bus();
        this.link = link;
        this.prompt = prompt;
        this.supply = supply;
        this.content = content;
        keeper = new CareerKeeper(supply.store(), supply.background());
        recorder = new MatchRecorder(link, keeper, supply.today(), namedMaps);
        offersCourse = supply.offersCourse() && !career().courseOffered();
        context.on(Topics.MATCH_BEGIN, this::begin);
        context.on(Topics.MATCH_REPORT, this::take);
        context.on(Topics.SESSION_REQUEST, this::notice);
        forward(context, Topics.MATCH_FRAME, CourseRun::follow);
        forward(context, Topics.DAMAGE_DEALT, CourseRun::hurt);
        forward(context, Topics.WEAPON_ACTION, CourseRun::handled);
        forward(context, Topics.PLAYER_PING, CourseRun::pinged);
        forward(context, Topics.FIXTURE_CHANGED, CourseRun::changed);
    }

    public Career career() {
        return keeper.career();
    }

    public LocalDate today() {
        return supply.today().get();
    }

    /** Takes in what another game in the same home has stored. */
    public void refresh() {
        keeper.refresh();
    }

    public CamouflageChoices worn() {
        return worn;
    }

    public void wear(int weapon, int camouflage) {
        keeper.add(Career.ofCamouflage(weapon, camouflage));
        followCareer();
    }

    /** Whether the main menu is to offer the course. It does through one run of the game, until something is played. */
    public boolean offerCourse() {
        if (offersCourse && !career().courseOffered()) {
            keeper.add(Career.COURSE_OFFERED);
        }
        return offersCourse
                && career().courseTime().isEmpty()
                && career().service().totals().matches() == 0;
    }

    public void start(Mission chosen, Profile player) {
        mission = chosen;
        judged = false;
        link.request(new Request.Play(chosen.match(), player, chosen.room()));
    }

    /** The mission that is being played. Its sides and its map are not the player's to change. */
    public @Nullable Mission mission() {
        return mission;
    }

    /** The mission that the player has just left, once. */
    public @Nullable Mission takeLeft() {
        Mission last = left;
        left = null;
        return last;
    }

    /** The run over the course that has just ended, once. */
    public @Nullable CourseResult takeCourseResult() {
        CourseResult ended = result;
        result = null;
        return ended;
    }

    public boolean onCourse() {
        return run != null;
    }

    public void skipStep() {
        if (run != null) {
            run.skip();
        }
    }

    public void update(float dt) {
        recorder.update(dt);
        followCourse();
        followMission();
        followCareer();
        // The loading screen would hide a warning until it had gone.
        String warning = link.status().phase == Status.Phase.PLAYING ? keeper.nextWarning() : null;
        if (warning != null) {
            link.tell(ChatLine.warning(warning));
        }
    }

    /** Draws over a match: the course's prompt, or beside the podium what the match has earned. */
    public void draw(Canvas canvas) {
        Snapshot snapshot = link.snapshot();
        if (snapshot == null || snapshot.killCam) {
            return;
        }
        if (run != null && !run.finished()) {
            prompt.draw(canvas, run);
        } else if (debrief != null && snapshot.finale == Finale.PODIUM) {
            debrief.drawOnEndScreen(canvas);
        }
    }

    /** Waits for the last save. */
    public void close() {
        keeper.save();
    }

    private void begin(MatchSetup setup) {
        recorder.begin(setup);
        content = setup.content();
        wornFor = null;
        beforeMatch = career();
        debrief = null;
        leaving = false;
        if (mission != null && !isPlayedIn(mission.match(), setup)) {
            mission = null;
        }
        overstayed = mission != null && judged;
        run = mission instanceof Mission.Training ? new CourseRun(Course.BUILT_IN, setup) : null;
    }

    private boolean isPlayedIn(MatchOptions match, MatchSetup setup) {
        return link.status().kind == Status.Kind.SOLO
                && setup.rules().equals(match.rules())
                && setup.map().equals(match.map());
    }

    private void notice(Request request) {
        if (request instanceof Request.Leave) {
            left = mission;
            leaving = true;
            run = null;
        } else if (request instanceof Request.Restart) {
            judged = false;
        } else if (request instanceof Request.SetUp) {
            mission = null;
        }
    }

    private void take(MatchReport report) {
        boolean ended = recorder.take(report);
        int rounds = recorder.rounds();
        // Waves that were held stay held, so nobody need play on until they fall.
        if (mission instanceof Mission.OnTour tour
                && (ended || report.setup().mode().hasWaves())) {
            int stars = tour.stop().stars(report, rounds);
            if (stars > career().stars(tour.stop().id())) {
                keeper.add(Career.ofStars(tour.stop().id(), stars));
            }
        }
        if (!ended) {
            return;
        }
        Debrief lines = new Debrief(beforeMatch);
        if (mission instanceof Mission.OnTour tour) {
            lines.addTour(tour.stop(), report, rounds);
        } else if (mission instanceof Mission.Daily daily) {
            int points = Math.max(0, report.own().orElseThrow().points());
            keeper.add(Career.ofDailyScore(daily.town().day(), points));
            lines.addDaily(daily.town().day(), points);
        }
        lines.addGains(career(), content);
        debrief = lines;
        judged = true;
    }

    private void followCourse() {
        CourseRun ended = run;
        if (ended != null && ended.finished()) {
            run = null;
            result = new CourseResult(ended.milliseconds(), ended.whole(), career().courseTime());
            if (ended.whole()) {
                keeper.add(Career.ofCourseTime(ended.milliseconds()));
            }
        }
    }

    /** A mission is one match, after which the player goes back to its page. */
    private void followMission() {
        Snapshot snapshot = link.snapshot();
        if (mission == null || leaving || snapshot == null || snapshot.killCam || !link.inSession()) {
            return;
        }
        MatchState state = snapshot.confirmed;
        int overAt = state.match.get(MatchField.OVER_AT);
        boolean seenOut =
                overAt > 0 && state.tick() - overAt >= content.tuning().flow().endScreenTicks() - LEAVING_TICKS;
        if (seenOut || overstayed) {
            link.request(new Request.Leave());
        }
    }

    @SuppressWarnings("ReferenceEquality") // A career is the same instance until it changes.
    private void followCareer() {
        if (career() != wornFor) {
            wornFor = career();
            worn = Challenge.worn(wornFor, content);
            bus.emit(Topics.SETTINGS_CAMOUFLAGES, worn);
        }
    }

    private <T> void forward(Context context, Topic<T> topic, BiConsumer<CourseRun, T> listener) {
        context.on(topic, payload -> {
            if (run != null) {
                listener.accept(run, payload);
            }
        });
    }
}
