package sirocco.ui.career;

/** One of the counts in {@link Figures}. */
public enum Stat {
    MATCHES,
    WINS,
    LOSSES,
    SECONDS,
    POINTS,
    KILLS,
    DEATHS,
    ASSISTS,
    HEADSHOTS,
    SHOTS,
    HITS,
    OBJECTIVES
}
