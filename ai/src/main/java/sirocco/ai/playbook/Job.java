package sirocco.ai.playbook;

import java.util.Locale;

/** A part that a bot plays in its team's plan. */
public enum Job {
    NONE(Manner.GO),
    /** Heads for where the team will gather. */
    ADVANCE(Manner.GO),
    GATHER(Manner.POST),
    PUSH(Manner.POST),
    HOLD(Manner.POST),
    ROTATE(Manner.POST),
    RETAKE(Manner.POST),
    /** Gets clear of a bomb that nobody can stop, or lives through a round that is lost. */
    FLEE(Manner.POST),
    PLANT(Manner.WORK),
    DEFUSE(Manner.WORK),
    /** Picks up the team's bomb, or the enemy's flag. */
    FETCH(Manner.GO),
    CARRY(Manner.GO),
    /** Touches the team's dropped flag. */
    RETURN(Manner.GO),
    /** Goes for whoever carries the team's flag, or defuses its bomb. */
    CHASE(Manner.GO),
    ESCORT(Manner.FOLLOW);

    /** How a job is done. */
    public enum Manner {
        /** Go to the very spot. */
        GO,
        /** Stand watch near it. */
        POST,
        /** Go there and hold Use. */
        WORK,
        /** Stay near a team-mate. */
        FOLLOW
    }

    public final Manner manner;

    /** What it is called in the debug overlay. */
    public final String label = name().toLowerCase(Locale.ROOT);

    Job(Manner manner) {
        this.manner = manner;
    }
}
