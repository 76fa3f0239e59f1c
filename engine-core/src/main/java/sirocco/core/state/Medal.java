package sirocco.core.state;

import java.util.List;

/** What a kill can be marked for. As a table of the state, it counts how many of each a player has earned. */
public enum Medal {
    FIRST_BLOOD("First blood", 1),
    DOUBLE_KILL("Double kill", 2),
    TRIPLE_KILL("Triple kill", 3),
    /** The fourth quick kill, and each after it. */
    MULTI_KILL("Multi kill", 3),
    KILLING_SPREE("Killing spree", 2),
    RAMPAGE("Rampage", 3),
    UNSTOPPABLE("Unstoppable", 3),
    LONG_SHOT("Long shot", 2),
    THROUGH_COVER("Through cover", 1),
    HAND_TO_HAND("Hand to hand", 1),
    GRENADIER("Grenadier", 1),
    /** Killing one's own last killer. */
    REVENGE("Revenge", 1),
    /** Killing someone who has just killed a team-mate. */
    AVENGER("Avenger", 1),
    /** Killing someone who is on a spree. */
    SHUTDOWN("Shutdown", 2),
    CLOSE_CALL("Close call", 1),
    FROM_THE_GRAVE("From the grave", 2),
    /** Killing someone who carries an objective, or stands at one. */
    DEFENDER("Defender", 1);

    public static final List<Medal> ALL = List.of(values());

    public static final int HIGHEST_GRADE = 3;

    private final String title;
    private final int grade;

    Medal(String title, int grade) {
        this.title = title;
        this.grade = grade;
    }

    public String title() {
        return title;
    }

    /** From 1, bronze, to {@link #HIGHEST_GRADE}, gold. */
    public int grade() {
        return grade;
    }
}
