package sirocco.render.frame;

/** Hears how start-up is getting on. */
public interface Progress {
    /** Says what is being made, and how much is done, from 0 to 1. It may draw, so bind again afterwards. */
    void report(String stage, float done);

    /** Tells this one and then another. */
    default Progress and(Progress other) {
        return (stage, done) -> {
            report(stage, done);
            other.report(stage, done);
        };
    }

    /** For a job that takes this one's progress from one share to another. */
    default Progress part(float from, float to) {
        return (stage, done) -> report(stage, from + (to - from) * done);
    }
}
