package sirocco.ui.career;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import sirocco.core.config.Config;
import sirocco.core.match.MatchSetup;
import sirocco.core.session.MatchReport;
import sirocco.core.session.PlayerFigures;
import sirocco.core.session.Request;
import sirocco.core.session.Status;
import sirocco.core.session.WeaponUse;
import sirocco.core.state.MatchField;
import sirocco.core.state.MatchPhase;
import sirocco.core.view.Snapshot;
import sirocco.ui.input.SessionLink;

/**
 * Counts the player's live matches into the career. It adds only what their figures have grown by since it first saw
 * them, so neither a reconnection nor a second game that takes over the seat can count anything twice.
 */
public final class MatchRecorder {
    /** A crash loses at most this much of a match. */
    private static final float SAVE_SECONDS = 10;

    private static final Request REPORT = new Request.Report();

    private final SessionLink link;
    private final CareerKeeper keeper;
    private final Supplier<LocalDate> today;
    private final List<String> namedMaps;

    /** Whether the match on show counts just now. */
    private boolean counting;

    private boolean onRange;
    private @Nullable MatchReport last;

    /** The most that the seat has been seen to have. */
    private Service counted = Service.NONE;

    private float untilSave;
    private int rounds;

    public MatchRecorder(SessionLink link, CareerKeeper keeper, Supplier<LocalDate> today, List<String> namedMaps) {
        this.link = link;
        this.keeper = keeper;
        this.today = today;
        this.namedMaps = namedMaps;
    }

    public void begin(MatchSetup setup) {
        onRange = setup.level().isRange();
        counting = false;
        rounds = 0;
        last = null;
    }

    public void update(float dt) {
        Snapshot snapshot = link.snapshot();
        if (snapshot == null || !link.inSession()) {
            return;
        }
        if (!snapshot.killCam) {
            Status.Kind kind = link.status().kind;
            counting = (kind == Status.Kind.SOLO || kind == Status.Kind.HOST || kind == Status.Kind.GUEST)
                    && !onRange
                    && snapshot.local != Config.NOBODY
                    && MatchPhase.of(snapshot.confirmed) != MatchPhase.WARM_UP;
            rounds = snapshot.confirmed.match.is(MatchField.OVER_AT)
                    ? rounds
                    : snapshot.confirmed.match.get(MatchField.ROUNDS);
            last = counting ? last : null;
        }
        untilSave -= dt;
        if (counting && (last == null || (untilSave <= 0 && !last.decided()))) {
            untilSave = SAVE_SECONDS;
            link.request(REPORT);
        }
    }

    /** The rounds or waves of the match that have been finished. */
    public int rounds() {
        return rounds;
    }

    /** Returns whether the report ends a match that the player took part in. */
    public boolean take(MatchReport report) {
        MatchReport before = last;
        PlayerFigures own = report.own().orElse(null);
        if (!counting || own == null || (before != null && before.decided())) {
            return false;
        }
        last = report;
        Service now = standing(report, own);
        if (before == null) {
            counted = now;
            return false;
        }
        if (isNewSeat(before, report, own)) {
            counted = Service.ofTotals(
                    Figures.of(stat -> stat == Stat.SECONDS ? now.totals().seconds() : 0));
        }
        Service growth = now.beyond(counted);
        counted = counted.plus(growth);
        if (!growth.equals(Service.NONE) || report.decided()) {
            keeper.add(Career.of(placed(growth, report, own)));
        }
        return report.decided();
    }

    /** Whether the player came back too late to keep their seat. Figures that fall as the clock goes back are no sign of that. */
    private static boolean isNewSeat(MatchReport before, MatchReport report, PlayerFigures own) {
        PlayerFigures earlier = before.own().orElseThrow();
        return report.ticks() >= before.ticks()
                && (own.slot() != earlier.slot() || own.shots() < earlier.shots() || own.deaths() < earlier.deaths());
    }

    private static Service standing(MatchReport report, PlayerFigures own) {
        Figures totals = Figures.of(stat -> switch (stat) {
            case MATCHES, WINS, LOSSES -> 0;
            case SECONDS -> report.ticks() / Config.TICK_RATE;
            case POINTS -> own.points();
            case KILLS -> own.kills();
            case DEATHS -> own.deaths();
            case ASSISTS -> own.assists();
            case HEADSHOTS -> own.headshots();
            case SHOTS -> own.shots();
            case HITS -> own.hits();
            case OBJECTIVES -> own.objectives();
        });
        Map<String, Figures> guns = new TreeMap<>();
        own.guns().forEach((id, use) -> guns.put(id.toString(), figuresOf(use)));
        Map<String, Long> medals = new TreeMap<>();
        own.medals().forEach((medal, count) -> medals.put(Service.keyOf(medal), (long) count));
        return new Service(totals, guns, Map.of(), Map.of(), medals, List.of(), List.of());
    }

    private static Figures figuresOf(WeaponUse use) {
        return Figures.of(stat -> switch (stat) {
            case SHOTS -> use.shots();
            case HITS -> use.hits();
            case KILLS -> use.kills();
            case HEADSHOTS -> use.headshots();
            default -> 0;
        });
    }

    /** Puts the growth down to its map and mode, with the match's records and, once it is decided, its result. */
    private Service placed(Service growth, MatchReport report, PlayerFigures own) {
        Occasion match = Occasion.of(report.setup(), namedMaps, today.get());
        PastMatch.Result result = PastMatch.Result.of(report);
        Figures totals = report.decided() ? growth.totals().plus(result.figures()) : growth.totals();
        int waves = report.setup().mode().hasWaves() ? rounds : 0;
        List<PersonalBest> records = Stream.of(PersonalBest.Kind.values())
                .filter(kind -> kind.reachedBy(own, waves) > 0)
                .map(kind -> new PersonalBest(kind, kind.reachedBy(own, waves), match))
                .toList();
        PastMatch past = new PastMatch(
                match, result, Math.max(0, own.points()), Math.max(0, own.kills()), Math.max(0, own.deaths()));
        return new Service(
                totals,
                growth.guns(),
                Map.of(match.map(), totals),
                Map.of(match.mode(), totals),
                growth.medals(),
                records,
                report.decided() ? List.of(past) : List.of());
    }
}
