package sirocco.ai.playbook;

import sirocco.core.math.Vec;

/** What a team's plan asks of one bot just now. */
public final class Duty {
    public final Vec place = new Vec();

    /** For a post: where enemies are expected from. */
    public final Vec front = new Vec();

    public Job job = Job.NONE;

    /** For a post: how far from the place it may be. */
    public int spread;

    /** For an escort: the slot to stay near. */
    public int mate;

    /** Whether it goes on even with an enemy in sight. */
    public boolean urgent;

    void go(Job next, Vec to, boolean inHaste) {
        job = next;
        place.set(to);
        urgent = inHaste;
    }

    void post(Job next, Vec near, int within, Vec facing) {
        go(next, near, false);
        spread = within;
        front.set(facing);
    }

    void escort(int slot) {
        job = Job.ESCORT;
        mate = slot;
        urgent = false;
    }
}
