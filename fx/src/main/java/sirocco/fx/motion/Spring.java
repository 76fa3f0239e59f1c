package sirocco.fx.motion;

import org.joml.Vector3f;

/** A damped spring in three dimensions. Each step is solved exactly, so it moves alike at any frame rate. */
public final class Spring {
    public final Vector3f value = new Vector3f();

    private final Vector3f velocity = new Vector3f();
    private final float decay;
    private final float ring;

    /**
     * @param hertz how often it would swing with no damping
     * @param damping the share of critical damping, below 1
     */
    public Spring(float hertz, float damping) {
        decay = Ease.TURN * hertz * damping;
        ring = Ease.TURN * hertz * (float) Math.sqrt(1 - damping * damping);
    }

    /** Strikes it so that, from rest, it would swing out by the given amounts. */
    public void kick(float x, float y, float z) {
        double peakTime = Math.atan2(ring, decay) / ring;
        float speed = (float) (ring / (Math.exp(-decay * peakTime) * Math.sin(ring * peakTime)));
        velocity.add(x * speed, y * speed, z * speed);
    }

    /** Lets it swing about zero. */
    public void step(float dt) {
        step(0, 0, 0, dt);
    }

    /** Lets it swing about a target. */
    public void step(float x, float y, float z, float dt) {
        float fade = (float) Math.exp(-decay * dt);
        float cos = Ease.cos(ring * dt) * fade;
        float sin = Ease.sin(ring * dt) * fade / ring;
        value.sub(x, y, z);
        for (int axis = 0; axis < 3; axis++) {
            float offset = value.get(axis);
            float speed = velocity.get(axis);
            value.setComponent(axis, offset * cos + (speed + decay * offset) * sin);
            velocity.setComponent(axis, speed * cos - (decay * speed + (decay * decay + ring * ring) * offset) * sin);
        }
        value.add(x, y, z);
    }

    public void reset() {
        value.zero();
        velocity.zero();
    }
}
