package sirocco.ui.career;

import java.util.function.ToLongFunction;
import sirocco.core.field.Default;
import sirocco.core.field.Doc;
import sirocco.core.field.Noun;
import sirocco.core.field.Range;
import sirocco.core.field.Unit;

/** Counts that add up over matches. */
@Noun("a set of figures")
public record Figures(
        @Doc("Matches played to their end") @Range(max = MOST) @Default("0")
        long matches,

        @Doc("Of those, the ones won") @Range(max = MOST) @Default("0")
        long wins,

        @Doc("Of those, the ones lost") @Range(max = MOST) @Default("0")
        long losses,

        @Doc("Time played") @Range(max = MOST, unit = Unit.SECONDS) @Default("0")
        long seconds,

        @Doc("Points on the scoreboard") @Range(max = MOST) @Default("0")
        long points,

        @Doc("Enemies killed") @Range(max = MOST) @Default("0")
        long kills,

        @Doc("Lives lost") @Range(max = MOST) @Default("0") long deaths,

        @Doc("Kills helped with") @Range(max = MOST) @Default("0")
        long assists,

        @Doc("Kills by a shot to the head") @Range(max = MOST) @Default("0")
        long headshots,

        @Doc("Shots fired") @Range(max = MOST) @Default("0") long shots,

        @Doc("Shots that hit an enemy") @Range(max = MOST) @Default("0")
        long hits,

        @Doc("Deeds for the mode, such as captures, plants and revives") @Range(max = MOST) @Default("0")
        long objectives) {
    /** Every count stops here, so that what is written can always be read. */
    static final long MOST = 999_999_999_999L;

    public static final Figures NONE = of(stat -> 0);

    public static Figures of(ToLongFunction<Stat> counts) {
        ToLongFunction<Stat> held = stat -> Math.max(0, Math.min(MOST, counts.applyAsLong(stat)));
        return new Figures(
                held.applyAsLong(Stat.MATCHES),
                held.applyAsLong(Stat.WINS),
                held.applyAsLong(Stat.LOSSES),
                held.applyAsLong(Stat.SECONDS),
                held.applyAsLong(Stat.POINTS),
                held.applyAsLong(Stat.KILLS),
                held.applyAsLong(Stat.DEATHS),
                held.applyAsLong(Stat.ASSISTS),
                held.applyAsLong(Stat.HEADSHOTS),
                held.applyAsLong(Stat.SHOTS),
                held.applyAsLong(Stat.HITS),
                held.applyAsLong(Stat.OBJECTIVES));
    }

    public long get(Stat stat) {
        return switch (stat) {
            case MATCHES -> matches;
            case WINS -> wins;
            case LOSSES -> losses;
            case SECONDS -> seconds;
            case POINTS -> points;
            case KILLS -> kills;
            case DEATHS -> deaths;
            case ASSISTS -> assists;
            case HEADSHOTS -> headshots;
            case SHOTS -> shots;
            case HITS -> hits;
            case OBJECTIVES -> objectives;
        };
    }

    public Figures plus(Figures other) {
        return of(stat -> get(stat) + other.get(stat));
    }

    /** What each count has beyond the other's, if anything. */
    Figures beyond(Figures other) {
        return of(stat -> get(stat) - other.get(stat));
    }

    /** With no deaths, the kills. */
    public double killsPerDeath() {
        return (double) kills / Math.max(1, deaths);
    }
}
