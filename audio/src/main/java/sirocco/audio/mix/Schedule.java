package sirocco.audio.mix;

import java.util.Arrays;
import java.util.List;
import sirocco.audio.sounds.Sound;
import sirocco.core.random.Xoshiro;

/** What is to be heard: single sounds that have yet to start, and the levels of the endless ones. */
public final class Schedule {
    private static final int CAPACITY = 512;

    /** Places that only assured roles may take, so that no flood of other sounds can keep them out. */
    private static final int RESERVED = 64;

    private final Play[] plays = new Play[CAPACITY];
    private final Play discarded;
    private final float[] levels;
    private final Xoshiro random;
    private int count;

    public Schedule(List<Sound> sounds, Xoshiro random) {
        Arrays.setAll(plays, index -> new Play(sounds.get(0)));
        this.discarded = new Play(sounds.get(0));
        this.levels = new float[Sound.CAPACITY];
        this.random = random;
    }

    /** Adds a sound, which the caller may go on to place and shape until the frame is mixed. */
    public Play play(Sound sound) {
        int room = sound.role().assured() ? CAPACITY : CAPACITY - RESERVED;
        return (count < room ? plays[count++] : discarded).reset(sound);
    }

    /** The same, with its pitch and level off by a little, as no two real ones are alike. */
    public Play vary(Sound sound) {
        return play(sound).pitch(random.range(0.95f, 1.05f)).gain(random.range(0.85f, 1));
    }

    /** Sets the level of an endless sound. Zero stops it. */
    public void sustain(Sound sound, float level) {
        levels[sound.index()] = level;
    }

    /** Drops what a player's hands have not yet done. */
    public void cancel(int slot) {
        for (int i = count - 1; i >= 0; i--) {
            if (plays[i].hands == slot && plays[i].wait > 0) {
                remove(i);
            }
        }
    }

    /** Drops every single sound that is waiting. */
    public void clear() {
        count = 0;
    }

    int size() {
        return count;
    }

    Play get(int index) {
        return plays[index];
    }

    /** The last one takes its place. */
    void remove(int index) {
        Play removed = plays[index];
        plays[index] = plays[--count];
        plays[count] = removed;
    }

    float level(Sound sound) {
        return levels[sound.index()];
    }

    /** A take other than the last. */
    int pickTake(Play play, int last) {
        int takes = play.sound.takes();
        if (takes == 1) {
            return 0;
        }
        int step = play.take == Play.ANY_TAKE ? random.nextInt(0, takes - 2) : play.take % (takes - 1);
        return (last + 1 + step) % takes;
    }
}
