package sirocco.fx.motion;

/** A gesture: a curve through keyed frames that never overshoots a key, and rests wherever two keys agree. */
public final class Track {
    /** A moment from 0 to 1; millimetres right, up and ahead; and degrees up, to the right and clockwise. */
    public record Key(double time, double right, double up, double ahead, double pitch, double yaw, double roll) {}

    private final float[] times;
    private final float[][] keys;

    public Track(Key... keyed) {
        times = new float[keyed.length];
        keys = new float[keyed.length][];
        for (int i = 0; i < keyed.length; i++) {
            Key key = keyed[i];
            times[i] = (float) key.time;
            keys[i] = new float[] {
                (float) key.right * Transform.MILLIMETRE,
                (float) key.up * Transform.MILLIMETRE,
                (float) -key.ahead * Transform.MILLIMETRE,
                (float) Math.toRadians(key.pitch),
                (float) Math.toRadians(key.yaw),
                (float) Math.toRadians(key.roll)
            };
        }
    }

    public static Key key(double time, double right, double up, double ahead, double pitch, double yaw, double roll) {
        return new Key(time, right, up, ahead, pitch, yaw, roll);
    }

    /** A key at which nothing is moved or turned. */
    public static Key rest(double time) {
        return key(time, 0, 0, 0, 0, 0, 0);
    }

    /** One frame, in a key's units. */
    public static Transform still(double right, double up, double ahead, double pitch, double yaw, double roll) {
        return new Track(key(0, right, up, ahead, pitch, yaw, roll), rest(1)).sample(0, new Transform());
    }

    public Transform sample(float time, Transform into) {
        int key = 0;
        while (key < times.length - 2 && time > times[key + 1]) {
            key++;
        }
        float t = Ease.ramp(times[key], times[key + 1], time);
        into.reset().position.set(value(key, 0, t), value(key, 1, t), value(key, 2, t));
        return into.turn(value(key, 3, t), value(key, 4, t), value(key, 5, t));
    }

    private float value(int key, int channel, float t) {
        float span = times[key + 1] - times[key];
        float bend = t * (1 - t) * span * ((1 - t) * slope(key, channel) - t * slope(key + 1, channel));
        return Ease.mix(keys[key][channel], keys[key + 1][channel], Ease.smooth(0, 1, t)) + bend;
    }

    private float slope(int key, int channel) {
        if (key == 0 || key == times.length - 1) {
            return 0;
        }
        float before = (keys[key][channel] - keys[key - 1][channel]) / (times[key] - times[key - 1]);
        float after = (keys[key + 1][channel] - keys[key][channel]) / (times[key + 1] - times[key]);
        return before * after > 0 ? 2 * before * after / (before + after) : 0;
    }
}
